import { sentences, type Text, text } from "../../../language/text";
import { capitalised, type MethodWords } from "../../../teaching/words";

const pieceByPiece = text(
  "Bring up pieces of a centre's colour until it has no gap: no piece of another colour.",
  "中心里颜色不对的块叫缺口。把同色的块一个个送上来，直到没有缺口。",
  "中心裡顏色不對的塊叫缺口。把同色的塊一個個送上來，直到沒有缺口。",
);
const middleFirst = text(
  "A whole row of the colour is a bar. First fill a row through the fixed centre.",
  "同色的一整行叫一“条”。先补齐穿过正中间的一行。",
  "同色的一整排叫一「條」。先補齊穿過正中間的一排。",
);
const anyFirst = text(
  "A whole row of the colour is a bar. First fill any row of the centre.",
  "同色的一整行叫一“条”。先补齐这个中心的任意一行。",
  "同色的一整排叫一「條」。先補齊這個中心的任意一排。",
);
const outerRows = text(
  "For each other bar, fill the fullest outer row on another unfinished face, and put it in. The last two centres have their own cards.",
  "其余每一条，都在别的没拼的面上挑最全的靠边一行补齐，再送进去。最后两个中心另有卡片。",
  "其餘每一條，都在別的還沒拼的面上挑最齊的靠邊一排補齊，再送進去。最後兩個中心另有卡片。",
);
const anyRows = text(
  "For each other bar, fill a row as far from the rim on another unfinished face, and put it in. The last two centres have their own cards.",
  "其余每一条，都在别的没拼的面上挑离边一样远的一行补齐，再送进去。最后两个中心另有卡片。",
  "其餘每一條，都在別的還沒拼的面上挑離邊一樣遠的一排補齊，再送進去。最後兩個中心另有卡片。",
);
const twins = text(
  "Hold any unpaired edge at the front right. Fetch the twin of its high piece, then a spare, and join. The last two edges have their own card.",
  "任选一条没合的棱放在右前。取来和它上半同色的那一块，再取替补，然后合上。最后两条棱另有卡片。",
  "任選一條還沒併的邊放在右前。取來和它上半同色的那一塊，再取替補，然後併上。最後兩條邊另有卡片。",
);
const fullestFirst = text(
  "Hold the fullest unfinished edge at the front right. From another edge, fetch a piece with the colours of its middle; then a spare; and join. The last two edges have their own card.",
  "把最接近完成的棱放在右前。从别的棱上取来和它中间同色的一块，再取替补，然后接上。最后两条棱另有卡片。",
  "把最接近完成的邊放在右前。從別的邊上取來和它中間同色的一塊，再取替補，然後接上。最後兩條邊另有卡片。",
);
const flippedIsGap = text("A flipped piece is a gap too.", "反了的小块也算缺口。", "反了的小塊也算缺口。");

function howToBuild(size: number): Text[] {
  if (size === 4) return [pieceByPiece];
  return [size % 2 === 1 ? middleFirst : anyFirst, size === 5 ? outerRows : anyRows];
}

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
          `${capitalised(first.en)} first, then ${last.en} opposite, then the sides, each next to the one before.`,
          `先拼${first.cn}，再拼对面的${last.cn}，然后一面挨着一面拼侧面。`,
          `先拼${first.tw}，再拼對面的${last.tw}，然後一面接著一面拼側面。`,
        ),
        ...howToBuild(size),
      ),
  },
  edges: {
    title: text("Edges", "合棱", "併邊"),
    goal: text(
      "The pieces of every edge match, so the cube turns like a 3×3.",
      "每条棱上的小块颜色一致，魔方就能当三阶来转。",
      "每條邊上的小塊顏色一致，就能當成三階來轉。",
    ),
    rule: ({ size }) => (size > 4 ? sentences(fullestFirst, flippedIsGap) : twins),
  },
};
