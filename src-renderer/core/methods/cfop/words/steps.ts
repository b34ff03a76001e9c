import { text } from "../../../language/text";
import { capitalised, type MethodWords } from "../../../teaching/words";

export const stepWords: MethodWords["steps"] = {
  cross: {
    title: text("Cross", "十字", "十字"),
    goal: ({ first }) =>
      text(
        `A ${first.en} cross underneath, each edge matching the centre above it.`,
        `底面拼出${first.cn}十字，每个棱块都对上侧面的中心块。`,
        `底面拼出${first.tw}十字，每個邊塊都對上側面的中心塊。`,
      ),
    rule: ({ first }) =>
      text(
        `Keep ${first.en} underneath. Take the ${first.en} edges one at a time, each by the card for where it lies.`,
        `${first.cn}一直朝下。${first.cn}棱块一个一个来，在哪儿就照哪张卡片做。`,
        `${first.tw}一直朝下。${first.tw}邊塊一個一個來，在哪裡就照哪張卡片做。`,
      ),
  },
  f2l: {
    standing: text(
      "You have the cross; next, the pairs.",
      "十字已经完成，接下来是前两层。",
      "十字已經完成，接下來是前兩層。",
    ),
    title: text("Pairs (F2L)", "前两层（F2L）", "前兩層（F2L）"),
    goal: ({ first }) =>
      text(
        `Two layers. Each ${first.en} corner goes in with the edge that has its other two colours: a pair.`,
        `拼好两层。每个${first.cn}角块和带它另外两色的棱块是一组，一起放进去。`,
        `拼好兩層。每個${first.tw}角塊和帶它另外兩色的邊塊是一組，一起放進去。`,
      ),
    rule: text(
      "Finish one pair before the next. Get both its pieces to the top. Hold its slot, between the centres of its two colours, at the front right. Turn the top until the corner is above the slot, and find the card that fits.",
      "一组做完再做下一组。先把两块都弄到顶层。它的槽在这两色的中心块之间，把槽放在右前。转顶层让角块到槽的正上方，再找对得上的卡片。",
      "一組做完再做下一組。先把兩塊都弄到頂層。它的槽在這兩色的中心塊之間，把槽放在右前。轉頂層讓角塊到槽的正上方，再找對得上的卡片。",
    ),
  },
  oll: {
    standing: ({ last }) =>
      text(
        `You have two layers; next, the ${last.en} face.`,
        `前两层已经完成，接下来是${last.cn}顶面。`,
        `前兩層已經完成，接下來是${last.tw}頂面。`,
      ),
    title: ({ last }) =>
      text(`${capitalised(last.en)} face (OLL)`, `${last.cn}顶面（OLL）`, `${last.tw}頂面（OLL）`),
    goal: ({ last }) => text(`The whole top ${last.en}.`, `顶面全是${last.cn}。`, `頂面全是${last.tw}。`),
    rule: ({ last }) =>
      text(
        `First look: which edges have ${last.en} on top? Make all four. Second look: count the corners with ${last.en} on top: one, two or none.`,
        `第一眼看哪些棱块${last.cn}朝上，先让四个都朝上。第二眼数几个角块${last.cn}朝上：一个、两个还是没有。`,
        `第一眼看哪些邊塊${last.tw}朝上，先讓四個都朝上。第二眼數幾個角塊${last.tw}朝上：一個、兩個還是沒有。`,
      ),
  },
  pll: {
    standing: ({ last }) =>
      text(
        `You have the ${last.en} face; next, its pieces go to their places.`,
        `${last.cn}顶面已经完成，接下来让顶层的块归位。`,
        `${last.tw}頂面已經完成，接下來讓頂層的塊歸位。`,
      ),
    title: text("Last layer (PLL)", "顶层归位（PLL）", "頂層歸位（PLL）"),
    goal: text("The whole cube solved.", "整个魔方还原。", "整顆方塊還原。"),
    rule: text(
      "First look: a side has headlights if its two top corners match. Get them on all four sides. Second look: an edge belongs between corners of its colour. Last, turn the top to match the rest.",
      "第一眼看“车灯”：一个侧面的两个顶层角块同色就是车灯，先让四面都有。第二眼看棱块：它该在同色的两个角块之间。最后转顶层对齐。",
      "第一眼看「車燈」：一個側面的兩個頂層角塊同色就是車燈，先讓四面都有。第二眼看邊塊：它該在同色的兩個角塊之間。最後轉頂層對齊。",
    ),
  },
};
