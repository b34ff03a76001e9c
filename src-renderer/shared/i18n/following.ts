import { plural, type Text, text } from "../../core/language/text";

export const followText = {
  title: text("Follow along", "跟着转", "跟著轉"),
  holdIt: text("Hold your cube like this", "照图拿好魔方", "照圖拿好方塊"),
  byCentres: (front: Text, top: Text) =>
    text(
      `The ${front.en} centre faces you, with ${top.en} on top.`,
      `${front.cn}中心块朝向自己，${top.cn}中心块朝上。`,
      `${front.tw}中心塊朝向自己，${top.tw}中心塊朝上。`,
    ),
  byCorner: (corner: Text, front: Text, top: Text) =>
    text(
      `The ${corner.en} is at the top right, its ${front.en} side facing you and ${top.en} on top.`,
      `${corner.cn}在右上角，${front.cn}朝向自己，${top.cn}朝上。`,
      `${corner.tw}在右上角，${front.tw}朝向自己，${top.tw}朝上。`,
    ),
  keepGrip: text(
    "Keep it that way round unless a move says otherwise.",
    "除非提示整个转动，请一直保持这个方向。",
    "除非提示整顆轉動，請一直保持這個方向。",
  ),
  inFront: (colour: Text) => text(`${colour.en} in front`, `${colour.cn}朝前`, `${colour.tw}朝前`),
  onTop: (colour: Text) => text(`${colour.en} on top`, `${colour.cn}朝上`, `${colour.tw}朝上`),
  centres: text("Centres", "中心块", "中心塊"),
  centresAfter: text("Centres afterwards", "转完后的中心块", "轉完後的中心塊"),
  corner: text("Top right corner now", "现在的右上角块", "現在的右上角塊"),
  cornerAfter: text("Top right corner afterwards", "转完后的右上角块", "轉完後的右上角塊"),
  sideOf: (colour: Text) =>
    text(`the side with the ${colour.en} centre`, `${colour.cn}中心块那一面`, `${colour.tw}中心塊那一面`),
  together: text("Turn these layers together.", "这几层一起转。", "這幾層一起轉。"),
  inside: text("The layers on both sides stay still.", "两侧的层都不动。", "兩側的層都不動。"),
  noLayer: text("No layer turns.", "不转动任何一层。", "不轉動任何一層。"),
  toGo: (count: number) => text(`${plural(count, "move")} to go`, `还要转 ${count} 步`, `還要轉 ${count} 步`),
  searching: text("Looking for a shorter way…", "正在寻找更短的解法…", "正在尋找更短的解法…"),
  start: text("Start", "开始", "開始"),
  learnInstead: text("Learn the method instead", "我想边转边学", "我想邊轉邊學"),
  quickestInstead: text("Quickest instead", "改用最快解法", "改用最快解法"),
  moveOf: (number: number, count: number) =>
    text(`Move ${number} of ${count}`, `第 ${number} 步，共 ${count} 步`, `第 ${number} 步，共 ${count} 步`),
  takingBack: (count: number) =>
    text(
      `${plural(count, "move")} back to the lesson`,
      `再转 ${count} 步就回到教学`,
      `再轉 ${count} 步就回到教學`,
    ),
  why: text("Why it works", "为什么这样转", "為什麼這樣轉"),
  next: text("Next", "下一步", "下一步"),
  nextKeys: text("Space, → or a click goes on", "按空格、→ 或点击继续", "按空白鍵、→ 或點一下繼續"),
  pauseKeys: text("Space pauses", "按空格暂停", "按空白鍵暫停"),
  play: text("Play", "自动播放", "自動播放"),
  pause: text("Pause", "暂停", "暫停"),
  pace: text("Pace", "节奏", "節奏"),
  seconds: (seconds: number) => text(`${seconds} s a move`, `每步 ${seconds} 秒`, `每步 ${seconds} 秒`),
  different: text("Mine looks different", "和我的不一样", "和我的不一樣"),
  leave: text("Leave for now", "先离开", "先離開"),
  solved: text("Solved!", "还原了！", "還原了！"),
  solvedNote: text(
    "If yours is not, Mofang can work out what happened.",
    "如果你的还没还原，Mofang 可以找出是哪一步出了错。",
    "如果你的還沒還原，Mofang 可以找出是哪一步出了錯。",
  ),
  another: text("Solve another cube", "再还原一个", "再還原一顆"),
};
