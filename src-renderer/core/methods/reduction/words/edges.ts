import { sentences, type Text, text } from "../../../language/text";
import type { MethodWords, Wording } from "../../../teaching/words";

/** A 4×4's edge is just two twins, with no middle piece to go by. */
function onFour(four: Text, bigger: Text): Wording {
  return ({ size }) => (size === 4 ? four : bigger);
}

const whyPair = text(
  "The slice joins the piece but cuts the centres. So the edge goes up to safety, the spare takes its place, and slicing back mends the centres.",
  "横转一下，小块接上了，中心却被切开。所以先把这条棱送到顶层躲好，换一条没合的下来，再转回去，中心就复原了。",
  "橫轉一下，小塊接上了，中心卻被切開。所以先把這條邊送到頂層躲好，換一條還沒併的下來，再轉回去，中心就復原了。",
);
const takingOut = text(
  "If a piece is in its own edge the wrong way round, hold it as the gap, and the same moves take it out.",
  "有一块在自己的棱上却反了？把它当成缺口，同样的转法就能把它换出来。",
  "有一塊在自己的邊上卻反了？把它當成缺口，同樣的轉法就能把它換出來。",
);
const chain = text(
  "Choose a spare that holds a piece which the left edge lacks, and slicing back joins that too.",
  "换下来的那条棱要是带着左边那条缺的小块，转回去时就顺便又接上一块。",
  "換下來的那條邊如果帶著左邊那條缺的小塊，轉回去時就順便又接上一塊。",
);
const backwards = text(
  "A piece is in its own edge, the wrong way round.",
  "有一块在自己的棱上，但方向反了。",
  "有一塊在自己的邊上，但方向反了。",
);
const comesOut = text(
  "The piece comes out, ready to be joined properly.",
  "这一块被换出来，再照常接上就行。",
  "這一塊被換出來，再照常接上就行。",
);
const whyOut = text(
  "A piece beside the middle cannot flip where it is. Turned over, it belongs in the other half of its edge, and can only get there by way of another edge.",
  "两侧的小块不能原地翻转。它其实属于这条棱的另一半，得借别的棱绕一下才过得去。",
  "兩側的小塊不能原地翻轉。它其實屬於這條邊的另一半，得借別的邊繞一下才過得去。",
);

const techniques: MethodWords["cards"] = {
  "edge-pair": {
    title: text("Join an edge piece", "接上一块棱", "接上一塊邊"),
    look: onFour(
      text(
        "Take twins: two pieces with the same colours. Put one front-right and high, the other front-left and low.",
        "找两块同色的棱块：一块放在右前的上半，另一块放在左前的下半。",
        "找兩塊同色的邊塊：一塊放在右前的上半，另一塊放在左前的下半。",
      ),
      text(
        "Put the edge front-right, its gap low. Put its piece front-left, level with the gap; their front colours must differ.",
        "要合的棱放在右前，缺口在下半。缺的那块放在左前，和缺口一样高，朝前的颜色要和棱的不同。",
        "要併的邊放在右前，缺口在下半。缺的那塊放在左前，和缺口一樣高，朝前的顏色要和邊的不同。",
      ),
    ),
    hold: text(
      "Put any unfinished edge top-front, as a spare.",
      "再放一条没合的棱在前上，用来替换。",
      "再放一條還沒併的邊在前上，用來替換。",
    ),
    result: text("The joined pieces end on top.", "接好的棱最后停在顶层。", "接好的邊最後停在頂層。"),
    why: ({ size }) => sentences(whyPair, ...(size > 4 ? [takingOut] : []), ...(size > 5 ? [chain] : [])),
  },
  "edge-pair-out": {
    title: text("Take a piece out", "取出反了的一块", "取出反了的一塊"),
    look: backwards,
    hold: text(
      "Put it front-right and low, with unfinished edges front-left and top-front.",
      "把它放在右前的下半，左前和前上各放一条没合的棱。",
      "把它放在右前的下半，左前和前上各放一條還沒併的邊。",
    ),
    result: comesOut,
    why: whyOut,
  },
  "edge-last-two": {
    title: text("Last two edges", "最后两条棱", "最後兩條邊"),
    look: text("No spare edge is left.", "没有多余的棱可换了。", "沒有多餘的邊可換了。"),
    hold: onFour(
      text(
        "Put the two front-left and front-right, with twins level with each other.",
        "两条棱放在左前和右前，让同色的两块一样高。",
        "兩條邊放在左前和右前，讓同色的兩塊一樣高。",
      ),
      text(
        "Put the fuller front-left, its gap low, and the other front-right, the missing piece high and showing the same front colour.",
        "较完整的一条放在左前，缺口在下半；另一条放在右前，缺的那块在上半，朝前的颜色要和左边的棱相同。",
        "較完整的一條放在左前，缺口在下半；另一條放在右前，缺的那塊在上半，朝前的顏色要和左邊那條相同。",
      ),
    ),
    result: onFour(
      text("Both edges are paired at once.", "两条棱同时合好。", "兩條邊同時併好。"),
      text("The piece joins the left edge.", "这一块就接到左边的棱上。", "這一塊就接到左邊那條邊上。"),
    ),
    why: text(
      "Turning the right edge over brings the piece down into the sliced layer. Slicing back carries it into the gap, and mends the centres.",
      "右边的棱一翻，那一块就到了转开的那一层。转回去时，它被带进缺口，中心也复原了。",
      "右邊的邊一翻，那一塊就到了轉開的那一層。轉回去時，它被帶進缺口，中心也復原了。",
    ),
  },
  "edge-last-two-out": {
    title: text("Last two edges: take a piece out", "最后两条棱：先取出一块", "最後兩條邊：先取出一塊"),
    look: backwards,
    hold: text(
      "Put it front-left and low, and the other edge front-right.",
      "把它放在左前的下半，另一条棱放在右前。",
      "把它放在左前的下半，另一條邊放在右前。",
    ),
    result: comesOut,
    why: whyOut,
  },
};

/** The bigger cubes' cards for deeper layers differ only in their pictures and moves. */
export const edgeCards: MethodWords["cards"] = Object.fromEntries(
  Object.entries(techniques).flatMap(([id, words]) =>
    ["", "-inner", "-both"].map((layers) => [id + layers, words]),
  ),
);
