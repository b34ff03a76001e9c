import { plural, text } from "../../core/language/text";

export const playText = {
  stage: (size: number) =>
    text(
      `${size}×${size} cube. Turn it with the letter keys; F1 lists them.`,
      `${size}×${size} 魔方。用字母键转动；按 F1 查看按键。`,
      `${size}×${size} 魔術方塊。用字母鍵轉動；按 F1 查看按鍵。`,
    ),
  map: text("The cube unfolded", "魔方展开图", "方塊展開圖"),
  moves: (count: number) => text(plural(count, "move"), `${count} 步`, `${count} 步`),
  moveList: text("Moves", "转动记录", "轉動紀錄"),
  noMovesYet: text(
    "Drag a sticker, or press U D L R F B. Shift turns back.",
    "拖动色块，或按 U D L R F B；加 Shift 反向转动。",
    "拖曳色塊，或按 U D L R F B；加 Shift 反向轉動。",
  ),
  noMovesYetPlain: text(
    "Drag a sticker, or use the keys.",
    "拖动色块，或使用按键。",
    "拖曳色塊，或使用按鍵。",
  ),
  regrip: text(
    "You are looking at the cube turned like this",
    "你现在看到的是这样转过之后的魔方",
    "你現在看到的是這樣轉過之後的方塊",
  ),
  next: text("Next", "下一步", "下一步"),
  firstPosition: text("Before the first move", "第一次转动之前", "第一次轉動之前"),
  earlierMoves: text("Earlier moves", "更早的转动", "更早的轉動"),
  laterMoves: text("Later moves", "之后的转动", "之後的轉動"),
  position: text("Position in the solution", "播放进度", "播放進度"),
  speed: text("Animation speed", "动画速度", "動畫速度"),
  places: text("Places", "页面", "頁面"),
  messages: text("Messages", "消息", "訊息"),
  more: text("More", "更多", "更多"),
  haveCube: text("Solve a real one", "还原手里的魔方", "還原手上的方塊"),
  close: text("Close", "关闭", "關閉"),
  howToSolve: text("How to solve", "还原方法", "還原方法"),
  quickest: text("Quickest", "最快解法", "最快解法"),
  noRecentGames: text(
    "A game that you leave unfinished waits here.",
    "没玩完的游戏会留在这里。",
    "沒玩完的遊戲會留在這裡。",
  ),
  forget: text("Remove from the list", "从列表中移除", "從清單中移除"),
  forgotten: text("The game was removed.", "已移除这局游戏。", "已移除這局遊戲。"),
  olderGames: text("Older games", "更早的游戏", "更早的遊戲"),
  working: text("Thinking…", "正在计算…", "正在計算…"),
  welcome: text("New to the cube?", "第一次玩魔方？", "第一次玩魔術方塊？"),
  learn: text("Learn to solve it", "学习还原方法", "學習還原方法"),
  typeHere: text(
    "Moves, such as R U R' U', or a cube's stickers",
    "公式（如 R U R' U'）或魔方各面的颜色",
    "公式（如 R U R' U'）或方塊各面的顏色",
  ),
  apply: text("Play", "执行", "執行"),
  backToGame: text("Back to my cube", "回到我的魔方", "回到我的方塊"),
  easy: text("Easy", "简单", "簡單"),
  puzzles: text("Puzzles", "谜题", "謎題"),
  firstPuzzle: text("Solve in 1 turn", "一步还原", "一步還原"),
  stars: (count: number) => text(plural(count, "star"), `${count} 颗星`, `${count} 顆星`),
  streak: (days: number) => text(`${days}-day streak`, `连续 ${days} 天`, `連續 ${days} 天`),
  newEachDay: text("New every day", "每天一题", "每天一題"),
  copied: text("Copied.", "已复制。", "已複製。"),
  nothingToPaste: text(
    "There are no moves and no cube in that text.",
    "这段文字里没有公式，也没有魔方状态。",
    "這段文字裡沒有公式，也沒有方塊狀態。",
  ),
  gameTooLong: (most: number) =>
    text(
      `A game holds at most ${plural(most, "move")}. Nothing was played.`,
      `一局游戏最多 ${most} 步，因此没有执行。`,
      `一局遊戲最多 ${most} 步，因此沒有執行。`,
    ),
  noWebGl: text(
    "3D graphics (WebGL 2) are not available here, so the cube is drawn flat.",
    "此电脑无法使用 3D 图形（WebGL 2），魔方改用平面视图。",
    "這台電腦無法使用 3D 圖形（WebGL 2），方塊改用平面檢視。",
  ),
  lostWebGl: text(
    "3D graphics (WebGL) stopped working, so the game goes on in the flat view.",
    "3D 图形（WebGL）已停止工作，游戏改用平面视图继续。",
    "3D 圖形（WebGL）已停止運作，遊戲改用平面檢視繼續。",
  ),
  solverFailed: (cause: string) =>
    text(
      `The solver failed (${cause}). Your game is unchanged.`,
      `求解器出错（${cause}），你的游戏没有改变。`,
      `求解器發生錯誤（${cause}），你的遊戲沒有改變。`,
    ),
  unexpected: (cause: string) =>
    text(`Something went wrong: ${cause}`, `出现错误：${cause}`, `發生錯誤：${cause}`),
};

export const winText = {
  solved: text("Solved!", "还原成功！", "還原成功！"),
  watched: text("That is the whole solution", "解法演示完毕", "解法示範完畢"),
  time: text("Time", "用时", "用時"),
  turns: text("Turns", "步数", "步數"),
  helped: text("With help", "借助了帮助", "使用了協助"),
  again: text("Again", "再来一局", "再來一局"),
  review: text("Review", "复盘", "復盤"),
  myTurn: text("Try it myself", "自己试试", "自己試試"),
  whole: text("Whole scrambles", "完整打乱", "完整打亂"),
  short: text("Short games", "简短对局", "簡短對局"),
  none: (size: number) =>
    text(
      `Solve a scrambled ${size}×${size}, and it is listed here.`,
      `还原一个打乱的 ${size}×${size} 魔方，就会记在这里。`,
      `還原一個打亂的 ${size}×${size} 方塊，就會記在這裡。`,
    ),
  wonBefore: text("Counted the first time", "已按第一次还原记录", "已按第一次還原記錄"),
  newBest: (isWhole: boolean) =>
    isWhole
      ? text("A new best!", "新纪录！", "新紀錄！")
      : text("Your best short game!", "简短对局的新纪录！", "簡短對局的新紀錄！"),
  best: (time: string) => text(`Best ${time}`, `最佳 ${time}`, `最佳 ${time}`),
};
