import { text } from "../../../language/text";
import { capitalised, type MethodWords } from "../../../teaching/words";

export const crossCards: MethodWords["cards"] = {
  "hold.down": {
    title: ({ first }) => text(`${capitalised(first.en)} underneath`, `${first.cn}朝下`, `${first.tw}朝下`),
    look: ({ first }) =>
      text(`Find the ${first.en} centre.`, `找到${first.cn}中心块。`, `找到${first.tw}中心塊。`),
    hold: text(
      "Turn the whole cube until it is underneath.",
      "转动整个魔方，让它朝下。",
      "轉動整顆方塊，讓它朝下。",
    ),
    result: text("It stays there to the end.", "直到最后都这样拿。", "直到最後都這樣拿。"),
    why: text(
      "The pieces that you need next are then on top, in plain sight.",
      "这样接下来要找的块都在上面，一眼就能看到。",
      "這樣接下來要找的塊都在上面，一眼就能看到。",
    ),
  },
  "cross.up": {
    title: text("On top, facing up", "在顶层，朝上", "在頂層，朝上"),
    look: ({ first }) =>
      text(
        `An edge on top has ${first.en} facing up.`,
        `顶层有个棱块${first.cn}朝上。`,
        `頂層有個邊塊${first.tw}朝上。`,
      ),
    hold: text(
      "Turn the top until its other colour meets that colour's centre. Turn that side twice.",
      "转顶层，让它的另一色对上同色的中心块，再把那一面转两下。",
      "轉頂層，讓它的另一色對上同色的中心塊，再把那一面轉兩下。",
    ),
    why: text(
      "It is the daisy's last move, without the daisy.",
      "这就是小花的最后一步，只是不用先拼小花。",
      "這就是小花的最後一步，只是不用先拼小花。",
    ),
  },
  "cross.side": {
    title: text("On top, facing out", "在顶层，朝外", "在頂層，朝外"),
    look: ({ first }) =>
      text(
        `An edge on top has ${first.en} on its side.`,
        `顶层有个棱块${first.cn}朝侧面。`,
        `頂層有個邊塊${first.tw}朝側面。`,
      ),
    hold: text(
      "Hold the centre of its other colour in front, and turn the top until the edge is in front too. Then U' R' F R.",
      "把和它另一色相同的中心块放在前面，转顶层让棱块也到前面，然后做 U' R' F R。",
      "把和它另一色相同的中心塊放在前面，轉頂層讓邊塊也到前面，然後做 U' R' F R。",
    ),
    why: text(
      "R' takes it to the middle and F drops it in. The last R only brings back the right edge, so leave it out while that is not yet placed.",
      "R' 把它送到中层，F 把它放下去。最后的 R 只是把右边的棱块还回去，那里还空着就可以省掉。",
      "R' 把它送到中層，F 把它放下去。最後的 R 只是把右邊的邊塊還回去，那裡還空著就可以省掉。",
    ),
  },
  "cross.middle": {
    title: text("In the middle", "在中层", "在中層"),
    look: text("The edge is in the middle layer.", "棱块在中层。", "邊塊在中層。"),
    hold: ({ first }) =>
      text(
        `Hold it at the front right. Its place is under the centre of its other colour. If ${first.en} faces you, turn the bottom to bring that place to the right, and do R'. If ${first.en} faces right, bring the place to the front, and do F. Then turn the bottom back.`,
        `把它放在右前。它的位置就在另一色的中心块下面。${first.cn}朝你：转底层把那个位置转到右边，做 R'。${first.cn}朝右：把位置转到前面，做 F。然后把底层转回去。`,
        `把它放在右前。它的位置就在另一色的中心塊下面。${first.tw}朝你：轉底層把那個位置轉到右邊，做 R'。${first.tw}朝右：把位置轉到前面，做 F。然後把底層轉回去。`,
      ),
    why: text(
      "The bottom carries the place to the edge, and the edges that are placed keep their order.",
      "底层把空位送到棱块下面，已经放好的棱块顺序不会变。",
      "底層把空位送到邊塊下面，已經放好的邊塊順序不會變。",
    ),
  },
  "cross.bottom": {
    title: text("Wrong in the bottom", "在底层但不对", "在底層但不對"),
    look: text(
      "The edge is in the bottom, flipped or under the wrong centre.",
      "棱块在底层，但是反了，或者没对上中心块。",
      "邊塊在底層，但是反了，或者沒對上中心塊。",
    ),
    hold: text("Hold it in front, and do F'.", "把它放在前面，做 F'。", "把它放在前面，做 F'。"),
    result: text(
      "Then go on as for an edge in the middle.",
      "接着按中层的棱块来做。",
      "接著照中層的邊塊來做。",
    ),
    why: text(
      "A side has only one bottom edge, so no other is disturbed.",
      "每个侧面只有一个底层棱块，不会碰到别的。",
      "每個側面只有一個底層邊塊，不會碰到別的。",
    ),
  },
  "cross.plan": {
    title: text("Plan the cross", "规划十字", "規劃十字"),
    look: ({ first }) =>
      text(
        `Find all four ${first.en} edges before you turn.`,
        `动手之前，先找齐四个${first.cn}棱块。`,
        `動手之前，先找齊四個${first.tw}邊塊。`,
      ),
    hold: text(
      "Drop the edges into the bottom in the order of their centres, and match the bottom to the centres only at the end.",
      "按中心块的顺序把棱块放到底层，最后再转底层对齐。",
      "按中心塊的順序把邊塊放到底層，最後再轉底層對齊。",
    ),
    result: text(
      "No cross needs more than 8 turns. Most need 5 or 6.",
      "十字最多 8 步，多数只要 5、6 步。",
      "十字最多 8 步，多數只要 5、6 步。",
    ),
    why: text(
      "The moves shown are the fewest, but any way will do. Learn which colour is to the right of which. Then plan two edges before you turn, and later all four; the trainer has short crosses to start on.",
      "这里给的步数最少，但怎么拼都行。记住谁在谁的右边，先练动手前想好两个棱块，再练四个；公式训练里有短十字可以起步。",
      "這裡給的步數最少，但怎麼拼都行。記住誰在誰的右邊，先練動手前想好兩個邊塊，再練四個；公式訓練裡有短十字可以起步。",
    ),
  },
};

export const crossChunks: MethodWords["chunks"] = {
  cross: {
    name: text("The shortest cross", "最短的十字", "最短的十字"),
    effect: text(
      "Watch how one turn often serves two edges.",
      "留意：一步常常同时照顾两个棱块。",
      "留意：一步常常同時照顧兩個邊塊。",
    ),
  },
};
