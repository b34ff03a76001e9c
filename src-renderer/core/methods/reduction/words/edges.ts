import { sentences, text } from "../../../language/text";
import type { MethodWords } from "../../../teaching/words";
import { onFour } from "./on-four";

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
    title: onFour(
      text("Join the twins", "把两块合上", "把兩塊併上"),
      text("Join an edge piece", "接上一块棱", "接上一塊邊"),
    ),
    look: onFour(
      text(
        "Twins have the same two colours. Hold one front right and high, and fetch the other to the front left, low.",
        "找两块同色的棱块：一块放在右前的上半，把另一块取到左前的下半。",
        "找兩塊同色的邊塊：一塊放在右前的上半，把另一塊取到左前的下半。",
      ),
      text(
        "Hold the edge front right, a gap low. Fetch its piece to the front left, level with the gap; their front colours must differ.",
        "要合的棱放在右前，缺口在下半。把缺的那块取到左前，和缺口一样高，朝前的颜色要和棱的不同。",
        "要併的邊放在右前，缺口在下半。把缺的那塊取到左前，和缺口一樣高，朝前的顏色要和邊的不同。",
      ),
    ),
    hold: text(
      "Fetch a spare, any third unfinished edge, to the top front.",
      "再取第三条没合的棱到前上，当作替补。",
      "再取第三條還沒併的邊到前上，當作替補。",
    ),
    why: ({ size }) => sentences(whyPair, ...(size > 4 ? [chain] : []), ...(size > 5 ? [takingOut] : [])),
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
    look: onFour(
      text(
        "Two edges are left, so there is no spare.",
        "只剩两条棱，没有替补了。",
        "只剩兩條邊，沒有替補了。",
      ),
      text(
        "Two edges are left. One has a piece that the fuller lacks: hold that piece front right and high.",
        "只剩两条棱。较完整的那条缺的块在另一条上：把这一块放在右前的上半。",
        "只剩兩條邊。較完整的那條缺的塊在另一條上：把這一塊放在右前的上半。",
      ),
    ),
    hold: onFour(
      text(
        "Hold one front right, and fetch the other to the front left. Unless twins are level with each other, flip the left edge.",
        "一条放在右前，把另一条取到左前。同色的两块要是不一样高，就翻左边的棱。",
        "一條放在右前，把另一條取到左前。同色的兩塊如果不一樣高，就翻左邊那條。",
      ),
      text(
        "Fetch the fuller edge to the front left. Flip the left edge, unless its middle shows the same front colour as that piece.",
        "把较完整的那条取到左前。它中间朝前的颜色要是和那一块的不同，就把它翻过来。",
        "把較完整的那條取到左前。它中間朝前的顏色如果和那一塊的不同，就把它翻過來。",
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

const setUps: MethodWords["cards"] = {
  "edge-fetch": {
    title: onFour(
      text("Fetch the twin", "取来另一块", "取來另一塊"),
      text("Fetch a piece", "取来一块", "取來一塊"),
    ),
    look: text(
      "The front right edge waits for a piece. Leave F and R alone.",
      "右前的棱在等一个小块，所以别转 F 和 R。",
      "右前的邊在等一個小塊，所以別轉 F 和 R。",
    ),
    hold: text(
      "Piece in the top or bottom layer: turn that layer until it is on the left. Back right: B2. Then turn L until it is front left.",
      "小块在顶层或底层：转那一层，把它转到左边。在右后：做 B2。再转 L，直到它来到左前。",
      "小塊在頂層或底層：轉那一層，把它轉到左邊。在右後：做 B2。再轉 L，直到它來到左前。",
    ),
    result: text("High? Flip the left edge.", "它在上半？翻左边的棱。", "它在上半？翻左邊那條。"),
    why: text(
      "Outer layers carry whole edges and split no centre. Only F and R would move the front right edge, so any other way will do too.",
      "外层总是带着整条棱走，也不会切开中心。只有 F 和 R 会动到右前的棱，不用它们，怎么转都行。",
      "外層總是帶著整條邊走，也不會切開中心。只有 F 和 R 會動到右前的邊，不用它們，怎麼轉都行。",
    ),
  },
  "edge-flip-left": {
    title: text("Flip the left edge", "翻左边的棱", "翻左邊的邊"),
    look: text("The front left edge is the wrong way up.", "左前的棱上下倒了。", "左前的邊上下倒了。"),
    hold: text(
      "These turns bring its high piece low, and leave the front right edge alone.",
      "这几步把它的上半换到下半，右前的棱不动。",
      "這幾步把它的上半換到下半，右前的邊不動。",
    ),
    why: text(
      "The edge leaves by the top, and comes home by way of the back.",
      "这条棱从顶层出去，绕过后面再回来。",
      "這條邊從頂層出去，繞過後面再回來。",
    ),
  },
  "edge-flip-right": {
    title: text("Flip the right edge", "翻右边的棱", "翻右邊的邊"),
    look: text(
      "The piece is front left and low, but shows the same front colour as the right edge's middle.",
      "那一块已在左前的下半，朝前的颜色却和右边那条棱的中间相同。",
      "那一塊已在左前的下半，朝前的顏色卻和右邊那條邊的中間相同。",
    ),
    hold: text(
      "It belongs in that edge's other half, so flip that edge.",
      "它属于那条棱的另一半，所以把那条棱翻过来。",
      "它屬於那條邊的另一半，所以把那條邊翻過來。",
    ),
    why: text(
      "An edge's outer pieces look alike, but are mirror images: each fits only one end.",
      "一条棱两头的小块看着一样，其实互为镜像，各自只能放进一头。",
      "一條邊兩頭的小塊看起來一樣，其實互為鏡像，各自只能放進一頭。",
    ),
  },
  "edge-spare": {
    title: text("Fetch a spare", "取来替补", "取來替補"),
    look: text(
      "A spare is any third unfinished edge.",
      "替补是任意第三条没合的棱。",
      "替補是任意第三條還沒併的邊。",
    ),
    hold: text(
      "In the bottom layer: turn D until it is at the back. At the back: turn B until it is on top. Then turn U until it is in front.",
      "在底层：转 D，把它转到后面。在后面：转 B，把它转到顶层。再转 U，直到它来到前上。",
      "在底層：轉 D，把它轉到後面。在後面：轉 B，把它轉到頂層。再轉 U，直到它來到前上。",
    ),
    why: text(
      "A join splits the edge that is top front, so that must not be a finished one. U, D and B leave both front edges where they are.",
      "合棱会拆开前上的那条棱，所以那里不能放合好的。U、D、B 都不会动到左前和右前的棱。",
      "併邊會拆開前上的那條邊，所以那裡不能放併好的。U、D、B 都不會動到左前和右前的邊。",
    ),
  },
};

/** The bigger cubes' cards for deeper layers differ only in their pictures and moves. */
const atEachDepth = Object.entries(techniques).flatMap(([id, words]) =>
  ["", "-inner", "-both"].map((layers) => [id + layers, words] as const),
);

export const edgeCards: MethodWords["cards"] = { ...setUps, ...Object.fromEntries(atEachDepth) };
