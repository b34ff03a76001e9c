import { type Text, text } from "../../../language/text";
import { type CardWords, capitalised, type MethodWords, type Wording } from "../../../teaching/words";

export const pairName = ([one, other]: readonly Text[]): Text =>
  text(
    `${one.en}-${other.en} pair`,
    `${one.cn.slice(0, -1)}${other.cn.slice(0, -1)}这一组`,
    `${one.tw.slice(0, -1)}${other.tw.slice(0, -1)}這一組`,
  );

const aboveSlot = text(
  "Hold the slot at the front right, with the corner above it.",
  "槽放在右前，角块转到槽的正上方。",
  "槽放在右前，角塊轉到槽的正上方。",
);

const whyJoined = text(
  "The pair steps aside, the slot comes up to meet it, and they go down together.",
  "这一组先让开，槽升上来接住它，再一起下去。",
  "這一組先讓開，槽升上來接住它，再一起下去。",
);
const whyThree = text(
  "The first turn joins the corner to its edge and lifts the slot. The second brings them over it, and the third takes them down.",
  "第一步让两块合并，同时抬起槽；第二步把它们送到槽上；第三步一起下去。",
  "第一步讓兩塊合併，同時抬起槽；第二步把它們送到槽上；第三步一起下去。",
);

function insert(title: Text, look: Wording, why: Text): CardWords {
  return { title, look, hold: aboveSlot, why, piece: pairName };
}

/** The four inserts, which end every pair. */
export const insertCards: MethodWords["cards"] = {
  "F2L 1": insert(
    text("Joined, right hand", "已合并，右手", "已合併，右手"),
    ({ first }) =>
      text(
        `${capitalised(first.en)} faces you. The edge is on the right, joined to the corner with both colours matching.`,
        `${first.cn}朝你。棱块在右边，和角块连在一起，两种颜色都对上。`,
        `${first.tw}朝你。邊塊在右邊，和角塊連在一起，兩種顏色都對上。`,
      ),
    whyJoined,
  ),
  "F2L 2": insert(
    text("Joined, front", "已合并，前面", "已合併，前面"),
    ({ first }) =>
      text(
        `${capitalised(first.en)} faces right. The edge is in front, joined to the corner with both colours matching.`,
        `${first.cn}朝右。棱块在前面，和角块连在一起，两种颜色都对上。`,
        `${first.tw}朝右。邊塊在前面，和角塊連在一起，兩種顏色都對上。`,
      ),
    whyJoined,
  ),
  "F2L 3": insert(
    text("Three turns, front", "三步入槽，前面", "三步入槽，前面"),
    ({ first }) =>
      text(
        `${capitalised(first.en)} faces you. The edge is on the left, and their top colours differ.`,
        `${first.cn}朝你。棱块在左边，两块的顶色不同。`,
        `${first.tw}朝你。邊塊在左邊，兩塊的頂色不同。`,
      ),
    whyThree,
  ),
  "F2L 4": insert(
    text("Three turns, right hand", "三步入槽，右手", "三步入槽，右手"),
    ({ first }) =>
      text(
        `${capitalised(first.en)} faces right. The edge is at the back, and their top colours differ.`,
        `${first.cn}朝右。棱块在后面，两块的顶色不同。`,
        `${first.tw}朝右。邊塊在後面，兩塊的頂色不同。`,
      ),
    whyThree,
  ),
};

const whyHide = text(
  "A piece that is turned out of the top stays put while the top turns. So the other can be moved to just where it is needed.",
  "把一块藏到顶层以外，转顶层就碰不到它，另一块想放哪儿就放哪儿。",
  "把一塊藏到頂層以外，轉頂層就碰不到它，另一塊想放哪裡就放哪裡。",
);
const thenJoined = text(
  "That joins them. Bring the corner above its slot, and put them in.",
  "两块合并了。把角块转到槽的上方，放进去。",
  "兩塊合併了。把角塊轉到槽的上方，放進去。",
);

export const ideaCards: MethodWords["cards"] = {
  "pair.different": {
    title: text("Tops differ", "顶色不同", "頂色不同"),
    look: text(
      "Slot at the front right, corner above it. The pieces are apart, their tops differ, and neither three-turn card fits.",
      "槽在右前，角块在槽上方。两块分开，顶色不同，但还不能三步入槽。",
      "槽在右前，角塊在槽上方。兩塊分開，頂色不同，但還不能三步入槽。",
    ),
    hold: ({ first }) =>
      text(
        `If ${first.en} faces right, do U' R, turn the top until the edge is on the left, and do R'. If it faces you, do U F', turn the top until the edge is at the back, and do F.`,
        `${first.cn}朝右：U' R，转顶层让棱块到左边，R'。${first.cn}朝你：U F'，转顶层让棱块到后面，F。`,
        `${first.tw}朝右：U' R，轉頂層讓邊塊到左邊，R'。${first.tw}朝你：U F'，轉頂層讓邊塊到後面，F。`,
      ),
    result: text(
      "Bring the corner above its slot, and three turns put the pair in.",
      "再把角块转到槽的上方，三步入槽。",
      "再把角塊轉到槽的上方，三步入槽。",
    ),
    why: whyHide,
    piece: pairName,
  },
  "pair.same": {
    title: text("Tops alike", "顶色相同", "頂色相同"),
    look: text(
      "Slot at the front right, corner above it. The pieces are apart, with the same colour on top.",
      "槽在右前，角块在槽上方。两块分开，顶色相同。",
      "槽在右前，角塊在槽上方。兩塊分開，頂色相同。",
    ),
    hold: ({ first }) =>
      text(
        `If ${first.en} faces you, do U' R, turn the top until the edge is at the back, and do R'. If it faces right, do U F', turn the top until the edge is on the left, and do F.`,
        `${first.cn}朝你：U' R，转顶层让棱块到后面，R'。${first.cn}朝右：U F'，转顶层让棱块到左边，F。`,
        `${first.tw}朝你：U' R，轉頂層讓邊塊到後面，R'。${first.tw}朝右：U F'，轉頂層讓邊塊到左邊，F。`,
      ),
    result: thenJoined,
    why: whyHide,
    piece: pairName,
  },
  "pair.up": {
    title: ({ first }) => text(`${capitalised(first.en)} on top`, `${first.cn}朝上`, `${first.tw}朝上`),
    look: ({ first }) =>
      text(
        `Slot at the front right. The pieces are apart, and the corner has ${first.en} on top.`,
        `槽在右前。两块分开，角块${first.cn}朝上。`,
        `槽在右前。兩塊分開，角塊${first.tw}朝上。`,
      ),
    hold: text(
      "Turn the top until the edge's side matches the centre below. If the edge is now on the right, do R, turn the top until the corner is back right, and do R'. If in front, do F', turn the top until the corner is front left, and do F.",
      "转顶层，让棱块的侧面对上同色的中心块。棱块在右边：R，转顶层让角块到右后，R'。棱块在前面：F'，转顶层让角块到左前，F。",
      "轉頂層，讓邊塊的側面對上同色的中心塊。邊塊在右邊：R，轉頂層讓角塊到右後，R'。邊塊在前面：F'，轉頂層讓角塊到左前，F。",
    ),
    result: thenJoined,
    why: whyHide,
    piece: pairName,
  },
  "pair.touching": {
    title: text("Touching wrongly", "相连但不对", "相連但不對"),
    look: text(
      "Slot at the front right, corner above it. The edge touches the corner, but their colours do not both match.",
      "槽在右前，角块在槽上方。棱块挨着角块，但两种颜色没有都对上。",
      "槽在右前，角塊在槽上方。邊塊挨著角塊，但兩種顏色沒有都對上。",
    ),
    hold: text(
      "If the edge is on the right, do U' R U2 R'. If it is in front, do U F' U2 F.",
      "棱块在右边：U' R U2 R'。棱块在前面：U F' U2 F。",
      "邊塊在右邊：U' R U2 R'。邊塊在前面：U F' U2 F。",
    ),
    result: text(
      "That parts them. Look at them again.",
      "两块分开了，再看是哪种情况。",
      "兩塊分開了，再看是哪種情況。",
    ),
    why: whyHide,
    piece: pairName,
  },
  "pair.free": {
    title: text("Stuck in a slot", "卡在槽里", "卡在槽裡"),
    look: text(
      "The corner or the edge is down in a slot, even its own, and the pair is not solved.",
      "角块或棱块在某个槽里（自己的槽也算），而这一组还没拼好。",
      "角塊或邊塊在某個槽裡（自己的槽也算），而這一組還沒拼好。",
    ),
    hold: text(
      "Hold that slot at the front right, and do R U R'. But if the other piece is on top, as a corner at the front right or an edge at the back, do R U' R'.",
      "把那个槽放在右前，做 R U R'。但如果另一块是顶层右前的角块，或顶层后面的棱块，就做 R U' R'。",
      "把那個槽放在右前，做 R U R'。但如果另一塊是頂層右前的角塊，或頂層後面的邊塊，就做 R U' R'。",
    ),
    result: text(
      "That brings the piece to the top. If the other is stuck too, free it next.",
      "这一块到顶层了。另一块也卡着的话，照样取出来。",
      "這一塊到頂層了。另一塊也卡著的話，照樣取出來。",
    ),
    why: text(
      "R lifts the slot, the top takes its pieces away, and R' puts the cross back. The top may turn either way, so long as the other piece does not fall in.",
      "R 把槽抬起来，顶层把里面的块带走，R' 把十字还原。顶层往哪边转都行，只要别让另一块掉进去。",
      "R 把槽抬起來，頂層把裡面的塊帶走，R' 把十字還原。頂層往哪邊轉都可以，只要別讓另一塊掉進去。",
    ),
    piece: pairName,
  },
};

export const ideaChunks: MethodWords["chunks"] = {
  "as-one": {
    name: text("Set up", "准备", "準備"),
    effect: text(
      "The set-up and the card's first turn of the top, made as one.",
      "准备的一转和卡片上的第一步，合成一步做。",
      "準備的一轉和卡片上的第一步，合成一步做。",
    ),
  },
  hide: {
    name: text("Hide", "藏", "藏"),
    effect: text("One piece leaves the top.", "一块离开顶层。", "一塊離開頂層。"),
  },
  fetch: {
    name: text("Move", "移", "移"),
    effect: text("The top carries the other alone.", "顶层只带着另一块走。", "頂層只帶著另一塊走。"),
  },
  return: {
    name: text("Back", "回", "回"),
    effect: text("The hidden piece comes back.", "藏起来的那块回来。", "藏起來的那塊回來。"),
  },
};
