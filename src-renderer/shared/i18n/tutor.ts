import { plural, type Text, text } from "./text";

export const tutorText = {
  title: text("Seven Steps", "七步法", "七步法"),
  pocketTitle: text("Three of the Seven Steps", "七步法中的三步", "七步法中的三步"),
  help: text("Help", "帮助", "協助"),
  done: text("done", "已完成", "已完成"),
  building: (colour: Text) =>
    text(`You are starting with ${colour.en}.`, `你从${colour.cn}开始。`, `你從${colour.tw}開始。`),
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
  guideNote: text(
    "You turn; the tutor checks each move.",
    "你来转，教练逐步检查。",
    "你來轉，教練逐步檢查。",
  ),
  sevenNote: text("Watch the lesson, piece by piece.", "观看教学，逐块讲解。", "觀看教學，逐塊講解。"),
  sevenShortNote: text(
    "The same method in about 50 moves.",
    "同样的方法，约 50 步。",
    "同樣的方法，約 50 步。",
  ),
  shortNote: (size: number) =>
    size === 2
      ? text("A shortest one: 11 moves at most.", "最短解法，最多 11 步。", "最短解法，最多 11 步。")
      : text("About 20 moves, with no method to learn.", "约 20 步，不讲方法。", "約 20 步，不講方法。"),
  retraceNote: text(
    "Plays your moves and the scramble backwards.",
    "把你的转动和打乱倒着播放。",
    "把你的轉動和打亂倒著播放。",
  ),
  noSolver: (size: number) =>
    text(
      `Mofang has no solver for the ${size}×${size}, but it can retrace the moves.`,
      `Mofang 没有 ${size}×${size} 的求解器，但可以原路退回。`,
      `Mofang 沒有 ${size}×${size} 的求解器，但可以原路退回。`,
    ),
  nothingToRetrace: text("There are no moves to retrace.", "没有可以退回的转动。", "沒有可以退回的轉動。"),
  alreadySolved: text("The cube is already solved.", "魔方已经还原了。", "方塊已經還原了。"),
  noShorter: text("No shorter solution was found.", "没有找到更短的解法。", "沒有找到更短的解法。"),
  optimal: text("No solution is shorter.", "这已是最短解法。", "這已是最短解法。"),
  searchingShorter: text("Looking for a shorter one…", "正在寻找更短的解法…", "正在尋找更短的解法…"),
  takeOver: text(
    "Turn the cube yourself to take over.",
    "自己转动魔方即可随时接手。",
    "自己轉動方塊即可隨時接手。",
  ),
  goal: text("Goal", "目标", "目標"),
  where: text("Where", "位置", "位置"),
  whereItWas: text("At first", "起初", "起初"),
  recognise: text("Recognise", "识别", "辨識"),
  how: text("How", "做法", "做法"),
  partOf: (index: number, count: number) =>
    text(`${index} of ${count}`, `${index} / ${count}`, `${index} / ${count}`),
  legend: text(
    "Solid outline: the piece. Dashed: where it goes.",
    "实线框是这一块，虚线框是它要去的位置。",
    "實線框是這一塊，虛線框是它要去的位置。",
  ),
  showPiece: text("Show the piece", "提示是哪一块", "提示是哪一塊"),
  showMoves: text("Show the moves", "提示怎么转", "提示怎麼轉"),
  hintFromHere: text("Hint from here", "从这里重新提示", "從這裡重新提示"),
  nearby: (moves: number) =>
    text(
      `You are only ${plural(moves, "move")} from solved.`,
      `你离还原只差 ${moves} 步。`,
      `你離還原只差 ${moves} 步。`,
    ),
  strayed: (made: string, how: Text) =>
    text(
      `Your move was not in the plan: ${made}, “${how.en}”.`,
      `这一步不在计划之内：${made}，“${how.cn}”。`,
      `這一步不在計畫之內：${made}，「${how.tw}」。`,
    ),
  offPlan: text("The cube has left the plan.", "魔方已偏离计划。", "方塊已偏離計畫。"),
  undoMistake: text("Undo it", "撤销", "復原"),
  newPlan: text("Go on with a new plan", "从这里重新规划", "從這裡重新規劃"),
  turnIt: text("Turn it", "帮我转", "幫我轉"),
  next: text("Next", "下一步", "下一步"),
  practising: (step: number) =>
    text(`Practising step ${step}`, `正在练习第 ${step} 步`, `正在練習第 ${step} 步`),
  practiceDone: (step: number, moves: number) =>
    text(
      `Step ${step} done in ${plural(moves, "move")}!`,
      `第 ${step} 步完成，共转动 ${moves} 次！`,
      `第 ${step} 步完成，共轉動 ${moves} 次！`,
    ),
};

export const manualText = {
  basics: text("Pieces and words", "基本概念", "基本概念"),
  pieces: text(
    "Centres have one colour and never change places, so they tell you each face's colour. Edges have two colours and corners three. You solve whole pieces, never single stickers.",
    "中心块只有一种颜色，相对位置永远不变，所以它决定每一面的颜色。棱块有两种颜色，角块有三种。要还原的是整块，而不是单个色块。",
    "中心塊只有一種顏色，相對位置永遠不變，所以它決定每一面的顏色。邊塊有兩種顏色，角塊有三種。要還原的是整塊，而不是單一色塊。",
  ),
  words: text(
    "A piece is placed when it is in its own slot, oriented when its colours face the right way, and solved when it is both. An algorithm is a short, fixed sequence of turns that moves a few pieces and brings the rest back.",
    "一块到了自己的位置叫“归位”，颜色朝向正确叫“定向”，两者都做到就是“还原”。公式是一小段固定的转动，只移动少数几块，其余的都会回到原处。",
    "一塊到了自己的位置叫「歸位」，顏色朝向正確叫「定向」，兩者都做到就是「還原」。公式是一小段固定的轉動，只移動少數幾塊，其餘的都會回到原處。",
  ),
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
  watchCase: (title: Text) => text(`Watch: ${title.en}`, `观看：${title.cn}`, `觀看：${title.tw}`),
};
