import type { MethodWords } from "../../teaching/words";
import { sentences, text } from "../text";

const whyPair = text(
  "The slice joins the piece but cuts the centres. So the edge goes up to safety, a spare one takes its place, and slicing back mends the centres. Piece and edge must show different colours on the front; if they match, turn one edge over first.",
  "横转一下，小块接上了，中心却被切开。所以先把这条棱送到顶层躲好，换一条没合的下来，再转回去，中心就复原了。接之前，小块和棱朝前的颜色应当不同；相同的话，先把其中一条棱倒过来。",
  "橫轉一下，小塊接上了，中心卻被切開。所以先把這條邊送到頂層躲好，換一條還沒併的下來，再轉回去，中心就復原了。接之前，小塊和邊朝前的顏色應該不同；相同的話，先把其中一條邊倒過來。",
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
    look: text(
      "Put the edge front-right, its gap low.",
      "要合的棱放在右前，缺口在下半。",
      "要併的邊放在右前，缺口在下半。",
    ),
    hold: text(
      "Put its piece front-left, level with the gap, and any unfinished edge top-front.",
      "缺的那块放在左前，和缺口一样高；再放一条没合的棱在前上。",
      "缺的那塊放在左前，和缺口一樣高；再放一條還沒併的邊在前上。",
    ),
    result: text(
      "Slice, swap the edge out, slice back.",
      "横转接上，换走，再转回来。",
      "橫轉接上，換走，再轉回來。",
    ),
    why: ({ size }) => (size >= 6 ? sentences(whyPair, chain) : whyPair),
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
    hold: text(
      "Put one edge front-left, its gap low. Put the other front-right, with the missing piece high.",
      "一条放在左前，缺口在下半；另一条放在右前，缺的那块在上半。",
      "一條放在左前，缺口在下半；另一條放在右前，缺的那塊在上半。",
    ),
    result: text(
      "Slice, flip the right edge, slice back.",
      "横转，把右边的棱翻过来，再转回去。",
      "橫轉，把右邊的邊翻過來，再轉回去。",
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
