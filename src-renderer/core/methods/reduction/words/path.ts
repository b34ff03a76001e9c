import { text } from "../../../language/text";

export const bigPathText = {
  fourIntroduction: text(
    "For when you can solve a 3×3. Build the centres and pair the edges, and a 4×4 becomes one.",
    "会还原三阶就能学。拼好中心、合好棱，四阶就变成了三阶。",
    "會還原三階就能學。拼好中心、併好邊，四階就變成了三階。",
  ),
  fiveIntroduction: text(
    "Best after the 4×4. The bars are longer and each edge has three pieces, but the centres are fixed again.",
    "建议先学四阶。条更长了，每条棱有三块，好在又有了固定的中心块。",
    "建議先學四階。條更長了，每條邊有三塊，還好又有了固定的中心塊。",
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
  colourOrder: text("Which colour goes where", "哪种颜色放哪面", "哪種顏色放哪面"),
  movingEdges: text("Move an edge about", "把棱挪到位", "把邊搬到位"),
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
    say: text(
      "The top and front centres are built. The corner at their top right has both their colours. Click its third sticker.",
      "顶面和前面的中心拼好了。右前上的角块正好带着这两种颜色，点它的第三个色块。",
      "頂面和前面的中心拼好了。右前上的角塊剛好帶著這兩種顏色，點它的第三個色塊。",
    ),
    praise: text(
      "That colour belongs on the right. Before your fourth centre, bring such a corner between two built ones, matching both, and read it.",
      "右面就该拼这种颜色。拼第四个中心之前，先把这样的角块转到两个拼好的中心之间，两面都对上，再看第三种颜色。",
      "右面就該拼這種顏色。拼第四個中心之前，先把這樣的角塊轉到兩個拼好的中心之間，兩面都對上，再看第三種顏色。",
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
      "2R is the second layer from the right, alone. Make it. On the keyboard, press 2 first.",
      "2R 是只转右边第二层。试试看。用键盘时先按 2。",
      "2R 是只轉右邊第二層。試試看。用鍵盤時先按 2。",
    ),
    praise: text(
      "On a real cube, turn both layers and then the outer one back.",
      "转实物时，可以先两层一起转，再把外层转回去。",
      "轉實體方塊時，可以先兩層一起轉，再把外層轉回去。",
    ),
  },
  middle: {
    say: text(
      "3R is the third layer alone: the middle one. Make it.",
      "3R 是只转第三层，也就是正中间那层。试试看。",
      "3R 是只轉第三層，也就是正中間那層。試試看。",
    ),
    praise: text(
      "It carries the pieces above and below the fixed centres.",
      "固定中心块上下的那些块，就靠它来搬。",
      "固定中心塊上下的那些塊，就靠它來搬。",
    ),
  },
  edgeDown: {
    say: text(
      "Watch the odd piece in the top-front edge. F brings that edge down to the front right.",
      "看前上那条棱里颜色不同的一块。做 F，这条棱就到了右前。",
      "看前上那條邊裡顏色不同的一塊。做 F，這條邊就到了右前。",
    ),
    praise: text(
      "The odd piece is low. That is where joining wants a gap.",
      "那一块在下半。合棱时，缺口就要放在这里。",
      "那一塊在下半。併邊時，缺口就要放在這裡。",
    ),
  },
  edgeDownFlipped: {
    say: text(
      "Now take the other way down: U', then R'.",
      "再走另一条路：先 U'，再 R'。",
      "再走另一條路：先 U'，再 R'。",
    ),
    praise: text(
      "The same place, but now the odd piece is high. On the left, the two ways are F', and U L.",
      "位置一样，那一块却在上半。要去左前，两条路是 F' 和 U L。",
      "位置一樣，那一塊卻在上半。要去左前，兩條路是 F' 和 U L。",
    ),
  },
  edgeOver: {
    say: text(
      "Is the edge there already, but the wrong way up? These turns flip it in place.",
      "棱已经在右前，只是倒了？这几步把它原地翻过来。",
      "邊已經在右前，只是倒了？這幾步把它原地翻過來。",
    ),
    praise: text(
      "The front-left edge stayed put. You will need this again for the last two edges.",
      "左前的棱没有动。合最后两条棱时还会用到它。",
      "左前的邊沒有動。併最後兩條邊時還會用到它。",
    ),
  },
  outerOnly: {
    say: text(
      "Centres and edges are done. Turn only outer layers: R, then U.",
      "中心和棱都好了。现在只转最外层：先 R，再 U。",
      "中心和邊都好了。現在只轉最外層：先 R，再 U。",
    ),
    praise: text(
      "Nothing came apart. Each centre and each edge acts as one piece.",
      "什么都没散。每个中心、每条棱都像一整块。",
      "什麼都沒散。每個中心、每條邊都像一整塊。",
    ),
  },
  thickMiddle: {
    say: text(
      "M and E now turn all the inner layers together. Make M, then E.",
      "M 和 E 现在是把里面几层一起转。先做 M，再做 E。",
      "M 和 E 現在是把裡面幾層一起轉。先做 M，再做 E。",
    ),
    praise: text(
      "So all seven steps work just as you know them.",
      "所以七个步骤原样照用。",
      "所以七個步驟照樣能用。",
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
      "Slicing back joined that piece too. The tutor picks such spares on these sizes.",
      "转回来时，那一块也接上了。在六阶和七阶上，教练会专挑这样的棱。",
      "轉回來時，那一塊也接上了。在六階和七階上，教練會專挑這樣的邊。",
    ),
  },
};
