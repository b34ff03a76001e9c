import type { SegmentRole, StepNumber } from "../../../core/solver/seven-step/solution";
import { type Text, text } from "../text";

interface StepWords {
  readonly title: Text;
  readonly goal: (firstColour: Text) => Text;
  readonly nothingToDo: Text;
  readonly introduction: Text;
}

export const stepWords: Readonly<Record<StepNumber, StepWords>> = {
  1: {
    title: text("Top corners", "顶层角块", "頂層角塊"),
    goal: ({ en, cn, tw }) =>
      text(
        `Bring the four ${en} corners to the top, ${en} facing up, so that neighbours match on every side.`,
        `把四个${cn}角块送到顶层：${cn}朝上，相邻两个角块的侧面颜色相同。`,
        `把四個${tw}角塊送到頂層：${tw}朝上，相鄰兩個角塊的側面顏色相同。`,
      ),
    nothingToDo: text(
      "The first four corners are already solved.",
      "第一层的角块已经还原，这一步不用做。",
      "第一層的角塊已經還原，這一步不用做。",
    ),
    introduction: text(
      "Corners have three stickers, edges two and centres one, and you solve whole pieces, not stickers. Choose a first colour and hold its centre on top. Bring up one corner with that colour facing up. Its side colours show where the next corners belong: each has one slot. Add them one by one until the top shows an X. The side centres need not match yet.",
      "角块有三种颜色，棱块有两种，中心块只有一种；要还原的是整个块，而不是单张贴纸。先选一种颜色做第一层，让它的中心块朝上。把一个角块转到顶层，使这种颜色朝上；看它侧面的颜色，就知道其余角块各自的位置。逐个放好，顶面就出现一个 X。侧面的中心块暂时不必对齐。",
      "角塊有三種顏色，邊塊有兩種，中心塊只有一種；要還原的是整個塊，而不是單張貼紙。先選一種顏色做第一層，讓它的中心塊朝上。把一個角塊轉到頂層，使這種顏色朝上；看它側面的顏色，就知道其餘角塊各自的位置。逐一放好，頂面就出現一個 X。側面的中心塊暫時不必對齊。",
    ),
  },
  2: {
    title: text("Top edges", "顶层棱块", "頂層邊塊"),
    goal: ({ en, cn, tw }) =>
      text(
        `Put each ${en} edge between its two corners, to finish the ${en} layer.`,
        `把每个${cn}棱块放到对应的两个角块之间，完成${cn}这一层。`,
        `把每個${tw}邊塊放到對應的兩個角塊之間，完成${tw}這一層。`,
      ),
    nothingToDo: text(
      "The first layer's edges are already solved.",
      "第一层的棱块已经还原，这一步不用做。",
      "第一層的邊塊已經還原，這一步不用做。",
    ),
    introduction: text(
      "An edge belongs between the two top corners that show its side colour. Every case uses one idea: turn the slot out of the top layer, slide the edge into it, and turn the slot back, which also mends the corners. The mirror image of each algorithm works too, and the lesson takes whichever suits the edges to come.",
      "棱块的位置在侧面颜色与它相同的两个顶层角块之间。每种情况的思路都一样：先把目标位置转出顶层，把棱块送进去，再转回来，角块也就随之复原。公式的镜像同样有效，教程会挑对后面的棱块更有利的那一种。",
      "邊塊的位置在側面顏色與它相同的兩個頂層角塊之間。每種情況的思路都一樣：先把目標位置轉出頂層，把邊塊送進去，再轉回來，角塊也就跟著復原。公式的鏡像同樣有效，教學會挑對後面的邊塊更有利的那一種。",
    ),
  },
  3: {
    title: text("Middle edges", "中层棱块", "中層邊塊"),
    goal: ({ en, cn, tw }) =>
      text(
        `Match the ${en} layer to the side centres, then solve the four edges of the middle layer.`,
        `让${cn}层与侧面的中心块对齐，再还原中层的四个棱块。`,
        `讓${tw}層與側面的中心塊對齊，再還原中層的四個邊塊。`,
      ),
    nothingToDo: text(
      "The middle layer is already solved.",
      "中层已经还原，这一步不用做。",
      "中層已經還原，這一步不用做。",
    ),
    introduction: text(
      "Turn the top until each side's top row matches its centre: a half T. The middle edges are the four with neither the top's colour nor the bottom's. Bring one under the centre that matches its side sticker, a full T, and send it right or left with an algorithm: a fixed series of turns that puts back whatever it disturbs.",
      "转动顶层，让每个侧面的第一行与中心块同色，形成“半 T”。中层棱块是既没有顶面颜色、也没有底面颜色的那四个。把其中一个转到与它侧面同色的中心块下方，形成“全 T”，再用公式送到右边或左边。公式就是一串固定的转动，做完后，中途打乱的部分会自动复原。",
      "轉動頂層，讓每個側面的第一列與中心塊同色，形成「半 T」。中層邊塊是既沒有頂面顏色、也沒有底面顏色的那四個。把其中一個轉到與它側面同色的中心塊下方，形成「全 T」，再用公式送到右邊或左邊。公式就是一串固定的轉動，做完後，中途打亂的部分會自動復原。",
    ),
  },
  4: {
    title: text("Place the last corners", "末层角块归位", "末層角塊歸位"),
    goal: ({ en, cn, tw }) =>
      text(
        `With ${en} underneath, get each of the last four corners into its own slot, twisted or not.`,
        `让${cn}朝下，把最后四个角块各自归位，朝向先不管。`,
        `讓${tw}朝下，把最後四個角塊各自歸位，方向先不管。`,
      ),
    nothingToDo: text(
      "The last corners are already in their slots.",
      "末层角块已经归位，这一步不用做。",
      "末層角塊已經歸位，這一步不用做。",
    ),
    introduction: text(
      "Turn the cube over, so that the last layer is on top. A corner is placed when it has the colours of the three faces around it, whichever way they point. Turning the top always places two corners or all four. If it is two, swap the other two.",
      "把魔方翻过来，让最后一层朝上。角块的三种颜色与周围三个面相同，就算归位，不论朝向。转动顶层，总能让两个或全部四个角块归位；如果是两个，就交换另外两个。",
      "把魔術方塊翻過來，讓最後一層朝上。角塊的三種顏色與周圍三個面相同，就算歸位，不論方向。轉動頂層，總能讓兩個或全部四個角塊歸位；如果是兩個，就交換另外兩個。",
    ),
  },
  5: {
    title: text("Twist the last corners", "末层角块定向", "末層角塊定向"),
    goal: ({ en, cn, tw }) =>
      text(
        `With ${en} underneath, twist the last corners until all four show the same colour on top.`,
        `让${cn}朝下，扭转最后四个角块，使它们朝上的颜色都相同。`,
        `讓${tw}朝下，扭轉最後四個角塊，使它們朝上的顏色都相同。`,
      ),
    nothingToDo: text(
      "The last corners already face the right way.",
      "末层角块的朝向已经正确，这一步不用做。",
      "末層角塊的方向已經正確，這一步不用做。",
    ),
    introduction: text(
      "One algorithm and its mirror image twist three corners in their slots and leave the fourth alone. Count the corners that show the last colour on top. With one, a single algorithm finishes the step. With two or none, do the algorithm once to leave exactly one.",
      "这一步只用一个公式和它的镜像：原地扭转三个角块，第四个不动。数一数有几个角块已经把末层颜色朝上。只有一个，做一次公式就完成；有两个或一个也没有，就先做一次，变成只有一个。",
      "這一步只用一個公式和它的鏡像：原地扭轉三個角塊，第四個不動。數一數有幾個角塊已經把末層顏色朝上。只有一個，做一次公式就完成；有兩個或一個也沒有，就先做一次，變成只有一個。",
    ),
  },
  6: {
    title: text("Place the last edges", "末层棱块归位", "末層邊塊歸位"),
    goal: ({ en, cn, tw }) =>
      text(
        `With ${en} underneath, get each of the last four edges into its own slot, flipped or not.`,
        `让${cn}朝下，把最后四个棱块各自归位，朝向先不管。`,
        `讓${tw}朝下，把最後四個邊塊各自歸位，方向先不管。`,
      ),
    nothingToDo: text(
      "The last edges are already in their slots.",
      "末层棱块已经归位，这一步不用做。",
      "末層邊塊已經歸位，這一步不用做。",
    ),
    introduction: text(
      "An edge is placed when it has the colours of the two centres beside it, either way round. Hold a placed edge at the back, and the algorithm passes the other three round. If no edge is placed, do it once from any side, and one will be.",
      "棱块的两种颜色与相邻的两个中心块相同，就算归位，不论正反。把已归位的棱块放在后面，公式会轮换另外三个。如果一个也没归位，从任意一面先做一次，就会有一个归位。",
      "邊塊的兩種顏色與相鄰的兩個中心塊相同，就算歸位，不論正反。把已歸位的邊塊放在後面，公式會輪換另外三個。如果一個也沒歸位，從任意一面先做一次，就會有一個歸位。",
    ),
  },
  7: {
    title: text("Flip the last edges", "末层棱块定向", "末層邊塊定向"),
    goal: ({ en, cn, tw }) =>
      text(
        `With ${en} underneath, flip the edges that are the wrong way round, and the cube is solved.`,
        `让${cn}朝下，翻正方向相反的棱块，魔方就还原了。`,
        `讓${tw}朝下，翻正方向相反的邊塊，魔術方塊就還原了。`,
      ),
    nothingToDo: text(
      "No edge needs flipping.",
      "没有需要翻转的棱块，这一步不用做。",
      "沒有需要翻轉的邊塊，這一步不用做。",
    ),
    introduction: text(
      "Edges are always flipped in pairs. Two opposite ones leave an H on top, and two neighbours a fish. The cube looks scrambled half-way through these algorithms: keep the same side in front and carry on to the end.",
      "棱块总是成对翻转。相对的两个反了，顶面像字母 H；相邻的两个反了，顶面像一条鱼。公式做到一半时魔方看起来像被打乱了，别换方向，坚持做完就好。",
      "邊塊總是成對翻轉。相對的兩個反了，頂面像字母 H；相鄰的兩個反了，頂面像一條魚。公式做到一半時看起來像被打亂了，別換方向，照著做完就好。",
    ),
  },
};

export const roleNames: Readonly<Record<SegmentRole, Text>> = {
  hold: text("Turn the cube", "整体转动", "整顆轉動"),
  setup: text("Set up", "准备", "準備"),
  algorithm: text("Algorithm", "公式", "公式"),
  align: text("Line up", "对齐", "對齊"),
};
