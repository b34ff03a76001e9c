import { text } from "../../../language/text";
import { capitalised, type MethodWords, type Wording } from "../../../teaching/words";

const grip: Wording = ({ last }) =>
  text(`Keep the ${last.en} centre on top.`, `保持${last.cn}中心块朝上。`, `保持${last.tw}中心塊朝上。`);

export const stepWords: MethodWords["steps"] = {
  cross: {
    title: ({ first }) => text(`${capitalised(first.en)} cross`, `${first.cn}十字`, `${first.tw}十字`),
    goal: ({ first }) =>
      text(
        `All four ${first.en} edges home: ${first.en} underneath, and the other colour matching the centre above it.`,
        `四个${first.cn}棱块都到家：${first.cn}朝下，侧面的颜色和它上方的中心块相同。`,
        `四個${first.tw}邊塊都到家：${first.tw}朝下，側面的顏色和它上方的中心塊相同。`,
      ),
    rule: ({ first }) =>
      text(
        `First a daisy: make each ${first.en} edge a petal, on top with ${first.en} facing up. Take those in the middle layer first; one that is home can stay. Before you turn a side, turn the top so that no petal is on it. Then turn the petals down.`,
        `先拼小花：把${first.cn}棱块都转到顶层，${first.cn}朝上，这就是花瓣。中层的优先，已经到家的不用动。转侧面之前，先转顶层让那一面的花瓣让开。然后把花瓣一片片转下去。`,
        `先拼小花：把${first.tw}邊塊都轉到頂層，${first.tw}朝上，這就是花瓣。中層的優先，已經到家的不用動。轉側面之前，先轉頂層讓那一面的花瓣讓開。然後把花瓣一片片轉下去。`,
      ),
    grip,
  },
  corners: {
    title: ({ first }) => text(`${capitalised(first.en)} corners`, `${first.cn}角块`, `${first.tw}角塊`),
    goal: ({ first }) =>
      text(
        `A whole ${first.en} layer underneath: every side's bottom row matches its centre.`,
        `拼好${first.cn}的底层：每个侧面最下面一行都和中心块同色。`,
        `拼好${first.tw}的底層：每個側面最下面一列都和中心塊同色。`,
      ),
    rule: ({ first }) =>
      text(
        `Take any ${first.en} corner from the top layer. When none is left there, bring up one that is stuck in the bottom.`,
        `从顶层任选一个${first.cn}角块放下去。顶层没有了，再把卡在底层的弄上来。`,
        `從頂層任選一個${first.tw}角塊放下去。頂層沒有了，再把卡在底層的弄上來。`,
      ),
    grip,
    standing: ({ first }) =>
      text(
        `You have the ${first.en} cross; next, its corners.`,
        `${first.cn}十字已经拼好，接下来放${first.cn}角块。`,
        `${first.tw}十字已經拼好，接下來放${first.tw}角塊。`,
      ),
  },
  middle: {
    title: text("Middle edges", "中层棱块", "中層邊塊"),
    goal: text("Two whole layers.", "拼好下面两层。", "拼好下面兩層。"),
    rule: ({ last }) =>
      text(
        `Take any top edge without ${last.en}. When none is left, bring up one that is stuck in the middle.`,
        `从顶层任选一个不带${last.cn}的棱块放下去。没有了，再把卡在中层的弄上来。`,
        `從頂層任選一個不帶${last.tw}的邊塊放下去。沒有了，再把卡在中層的弄上來。`,
      ),
    grip,
    standing: ({ first }) =>
      text(
        `You have the ${first.en} layer; next, the middle edges.`,
        `${first.cn}这一层已经拼好，接下来放中层棱块。`,
        `${first.tw}這一層已經拼好，接下來放中層邊塊。`,
      ),
  },
  "top-cross": {
    title: ({ last }) => text(`${capitalised(last.en)} cross`, `${last.cn}十字`, `${last.tw}十字`),
    goal: ({ last }) =>
      text(
        `All four top edges with ${last.en} facing up. Their sides need not match yet.`,
        `顶层四个棱块都${last.cn}朝上，侧面先不用管。`,
        `頂層四個邊塊都${last.tw}朝上，側面先不用管。`,
      ),
    rule: ({ last }) =>
      text(
        `Ignore the corners. The top edges with ${last.en} facing up make a line or an L with the centre, or leave it a dot.`,
        `先不看角块。${last.cn}朝上的棱块和中心块连起来，是一条线、一个拐角，还是只有一个点？`,
        `先不看角塊。${last.tw}朝上的邊塊和中心塊連起來，是一條線、一個轉角，還是只有一個點？`,
      ),
    grip,
    standing: ({ last }) =>
      text(
        `You have two layers; next, the ${last.en} cross.`,
        `两层已经拼好，接下来拼${last.cn}十字。`,
        `兩層已經拼好，接下來拼${last.tw}十字。`,
      ),
  },
  "top-face": {
    title: ({ last }) => text(`${capitalised(last.en)} face`, `${last.cn}顶面`, `${last.tw}頂面`),
    goal: ({ last }) =>
      text(
        `The whole top ${last.en}. Its sides need not match yet.`,
        `整个顶面都是${last.cn}，侧面先不用管。`,
        `整個頂面都是${last.tw}，側面先不用管。`,
      ),
    rule: ({ last }) =>
      text(
        `Count the corners with ${last.en} facing up: one, two or none. Do that card, and count again.`,
        `数一数几个角块${last.cn}朝上：一个、两个还是没有。照那张卡片做一遍，再数。`,
        `數一數幾個角塊${last.tw}朝上：一個、兩個還是沒有。照那張卡片做一遍，再數。`,
      ),
    grip,
    standing: ({ last }) =>
      text(
        `You have the ${last.en} cross; next, the ${last.en} face.`,
        `${last.cn}十字已经拼好，接下来拼${last.cn}顶面。`,
        `${last.tw}十字已經拼好，接下來拼${last.tw}頂面。`,
      ),
  },
  "top-corners": {
    title: ({ last }) => text(`${capitalised(last.en)} corners`, `${last.cn}角块`, `${last.tw}角塊`),
    goal: text(
      "Every top corner matching the centres on both its sides.",
      "顶层每个角块的两个侧面，都和中心块同色。",
      "頂層每個角塊的兩個側面，都和中心塊同色。",
    ),
    rule: text(
      "A side has headlights if its two top corners show the same colour, whichever it is. Count such sides: one, none or all four.",
      "一个侧面上方的两个角块同色（什么颜色都行），就叫“车灯”。数一数几面有车灯：一面、没有，还是四面都有。",
      "一個側面上方的兩個角塊同色（什麼顏色都可以），就叫「車燈」。數一數幾面有車燈：一面、沒有，還是四面都有。",
    ),
    grip,
    standing: ({ last }) =>
      text(
        `You have the ${last.en} face; next, the corners.`,
        `${last.cn}顶面已经拼好，接下来让角块归位。`,
        `${last.tw}頂面已經拼好，接下來讓角塊歸位。`,
      ),
  },
  "top-edges": {
    title: ({ last }) => text(`${capitalised(last.en)} edges`, `${last.cn}棱块`, `${last.tw}邊塊`),
    goal: text("The whole cube solved.", "整个魔方还原。", "整顆方塊還原。"),
    rule: text(
      "Keep the corners matching the centres. Of the four sides, count those that are all one colour: one or none.",
      "角块要一直对着中心块。数一数四个侧面里，有几面已经整面同色：一面还是没有。",
      "角塊要一直對著中心塊。數一數四個側面裡，有幾面已經整面同色：一面還是沒有。",
    ),
    grip,
    standing: ({ last }) =>
      text(
        `You have the ${last.en} corners; only the edges are left.`,
        `${last.cn}角块已经归位，只剩棱块了。`,
        `${last.tw}角塊已經歸位，只剩邊塊了。`,
      ),
  },
};
