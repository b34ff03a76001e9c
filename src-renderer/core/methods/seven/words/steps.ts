import { text } from "../../../language/text";
import { bySize, capitalised, type MethodWords, type Wording } from "../../../teaching/words";

const firstUp: Wording = ({ first }) =>
  text(`Keep ${first.en} on top.`, `保持${first.cn}朝上。`, `保持${first.tw}朝上。`);
const firstDown: Wording = ({ first }) =>
  text(`Keep ${first.en} underneath.`, `保持${first.cn}朝下。`, `保持${first.tw}朝下。`);

export const stepWords: MethodWords["steps"] = {
  "first-corners": {
    title: ({ first }) => text(`${capitalised(first.en)} corners`, `${first.cn}角块`, `${first.tw}角塊`),
    goal: bySize(
      ({ first }) =>
        text(
          `Four ${first.en} corners on top, matching each other on every side.`,
          `四个${first.cn}角块都在顶层，每个侧面的颜色也一致。`,
          `四個${first.tw}角塊都在頂層，每個側面的顏色也一致。`,
        ),
      ({ first }) =>
        text(
          `A ${first.en} X on top, each corner matching the centres beside it.`,
          `顶面拼出${first.cn}的 X，每个角块都对上旁边的中心块。`,
          `頂面拼出${first.tw}的 X，每個角塊都對上旁邊的中心塊。`,
        ),
    ),
    rule: bySize(
      ({ first }) =>
        text(
          `One corner with ${first.en} on top is finished. So is a neighbour that matches it on top and at the side. Any other top place is a gap.`,
          `第一个${first.cn}朝上的角块就算拼好了。旁边的角块，顶面和侧面都和它同色才算拼好，否则就是空位。`,
          `第一個${first.tw}朝上的角塊就算拼好了。旁邊的角塊，頂面和側面都和它同色才算拼好，否則就是空位。`,
        ),
      ({ first }) =>
        text(
          `Take ${first.en} corners from the bottom, those with ${first.en} on the side first. When none is left, take down one that is stuck on top.`,
          `先放底层的${first.cn}角块，${first.cn}朝侧面的优先。底层没有了，再把卡在顶层的弄下来。`,
          `先放底層的${first.tw}角塊，${first.tw}朝側面的優先。底層沒有了，再把卡在頂層的弄下來。`,
        ),
    ),
    grip: firstUp,
  },
  "first-edges": {
    title: ({ first }) => text(`${capitalised(first.en)} edges`, `${first.cn}棱块`, `${first.tw}邊塊`),
    goal: ({ first }) =>
      text(
        `A whole ${first.en} layer: each edge between its two corners. The side centres need not match yet.`,
        `拼好${first.cn}这一层：每个棱块都夹在同色的两个角块中间。侧面的中心块先不用管。`,
        `拼好${first.tw}這一層：每個邊塊都夾在同色的兩個角塊中間。側面的中心塊先不用管。`,
      ),
    rule: ({ first }) =>
      text(
        `Take ${first.en} edges from the bottom first, then from the middle. Last, take down any that is stuck on top.`,
        `先放底层的${first.cn}棱块，再放中层的，最后把卡在顶层的弄下来。`,
        `先放底層的${first.tw}邊塊，再放中層的，最後把卡在頂層的弄下來。`,
      ),
    grip: firstUp,
  },
  "middle-edges": {
    title: text("Middle edges", "中层棱块", "中層邊塊"),
    goal: text("Two whole layers.", "拼好上面两层。", "拼好上面兩層。"),
    rule: ({ last }) =>
      text(
        `Match the top to the centres. Then take bottom edges without ${last.en}. When none is left, take down one that is stuck in the middle.`,
        `先把顶层和中心块对齐，再放底层不带${last.cn}的棱块。没有了，就把卡在中层的弄下来。`,
        `先把頂層和中心塊對齊，再放底層不帶${last.tw}的邊塊。沒有了，就把卡在中層的弄下來。`,
      ),
    grip: firstUp,
  },
  "place-corners": {
    title: ({ last }) => text(`Place the ${last.en} corners`, `${last.cn}角块归位`, `${last.tw}角塊歸位`),
    goal: ({ last }) =>
      text(
        `Every ${last.en} corner in its own place, even if it is twisted.`,
        `${last.cn}角块都回到自己的位置，方向先不管。`,
        `${last.tw}角塊都回到自己的位置，方向先不管。`,
      ),
    rule: text(
      "Turn the top until two corners are home, and swap the other two.",
      "转顶层让两个角块到家，再交换另外两个。",
      "轉頂層讓兩個角塊到家，再交換另外兩個。",
    ),
    grip: firstDown,
  },
  "twist-corners": {
    title: ({ last }) => text(`Twist the ${last.en} corners`, `${last.cn}角块转正`, `${last.tw}角塊轉正`),
    goal: ({ last }) =>
      text(
        `All four corners with ${last.en} on top.`,
        `四个角块都${last.cn}朝上。`,
        `四個角塊都${last.tw}朝上。`,
      ),
    rule: ({ last }) =>
      text(
        `Count the corners with ${last.en} on top: one, two or none. Hold the cube as that card says, twist, and count again.`,
        `数一数几个角块${last.cn}朝上：一个、两个还是没有。照那张卡片拿好，做一遍公式，再数。`,
        `數一數幾個角塊${last.tw}朝上：一個、兩個還是沒有。照那張卡片拿好，做一遍公式，再數。`,
      ),
    grip: firstDown,
  },
  "place-edges": {
    title: ({ last }) => text(`Place the ${last.en} edges`, `${last.cn}棱块归位`, `${last.tw}邊塊歸位`),
    goal: ({ last }) =>
      text(
        `Every ${last.en} edge in its own place, even if it is flipped.`,
        `${last.cn}棱块都回到自己的位置，反着也没关系。`,
        `${last.tw}邊塊都回到自己的位置，反著也沒關係。`,
      ),
    rule: text(
      "Keep the corners matching the centres. Count the top edges that are home: one or none.",
      "角块要一直对着中心块。数一数顶层几个棱块到家了：一个还是没有。",
      "角塊要一直對著中心塊。數一數頂層幾個邊塊到家了：一個還是沒有。",
    ),
    grip: firstDown,
  },
  "flip-edges": {
    title: ({ last }) => text(`Flip the ${last.en} edges`, `${last.cn}棱块翻正`, `${last.tw}邊塊翻正`),
    goal: text("The whole cube solved.", "整个魔方还原。", "整顆方塊還原。"),
    rule: ({ last }) =>
      text(
        `Look at the edges without ${last.en} on top: two neighbours, two opposites or all four.`,
        `看看哪些棱块${last.cn}没朝上：相邻两个、相对两个，还是四个。`,
        `看看哪些邊塊${last.tw}沒朝上：相鄰兩個、相對兩個，還是四個。`,
      ),
    grip: firstDown,
  },
};
