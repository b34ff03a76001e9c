import { text } from "../../../language/text";
import type { MethodWords, Wording } from "../../../teaching/words";

const underItsGap: Wording = text(
  "Turn the whole cube until both top corners with its other colour face you, then the bottom until the edge is under them.",
  "看它的另一种颜色。转动整个魔方，让顶层这种颜色的两个角块朝着你。转底层，把棱块转到它们正下方。",
  "看它的另一種顏色。轉動整顆方塊，讓頂層這種顏色的兩個角塊朝著你。轉底層，把邊塊轉到它們正下方。",
);
const inMiddle: Wording = ({ first }) =>
  text(
    `A ${first.en} edge is in the middle. Turn the whole cube until its other colour faces you.`,
    `中层有一个${first.cn}棱块。转动整个魔方，让它的另一种颜色朝着你。`,
    `中層有一個${first.tw}邊塊。轉動整顆方塊，讓它的另一種顏色朝著你。`,
  );
const noLastColour: Wording = ({ last }) =>
  text(`A bottom edge has no ${last.en}.`, `底层有个棱块不带${last.cn}。`, `底層有個邊塊不帶${last.tw}。`);
const drops: Wording = text(
  "It drops to the bottom.",
  "做完公式，它会落到底层。",
  "做完公式，它會落到底層。",
);
const whyScoop: Wording = text(
  "The first turn tips the gap into the middle layer. The edge slides into it, and the last turn puts it on top with both corners.",
  "第一下把空位转进中层，第二下把棱块推进去，第三下连同两个角块一起送回顶层。",
  "第一下把空位轉進中層，第二下把邊塊推進去，第三下連同兩個角塊一起送回頂層。",
);
const whyPair: Wording = ({ first }) =>
  text(
    `The first half takes a ${first.en} corner down to meet the edge. The second half puts the corner back, and the edge comes along.`,
    `前一半把${first.cn}角块带下来，和棱块配成一对；后一半把角块送回去，棱块就跟着进了家。`,
    `前一半把${first.tw}角塊帶下來，和邊塊配成一對；後一半把角塊送回去，邊塊就跟著回家了。`,
  );
const whyOut: Wording = text(
  "Putting any edge into this place pushes the old one down. From the bottom you know how to put it in properly.",
  "随便送一个棱块进去，原来的就被顶了下来。到了底层，你就会放了。",
  "隨便送一個邊塊進去，原來的就被擠了下來。到了底層，你就會放了。",
);

export const edgeCards: MethodWords["cards"] = {
  "edge.under": {
    title: ({ first }) =>
      text(`Bottom, ${first.en} down`, `在底层，${first.cn}朝下`, `在底層，${first.tw}朝下`),
    look: ({ first }) =>
      text(
        `A bottom edge has ${first.en} facing down.`,
        `底层有个棱块${first.cn}朝下。`,
        `底層有個邊塊${first.tw}朝下。`,
      ),
    hold: underItsGap,
    why: text(
      "The middle slice brings the gap down and takes the edge to the back. A half turn swaps them, and the slice lifts the edge.",
      "竖着的中层把空位降下来，棱块退到后面。底层转半圈，棱块进了空位，再升上去。",
      "直的中層把空位降下來，邊塊退到後面。底層轉半圈，邊塊進了空位，再升上去。",
    ),
  },
  "edge.front": {
    title: ({ first }) =>
      text(`Bottom, ${first.en} sideways`, `在底层，${first.cn}朝外`, `在底層，${first.tw}朝外`),
    look: ({ first }) =>
      text(
        `A bottom edge has ${first.en} facing sideways.`,
        `底层有个棱块${first.cn}朝侧面。`,
        `底層有個邊塊${first.tw}朝側面。`,
      ),
    hold: underItsGap,
    why: whyScoop,
  },
  "edge.right": {
    title: ({ first }) =>
      text(`Middle, ${first.en} right`, `在中层，${first.cn}朝右`, `在中層，${first.tw}朝右`),
    look: inMiddle,
    hold: text(
      "If it's on the right, turn the top until that colour's corners face left.",
      "如果它在右边，就转顶层，让带这种颜色的两个角块都到左面。",
      "如果它在右邊，就轉頂層，讓帶這種顏色的兩個角塊都到左面。",
    ),
    why: whyScoop,
  },
  "edge.left": {
    title: ({ first }) =>
      text(`Middle, ${first.en} left`, `在中层，${first.cn}朝左`, `在中層，${first.tw}朝左`),
    look: inMiddle,
    hold: text(
      "If it's on the left, turn the top until that colour's corners face right.",
      "如果它在左边，就转顶层，让带这种颜色的两个角块都到右面。",
      "如果它在左邊，就轉頂層，讓帶這種顏色的兩個角塊都到右面。",
    ),
    why: whyScoop,
  },
  "edge.out": {
    title: text("An edge stuck on top", "棱块卡在顶层", "邊塊卡在頂層"),
    look: ({ first }) =>
      text(
        `All ${first.en} edges are on top, but one is flipped or between the wrong corners.`,
        `${first.cn}棱块都在顶层，可有一个放反了，或者和两边的角块不同色。`,
        `${first.tw}邊塊都在頂層，可是有一個放反了，或是和兩邊的角塊不同色。`,
      ),
    hold: text(
      "Turn the whole cube until that edge is top front.",
      "转动整个魔方，让它在前上方。",
      "轉動整顆方塊，讓它在前上方。",
    ),
    result: drops,
    why: whyOut,
  },
  "middle.line-up": {
    title: text("Match the centres", "对齐中心块", "對齊中心塊"),
    look: ({ first }) =>
      text(
        `The ${first.en} layer is finished, but its sides don't match the centres.`,
        `${first.cn}这一层拼好了，但侧面和中心块不同色。`,
        `${first.tw}這一層拼好了，但側面和中心塊不同色。`,
      ),
    hold: text(
      "Turn the top until each side's top row matches its centre.",
      "转顶层，让每个侧面最上面一排和中心块同色。",
      "轉頂層，讓每個側面最上面一排和中心塊同色。",
    ),
    result: text(
      "Every side shows a short T.",
      "每个侧面都出现一个矮矮的 T。",
      "每個側面都出現一個矮矮的 T。",
    ),
    why: text(
      "From now on the centres say where each piece belongs.",
      "从现在起，每一块该去哪里，都看中心块。",
      "從現在起，每一塊該去哪裡，都看中心塊。",
    ),
  },
  "middle.right": {
    title: text("Send it right", "送到右边", "送到右邊"),
    look: noLastColour,
    hold: text(
      "Turn the bottom until its side sticker matches the centre above. Hold that side in front. Check: its bottom sticker matches the right centre.",
      "转底层，让它侧面的贴纸对上同色的中心块。转动整个魔方，让这一面朝着你。如果它朝下的贴纸和右面的中心块同色，就用这个公式。",
      "轉底層，讓它側面的貼紙對上同色的中心塊。轉動整顆方塊，讓這一面朝著你。如果它朝下的貼紙和右面的中心塊同色，就用這個公式。",
    ),
    why: whyPair,
  },
  "middle.left": {
    title: text("Send it left", "送到左边", "送到左邊"),
    look: noLastColour,
    hold: text(
      "Turn the bottom until its side sticker matches the centre above. Hold that side in front. Check: its bottom sticker matches the left centre.",
      "转底层，让它侧面的贴纸对上同色的中心块。转动整个魔方，让这一面朝着你。如果它朝下的贴纸和左面的中心块同色，就用这个公式。",
      "轉底層，讓它側面的貼紙對上同色的中心塊。轉動整顆方塊，讓這一面朝著你。如果它朝下的貼紙和左面的中心塊同色，就用這個公式。",
    ),
    why: whyPair,
  },
  "middle.out": {
    title: text("An edge stuck in the middle", "棱块卡在中层", "邊塊卡在中層"),
    look: ({ last }) =>
      text(
        `Every bottom edge has ${last.en}, but a middle edge is flipped or in the wrong place.`,
        `底层的棱块都带${last.cn}，可中层有一个放反了，或者位置不对。`,
        `底層的邊塊都帶${last.tw}，可是中層有一個放反了，或是位置不對。`,
      ),
    hold: text(
      "Turn the whole cube until that edge is front right.",
      "转动整个魔方，让它在右前方。",
      "轉動整顆方塊，讓它在右前方。",
    ),
    result: drops,
    why: whyOut,
  },
};
