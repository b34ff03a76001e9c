import { sentences, text } from "../../../language/text";
import { capitalised, type MethodWords } from "../../../teaching/words";

const colourOrder = text(
  "No centre is fixed: match a corner to two built ones, and its third sticker gives that side's colour.",
  "中心不固定，颜色看角块：让一个角块对上两个拼好的中心，它的第三个色块朝哪面，哪面就拼这种颜色。",
  "中心不固定，顏色看角塊：讓一個角塊對上兩個拼好的中心，它的第三個色塊朝哪面，哪面就拼這種顏色。",
);
const middleFirst = text(
  "Begin each with the bar through its fixed centre.",
  "每一面都先拼穿过正中间的那一条。",
  "每一面都先拼穿過正中間的那一條。",
);
const elsewhere = text(
  "Further bars are safest grown on a face with nothing finished.",
  "有了第一条，其余的最好在空着的面上拼齐，再送进去。",
  "有了第一條，其餘的最好在空著的面上拼齊，再送進去。",
);
const fullestFirst = text(
  "Finish the fullest edge first, wherever it lies. Turning outer layers breaks nothing, so move edges about with those.",
  "先合最接近完成的那条棱，它在哪儿都没关系。只转最外层不会弄坏任何东西，挪棱就靠它。",
  "先併最接近完成的那條邊，它在哪裡都沒關係。只轉最外層不會弄壞任何東西，搬邊就靠它。",
);
const flippedIsGap = text(
  "A flipped piece is a gap too: to take it out, join any piece there.",
  "反了的小块也算缺口：随便接一块过去，就把它换出来了。",
  "反了的小塊也算缺口：隨便接一塊過去，就把它換出來了。",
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
          `${capitalised(first.en)} first, then ${last.en} opposite, two side by side, and the last two together.`,
          `先拼${first.cn}，再拼对面的${last.cn}，接着是挨着的两面，最后两面一起完成。`,
          `先拼${first.tw}，再拼對面的${last.tw}，接著是相鄰的兩面，最後兩面一起完成。`,
        ),
        size % 2 === 0 ? colourOrder : middleFirst,
        elsewhere,
      ),
  },
  edges: {
    title: text("Edges", "合棱", "併邊"),
    goal: text(
      "The pieces of every edge match, so the cube turns like a 3×3.",
      "每条棱上的小块颜色一致，魔方就能当三阶来转。",
      "每條邊上的小塊顏色一致，就能當成三階來轉。",
    ),
    rule: ({ size }) => (size > 4 ? sentences(fullestFirst, flippedIsGap) : fullestFirst),
  },
};
