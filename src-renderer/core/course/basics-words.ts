import { text } from "../language/text";
import type { Setting } from "../teaching/words";

export const basicsTitle = text("First, get to know it", "先认识它", "先認識它");

export const piecesText = {
  title: text("Meet the pieces", "认识魔方", "認識方塊"),
  centre: text(
    "A centre sits in the middle of a side and has one colour. Click a centre.",
    "每一面正中间的叫中心块，只有一种颜色。点一个中心块。",
    "每一面正中間的叫中心塊，只有一種顏色。點一個中心塊。",
  ),
  centreFound: text(
    "Centres never trade places. They tell you each side's colour.",
    "中心块永远不会互换位置。它是什么颜色，这一面就该是什么颜色。",
    "中心塊永遠不會互換位置。它是什麼顏色，這一面就該是什麼顏色。",
  ),
  edge: text(
    "An edge has two stickers. Click an edge.",
    "有两张贴纸的叫棱块。点一个棱块。",
    "有兩張貼紙的叫邊塊。點一個邊塊。",
  ),
  edgeFound: text(
    "Its two stickers always travel together.",
    "这两张贴纸永远连在一起。",
    "這兩張貼紙永遠連在一起。",
  ),
  corner: text(
    "A corner has three stickers. Click a corner.",
    "有三张贴纸的叫角块。点一个角块。",
    "有三張貼紙的叫角塊。點一個角塊。",
  ),
  cornerFound: text(
    "You solve whole pieces, never single stickers.",
    "还原魔方靠的是移动整个块，不是一张张贴纸。",
    "還原方塊靠的是移動整個塊，不是一張張貼紙。",
  ),
  lost: text(
    "One corner has the colours of the three centres that you can see, but it is in the wrong place. Click it.",
    "有一个角块的三种颜色，正好和你看到的三个中心块一样，可它走错了地方。找到它，点一下。",
    "有一個角塊的三種顏色，剛好和你看到的三個中心塊一樣，可是它走錯了地方。找到它，點一下。",
  ),
  lostFound: text(
    "Its home is where those three centres meet. Every piece has one home.",
    "这三个中心块围着的那个角，就是它的家。每一块都只有一个家。",
    "這三個中心塊圍著的那個角，就是它的家。每一塊都只有一個家。",
  ),
  pocketCorner: ({ first }: Setting) =>
    text(
      `A 2×2 is eight corners, each with three stickers. Click a corner that has a ${first.en} sticker.`,
      `2×2 只有八个角块，每个有三张贴纸。点一个带${first.cn}贴纸的角块。`,
      `2×2 只有八個角塊，每個有三張貼紙。點一個帶${first.tw}貼紙的角塊。`,
    ),
};

export const turningText = {
  title: text("Turning layers", "转动一层", "轉動一層"),
  right: text(
    "R is the right layer. Drag it along the arrow, or press R. The mark in R' means the other way: hold Shift.",
    "R 是右层。顺着箭头拖动它，或者按 R 键。R' 多了一撇，表示反着转：按住 Shift 再按。",
    "R 是右層。順著箭頭拖曳它，或是按 R 鍵。R' 多了一撇，表示反著轉：按住 Shift 再按。",
  ),
  rightDone: text(
    "A letter alone always means clockwise, as if you were facing that side.",
    "单独一个字母，总是表示正对着那一面顺时针转。",
    "單獨一個字母，總是表示正對著那一面順時針轉。",
  ),
  upDown: text(
    "U is the top layer (Up), and D the bottom one (Down).",
    "U 是顶层，D 是底层。",
    "U 是頂層，D 是底層。",
  ),
  upDownDone: text(
    "U goes left and D goes right. Each is clockwise from its own side.",
    "U 向左，D 向右。从各自那一面看，都是顺时针。",
    "U 往左，D 往右。從各自那一面看，都是順時針。",
  ),
  frontLeft: text(
    "F is the front layer, L the left one and B the back. A 2 means two turns.",
    "F 是前层，L 是左层，B 是后层。字母带 2，就是转两下。",
    "F 是前層，L 是左層，B 是後層。字母帶 2，就是轉兩下。",
  ),
  frontLeftDone: text(
    "L goes down, where R goes up. A half turn may go either way.",
    "R 向上，L 却向下。转半圈时，朝哪边转都行。",
    "R 往上，L 卻往下。轉半圈時，往哪邊轉都可以。",
  ),
  alone: text(
    "Now without arrows. Read the letters, and turn.",
    "现在没有箭头了，看着字母转。",
    "現在沒有箭頭了，看著字母轉。",
  ),
  aloneDone: text(
    "A row of turns like this is called an algorithm. You have just done your first.",
    "这样一串转动就叫“公式”。你刚做完了第一个。",
    "這樣一串轉動就叫「公式」。你剛做完了第一個。",
  ),
};

export const holdingText = {
  title: text("Turning the whole cube", "转动整个魔方", "轉動整顆方塊"),
  round: text(
    "Drag beside the cube to turn all of it round, or press the left or right arrow key.",
    "在魔方旁边拖动，整个魔方就转过去了。按左右方向键也行。",
    "在方塊旁邊拖曳，整顆方塊就轉過去了。按左右方向鍵也可以。",
  ),
  roundDone: text(
    "Whichever side faces you is the front. On the screen it is the wider of the two sides.",
    "朝着你的那一面就是前面。屏幕上两个侧面里，较宽的那个是前面。",
    "朝著你的那一面就是前面。螢幕上兩個側面裡，比較寬的那個是前面。",
  ),
  over: text(
    "Tip it to look underneath: drag up and down beside it, or press the up and down arrow keys.",
    "想看底面，就把它翻起来：在旁边上下拖动，或者按上下方向键。",
    "想看底面，就把它翻起來：在旁邊上下拖曳，或是按上下方向鍵。",
  ),
  roll: text(
    "Roll it like a steering wheel: drag along the arrow, or press Z. Shift and Z rolls it back.",
    "像转方向盘一样转它：顺着箭头拖动，或者按 Z 键。按住 Shift 再按 Z 就转回来。",
    "像轉方向盤一樣轉它：順著箭頭拖曳，或是按 Z 鍵。按住 Shift 再按 Z 就轉回來。",
  ),
  rollDone: text(
    "x, y and z only change how you hold the cube. They never mix it up.",
    "x、y、z 只是换个拿法，不会把魔方弄乱。",
    "x、y、z 只是換個拿法，不會把方塊弄亂。",
  ),
  overDone: text(
    "While you solve, a look underneath tips back with your next turn. The small map shows all six sides.",
    "还原的时候看一眼底面，下一次转动时它会自己翻回来。小地图一直显示着六个面。",
    "還原的時候看一眼底面，下一次轉動時它會自己翻回來。小地圖一直顯示著六個面。",
  ),
};

export const slicesText = {
  title: text("The middle slices", "转动中间层", "轉動中間層"),
  upright: text(
    "M is the slice between left and right. It turns down, like L. On a real cube, hold both sides still and push it with a thumb.",
    "M 是左右两层之间的那一层，和 L 一样向下转。拿真魔方时，两手捏住两边不动，用大拇指推它。",
    "M 是左右兩層之間的那一層，和 L 一樣往下轉。拿真的方塊時，兩手捏住兩邊不動，用大拇指推它。",
  ),
  uprightDone: text(
    "Only the slice moves. Keep the same corners facing you.",
    "只有中间这一层在动，朝着你的角块不要换。",
    "只有中間這一層在動，朝著你的角塊不要換。",
  ),
  flat: text(
    "E is the slice between top and bottom. It turns right, like D. On a real cube, pinch the top and bottom, and push it with a finger.",
    "E 是上下两层之间的那一层，和 D 一样向右转。拿真魔方时，一只手捏住上下两层，另一只手推它。",
    "E 是上下兩層之間的那一層，和 D 一樣往右轉。拿真的方塊時，一隻手捏住上下兩層，另一隻手推它。",
  ),
  flatDone: text(
    "E carries the side centres with it. The front is still the side that faces you.",
    "E 会带着侧面的中心块一起走。不过朝着你的那一面，还是前面。",
    "E 會帶著側面的中心塊一起走。不過朝著你的那一面，還是前面。",
  ),
};
