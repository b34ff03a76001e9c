import { capitalised, type MethodWords } from "../../teaching/words";
import { sentences, text } from "../text";

const colourOrder = text(
  "No centre is fixed, so copy the order of the colours from a corner.",
  "没有固定的中心块，颜色的顺序要照着角块来。",
  "沒有固定的中心塊，顏色的順序要照著角塊來。",
);
const middleFirst = text(
  "Begin each with the bar through its fixed centre.",
  "每一面都先拼穿过正中间的那一条。",
  "每一面都先拼穿過正中間的那一條。",
);

export const stepWords: MethodWords["steps"] = {
  centres: {
    title: text("Centres", "拼中心", "拼中心"),
    goal: text(
      "The middle of every face is one colour.",
      "每一面的中间都是同一种颜色。",
      "每一面的中間都是同一種顏色。",
    ),
    rule: ({ size, first, last }) =>
      sentences(
        text(
          `${capitalised(first.en)} first, bar by bar; then ${last.en}, two neighbours, and the last two together.`,
          `一条一条地拼：先${first.cn}，再${last.cn}，接着相邻的两面，最后两面一起完成。`,
          `一條一條地拼：先${first.tw}，再${last.tw}，接著相鄰的兩面，最後兩面一起完成。`,
        ),
        size % 2 === 0 ? colourOrder : middleFirst,
      ),
  },
  edges: {
    title: text("Edges", "合棱", "併邊"),
    goal: text(
      "The pieces of every edge match, so the cube turns like a 3×3.",
      "每条棱上的小块颜色一致，魔方就能当三阶来转。",
      "每條邊上的小塊顏色一致，就能當成三階來轉。",
    ),
    rule: text(
      "Finish the fullest edge first, wherever it lies. Turning outer layers breaks nothing, so move edges about with those.",
      "先合最接近完成的那条棱，它在哪儿都没关系。只转最外层不会弄坏任何东西，挪棱就靠它。",
      "先併最接近完成的那條邊，它在哪裡都沒關係。只轉最外層不會弄壞任何東西，搬邊就靠它。",
    ),
  },
};
