import { plural, type Text, text } from "../../core/language/text";

export const tutorText = {
  wouldUndo: (method: Text, keeper: Text) =>
    text(
      `“${method.en}” would undo some of that. “${keeper.en}” keeps it.`,
      `“${method.cn}”会弄乱其中一部分，“${keeper.cn}”不会。`,
      `「${method.tw}」會弄亂其中一部分，「${keeper.tw}」不會。`,
    ),
  useMethod: (method: Text) => text(`Use ${method.en}`, `改用${method.cn}`, `改用${method.tw}`),
  done: text("done", "已完成", "已完成"),
  ticksOff: text(
    "The steps tick themselves off as you solve.",
    "每完成一步，这里会自动打勾。",
    "每完成一步，這裡會自動打勾。",
  ),
  scrambleToStart: text(
    "The cube is solved. Scramble it, or practise one step.",
    "魔方已还原。可以打乱它，或单独练习某一步。",
    "方塊已還原。可以打亂它，或單獨練習某一步。",
  ),
  takeOver: text(
    "Turn the cube yourself to take over.",
    "自己转动魔方即可随时接手。",
    "自己轉動方塊即可隨時接手。",
  ),
  nearby: (moves: number) =>
    text(
      `You are only ${plural(moves, "move")} from solved.`,
      `你离还原只差 ${moves} 步。`,
      `你離還原只差 ${moves} 步。`,
    ),
  stepTitle: (number: number, title: Text) =>
    text(`Step ${number}: ${title.en}`, `第 ${number} 步：${title.cn}`, `第 ${number} 步：${title.tw}`),
  practise: (step: Text) => text(`Practise “${step.en}”`, `练习“${step.cn}”`, `練習「${step.tw}」`),
  heading: (purpose: Text) => text(`${purpose.en}: `, `${purpose.cn}：`, `${purpose.tw}：`),
  card: text("Card", "看卡片", "看卡片"),
  showMe: text("Show me", "演示给我看", "示範給我看"),
  outOfSight: (place: Text) =>
    text(
      `The piece is out of sight, at the ${place.en}.`,
      `这一块现在看不到，它在${place.cn}方。`,
      `這一塊現在看不到，它在${place.tw}方。`,
    ),
  carryOn: text(
    "You are part-way through. Carry on!",
    "公式做到一半了，接着做！",
    "公式做到一半了，繼續做！",
  ),
  waits: text("Wait at each card", "每张卡片都停一下", "每張卡片都停一下"),
};

export const cardText = {
  why: text("Why it works", "为什么", "為什麼"),
  front: text("front", "前面", "前面"),
  hold: text("Hold", "拿好", "拿好"),
  setup: text("Set up", "准备", "準備"),
  algorithm: text("Algorithm", "公式", "公式"),
  align: text("Turn", "转动", "轉動"),
  gripTitle: (move: string) => text(`How to turn ${move}`, `${move} 怎么转`, `${move} 怎麼轉`),
};

/** How to turn a middle slice of a real cube, by its axis. */
export const grips: Readonly<Partial<Record<number, Text>>> = {
  0: text(
    "Hold the left and right layers still, one in each hand. Push the slice between them with a thumb.",
    "两只手分别捏住左右两层不动，用大拇指推中间那一层。",
    "兩隻手分別捏住左右兩層不動，用大拇指推中間那一層。",
  ),
  1: text(
    "Pinch the top and bottom layers with one hand. Push the slice between them with a finger of the other.",
    "一只手捏住上下两层不动，用另一只手的手指推中间那一层。",
    "一隻手捏住上下兩層不動，用另一隻手的手指推中間那一層。",
  ),
};

export const manualText = {
  notation: text("Notation", "转动记号", "轉動記號"),
  standardNotation: text(
    "A letter names a layer: Up, Down, Left, Right, Front, Back. Alone it means a quarter turn clockwise, as if you were looking at that face; with ' counter-clockwise; with 2 a half turn. Click one to see it.",
    "字母表示一层：U 上、D 下、L 左、R 右、F 前、B 后。单独的字母表示正对这一面顺时针转 90°；加 ' 是逆时针；加 2 是转 180°。点击即可观看。",
    "字母表示一層：U 上、D 下、L 左、R 右、F 前、B 後。單獨的字母表示正對這一面順時針轉 90°；加 ' 是逆時針；加 2 是轉 180°。點一下即可觀看。",
  ),
  originalNotation: text(
    "The first letter names a layer: Up, Down, Left, Right, Front, Back, Middle, or the whole Cube. The last is its direction seen from the front: Left, Right, Up, Down, Clockwise, Anticlockwise. 2 means twice. Click one to see it.",
    "第一个字母表示一层：U 上、D 下、L 左、R 右、F 前、B 后、M 中层、C 整个魔方。最后一个字母是从正面看的方向：L 左、R 右、U 上、D 下、C 顺时针、A 逆时针。2 表示转两次。点击即可观看。",
    "第一個字母表示一層：U 上、D 下、L 左、R 右、F 前、B 後、M 中層、C 整顆方塊。最後一個字母是從正面看的方向：L 左、R 右、U 上、D 下、C 順時針、A 逆時針。2 表示轉兩次。點一下即可觀看。",
  ),
  otherLayers: text(
    "M, E and S are the middle layers, turning as L, D and F do. x, y and z turn the whole cube as R, U and F do; so do the arrow keys. A w takes two layers at once.",
    "M、E、S 是三个中层，方向分别同 L、D、F。x、y、z 转动整个魔方，方向分别同 R、U、F，也可以用方向键。加 w 表示两层一起转。",
    "M、E、S 是三個中層，方向分別同 L、D、F。x、y、z 轉動整顆方塊，方向分別同 R、U、F，也可以用方向鍵。加 w 表示兩層一起轉。",
  ),
};
