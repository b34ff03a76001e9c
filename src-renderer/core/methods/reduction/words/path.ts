import { text } from "../../../language/text";
import type { Setting } from "../../../teaching/words";

export const bigPathText = {
  fourIntroduction: text(
    "For when you can solve a 3×3. Build the centres and pair the edges, and a 4×4 becomes one.",
    "会还原三阶就能学。拼好中心、合好棱，四阶就变成了三阶。",
    "會還原三階就能學。拼好中心、併好邊，四階就變成了三階。",
  ),
  fiveIntroduction: text(
    "Best after the 4×4. The centres are fixed again and are built from bars, and each edge has three pieces.",
    "建议先学四阶。又有了固定的中心块，中心要一条一条地拼，每条棱有三块。",
    "建議先學四階。又有了固定的中心塊，中心要一條一條地拼，每條邊有三塊。",
  ),
  beyond: text("6×6 and 7×7", "六阶和七阶", "六階和七階"),
  beyondIntroduction: text(
    "After the 4×4 and the 5×5 there is no new algorithm to learn, only more layers to choose from.",
    "学过四阶和五阶，就没有新公式了，只是要多挑一挑转哪一层。",
    "學過四階和五階，就沒有新公式了，只是要多挑一挑轉哪一層。",
  ),
  whatIsNew: text("What is new", "有什么不一样", "有什麼不一樣"),
  pieces: text("The pieces", "认识各种块", "認識各種塊"),
  innerLayers: text("Inner layers", "转里面的层", "轉裡面的層"),
  movingEdges: text("Fetch the edges", "把棱取到位", "把邊取到位"),
  likeThree: text("Finish like a 3×3", "当成三阶还原", "當成三階還原"),
  thickLayers: text("A 3×3 in disguise", "其实就是三阶", "其實就是三階"),
  whatChanges: text("What changes", "变了什么", "變了什麼"),
  innerPieces: text("Join an inner piece", "接上里面的一块", "接上裡面的一塊"),
  twoAtOnce: text("Two joins at once", "一次接两块", "一次接兩塊"),
};

/** What the learner is asked to do, and is told once it is done. */
export const bigTasks = {
  findCentre: {
    say: text(
      "A centre piece has one colour. Click one.",
      "中心块只有一种颜色。点一个看看。",
      "中心塊只有一種顏色。點一個看看。",
    ),
    praise: text(
      "Each colour has four, and they all move. You will gather them first.",
      "每种颜色有四个，而且都会跑。第一步就是把它们聚到一起。",
      "每種顏色有四個，而且都會跑。第一步就是把它們聚在一起。",
    ),
  },
  findSplitEdge: {
    say: text(
      "An edge has two pieces. Click an edge whose two do not match.",
      "每条棱有两小块。点一条两块颜色不一样的棱。",
      "每條邊有兩小塊。點一條兩塊顏色不一樣的邊。",
    ),
    praise: text(
      "Every edge piece has a twin with the same colours. Pairing them comes second.",
      "每一小块都有个同色的双胞胎。第二步就是让它们成对。",
      "每一小塊都有個同色的雙胞胎。第二步就是讓它們成對。",
    ),
  },
  findThirdColour: {
    say: ({ first }: Setting) =>
      text(
        `No centre is fixed, so the corners say which colour goes where. The nearest top corner has ${first.en} up and the front centre's colour on its left. Click its third sticker.`,
        `中心不固定，哪种颜色放哪面要看角块。顶层最近的角块${first.cn}朝上，左边是前面中心的颜色。点它的第三个色块。`,
        `中心不固定，哪種顏色放哪面要看角塊。頂層最近的角塊${first.tw}朝上，左邊是前面中心的顏色。點它的第三個色塊。`,
      ),
    praise: ({ first }: Setting) =>
      text(
        `So that colour's centre goes on the right. Any ${first.en} corner, wherever it lies, tells you two neighbours: hold its ${first.en} up, and read left and right.`,
        `所以这种颜色的中心在右面。带${first.cn}的角块不管在哪儿，都能告诉你两个相邻的面：让它的${first.cn}朝上，看左右就行。`,
        `所以這種顏色的中心在右面。帶${first.tw}的角塊不管在哪裡，都能告訴你兩個相鄰的面：讓它的${first.tw}朝上，看左右就行。`,
      ),
  },
  findFixedCentre: {
    say: text("Click the very middle of a face.", "点一个面正中间的那一块。", "點一個面正中間的那一塊。"),
    praise: text(
      "It is fixed, as on a 3×3, and tells you the face's colour.",
      "它和三阶一样是固定的，这一面该是什么颜色就看它。",
      "它和三階一樣是固定的，這一面該是什麼顏色就看它。",
    ),
  },
  findDiagonalCentre: {
    say: text(
      "Click a centre piece that touches the middle only at a corner.",
      "点一个在正中间斜角上的中心块。",
      "點一個在正中間斜角上的中心塊。",
    ),
    praise: text(
      "These stay diagonal wherever they go. They can never stand in for the four beside the middle.",
      "它们走到哪儿都在斜角上，顶替不了上下左右那四块。",
      "它們走到哪裡都在斜角上，代替不了上下左右那四塊。",
    ),
  },
  findMiddleEdge: {
    say: text(
      "An edge has three pieces. Click a middle one.",
      "每条棱有三小块。点中间的那一块。",
      "每條邊有三小塊。點中間的那一塊。",
    ),
    praise: text(
      "It leads: you will bring the other two to it.",
      "它是领头的，另外两块要来找它。",
      "它是帶頭的，另外兩塊要來找它。",
    ),
  },
  wide: {
    say: text(
      "A small w means wide: two layers together. Make Rw, then Dw. Hold Shift as you drag, or press W before the letter.",
      "小写的 w 表示两层一起转。先做 Rw，再做 Dw。拖动时按住 Shift；用键盘就先按 W。",
      "小寫的 w 表示兩層一起轉。先做 Rw，再做 Dw。拖曳時按住 Shift；用鍵盤就先按 W。",
    ),
    praise: text(
      "Wide turns split centres and edges, and join them too.",
      "两层一起转会拆开中心和棱，也能把它们接上。",
      "兩層一起轉會拆開中心和邊，也能把它們接上。",
    ),
  },
  inner: {
    say: text(
      "2R is the second layer from the right, alone. Make it. On the keyboard, press 2 first; on a real cube, make Rw and then R'.",
      "2R 是只转右边第二层。试试看。用键盘时先按 2；转实物时，先 Rw 再 R'。",
      "2R 是只轉右邊第二層。試試看。用鍵盤時先按 2；轉實體方塊時，先 Rw 再 R'。",
    ),
    praise: text(
      "2L and 2U count from the left and the top. A 2 at the end, as in 2R2 or Rw2, is still a half turn.",
      "2L、2U 是从左边、从上面数。写在后面的 2 仍是转半圈，比如 2R2、Rw2。",
      "2L、2U 是從左邊、從上面數。寫在後面的 2 仍是轉半圈，例如 2R2、Rw2。",
    ),
  },
  middle: {
    say: text(
      "To raise a piece is to turn its upright layer up from the front. Raise the right layers with Rw, the left with Lw', and the third alone with 3R.",
      "“推上”就是把一块所在的竖层从前面往上转。右边两层用 Rw，左边两层用 Lw'，单独第三层用 3R。",
      "「推上」就是把一塊所在的直層從前面往上轉。右邊兩層用 Rw，左邊兩層用 Lw'，單獨第三層用 3R。",
    ),
    praise: text(
      "From underneath it takes a half turn. To lower a layer is to turn it back.",
      "从底面推上来要转半圈。“拉回”就是再转回去。",
      "從底面推上來要轉半圈。「拉回」就是再轉回去。",
    ),
  },
  fetchPiece: {
    say: text(
      "The front right edge waits for a piece with its colours. That piece is in the top layer: turn the layer until it is on the left, then L until it is front left.",
      "右前的棱在等一个同色的小块。它在顶层：先转顶层，把它转到左边，再转 L，直到它来到左前。",
      "右前的邊在等一個同色的小塊。它在頂層：先轉頂層，把它轉到左邊，再轉 L，直到它來到左前。",
    ),
    praise: text(
      "The same works from the bottom layer. From the back right, begin with B2.",
      "在底层也一样。它在右后的话，先做 B2。",
      "在底層也一樣。它在右後的話，先做 B2。",
    ),
  },
  flipLeft: {
    say: text(
      "The piece must end low, but this one has arrived high. These turns flip the left edge. B is the back layer, clockwise as seen from behind.",
      "这一块要停在下半，现在却在上半。这几步把左边的棱翻过来。B 是后面那一层，从背后看是顺时针。",
      "這一塊要停在下半，現在卻在上半。這幾步把左邊那條翻過來。B 是後面那一層，從背後看是順時針。",
    ),
    praise: text(
      "Now it is low, and the right edge has not moved.",
      "它到了下半，右边的棱没有动。",
      "它到了下半，右邊那條沒有動。",
    ),
  },
  flipRight: {
    say: text(
      "The piece is low, but shows the same front colour as the right edge's middle. It fits that edge's other end, so flip the right edge.",
      "这一块在下半，朝前的颜色却和右边那条棱的中间相同。它属于那条棱的另一头，所以把右边的棱翻过来。",
      "這一塊在下半，朝前的顏色卻和右邊那條邊的中間相同。它屬於那條邊的另一頭，所以把右邊那條翻過來。",
    ),
    praise: text(
      "Now their front colours differ, as a join needs.",
      "朝前的颜色不同了，这样才接得上。",
      "朝前的顏色不同了，這樣才接得上。",
    ),
  },
  fetchSpare: {
    say: text(
      "A join also needs a spare at the top front: any third unfinished edge. This one is underneath. D takes it to the back, B2 to the top, and U2 to the front.",
      "合棱还要在前上放一条替补：任意第三条没合的棱。这一条在底层：D 送到后面，B2 送到顶层，U2 送到前面。",
      "併邊還要在前上放一條替補：任意第三條還沒併的邊。這一條在底層：D 送到後面，B2 送到頂層，U2 送到前面。",
    ),
    praise: text(
      "U, D and B leave both front edges alone. Most times a spare is on top already.",
      "U、D、B 都不会动到左前和右前的棱。多数时候顶层本来就有替补。",
      "U、D、B 都不會動到左前和右前的邊。多數時候頂層本來就有替補。",
    ),
  },
  outerOnly: {
    say: text(
      "Centres and edges are done. Turn only outer layers: R, then U.",
      "中心和棱都好了。现在只转最外层：先 R，再 U。",
      "中心和邊都好了。現在只轉最外層：先 R，再 U。",
    ),
    praise: text(
      "Each centre and each edge acts as one piece, so solve it just as you solve a 3×3.",
      "每个中心、每条棱都像一整块，照你还原三阶的方法做就行。",
      "每個中心、每條邊都像一整塊，照你還原三階的方法做就行。",
    ),
  },
  thickMiddle: {
    say: text(
      "A slice, such as M, now turns all the inner layers together. Make M.",
      "M 这样的中层，现在是把里面几层一起转。做一下 M。",
      "M 這樣的中層，現在是把裡面幾層一起轉。做一下 M。",
    ),
    praise: text(
      "One inner layer alone would split the centres and edges.",
      "只转一个内层会拆开中心和棱。",
      "只轉一個內層會拆開中心和邊。",
    ),
  },
  thickWide: {
    say: ({ size }: Setting) =>
      text(
        `An algorithm's wide turn now takes every layer but one: Fw becomes ${size - 1}Fw. Hold Shift and drag the deepest of them, or press ${size - 1}, W, F.`,
        `公式里的双层转，现在只留下一层不转：Fw 变成 ${size - 1}Fw。按住 Shift 拖动其中最深的一层，或者依次按 ${size - 1}、W、F。`,
        `公式裡的雙層轉，現在只留下一層不轉：Fw 變成 ${size - 1}Fw。按住 Shift 拖曳其中最深的一層，或是依序按 ${size - 1}、W、F。`,
      ),
    praise: text(
      "The cards write it that way on this cube.",
      "在这个魔方上，卡片也是这样写的。",
      "在這顆方塊上，卡片也是這樣寫的。",
    ),
  },
  deepWide: {
    say: text(
      "3Rw turns three layers together. Hold Shift and drag the third layer, or press 3, W, R.",
      "3Rw 是三层一起转。按住 Shift 拖动第三层，或者依次按 3、W、R。",
      "3Rw 是三層一起轉。按住 Shift 拖曳第三層，或是依序按 3、W、R。",
    ),
    praise: text(
      "Every technique works at any depth: turn the layers that hold your pieces.",
      "每种手法在哪一层都能用：块在哪层，就转哪层。",
      "每種手法在哪一層都能用：塊在哪層，就轉哪層。",
    ),
  },
  findOblique: {
    say: text(
      "Click a centre piece that is on neither diagonal of its face.",
      "点一个不在对角线上的中心块。",
      "點一個不在對角線上的中心塊。",
    ),
    praise: text(
      "These come in a left and a right kind. One cannot fill the other's gap, however you turn it.",
      "这种块分左右两类，怎么转也补不了对方的缺口。",
      "這種塊分左右兩類，怎麼轉也補不了對方的缺口。",
    ),
  },
  twoJoins: {
    say: text(
      "The spare edge at the top front holds a piece that the left edge lacks. Slice, swap out and slice back.",
      "前上那条棱正好带着左边那条缺的小块。横转、换走，再转回来。",
      "前上那條邊剛好帶著左邊那條缺的小塊。橫轉、換走，再轉回來。",
    ),
    praise: text(
      "Slicing back joined that piece too. The tutor picks such spares, and on these sizes fetches edges by the shortest way.",
      "转回来时，那一块也接上了。教练会专挑这样的棱；在六阶和七阶上，取棱也走最短的路。",
      "轉回來時，那一塊也接上了。教練會專挑這樣的邊；在六階和七階上，取邊也走最短的路。",
    ),
  },
};
