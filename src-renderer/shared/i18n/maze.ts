import { plural, type Text, text } from "../../core/language/text";
import type { EndsVerdict } from "../../core/maze/ends";
import type { Search } from "../../core/maze/solve";
import type { NoMaze } from "../../core/maze/survey";

const count = (value: number): string => value.toLocaleString("en");

export const pictureCauses = {
  notAPicture: text(
    "it is not a PNG, JPEG, GIF, BMP or WebP picture",
    "它不是 PNG、JPEG、GIF、BMP 或 WebP 图片",
    "它不是 PNG、JPEG、GIF、BMP 或 WebP 圖片",
  ),
  tooManyPixels: (width: number, height: number, megapixels: number) =>
    text(
      `at ${width} × ${height} pixels it is too large (the limit is ${megapixels} megapixels)`,
      `图片太大，有 ${width} × ${height} 像素（上限为 ${megapixels * 100} 万像素）`,
      `圖片太大，有 ${width} × ${height} 像素（上限為 ${megapixels * 100} 萬像素）`,
    ),
  tooLong: (width: number, height: number, side: number) =>
    text(
      `at ${width} × ${height} pixels it is too long (the limit is ${count(side)} a side)`,
      `图片太长，有 ${width} × ${height} 像素（每边上限为 ${side}）`,
      `圖片太長，有 ${width} × ${height} 像素（每邊上限為 ${side}）`,
    ),
};

export const windowText = {
  title: text("Maze", "迷宫", "迷宮"),
  pictures: text("Pictures", "图片", "圖片"),
  open: text("Open picture", "打开图片", "開啟圖片"),
  play: text("Play a maze", "玩迷宫", "玩迷宮"),
  export: text("Export PNG", "导出 PNG", "匯出 PNG"),
  welcome: text("Find the way through any maze", "为任何迷宫找到出路", "為任何迷宮找到出路"),
  invitation: text(
    "Drop a picture here, paste one, or open a file.",
    "把图片拖到这里、粘贴图片，或打开文件。",
    "把圖片拖到這裡、貼上圖片，或開啟檔案。",
  ),
  formats: (megapixels: number) =>
    text(
      `PNG, JPEG, GIF, BMP or WebP, up to ${megapixels} megapixels`,
      `PNG、JPEG、GIF、BMP 或 WebP，最多 ${megapixels * 100} 万像素`,
      `PNG、JPEG、GIF、BMP 或 WebP，最多 ${megapixels * 100} 萬像素`,
    ),
  stage: text(
    "The maze. Arrow keys move the view; plus and minus zoom.",
    "迷宫。方向键移动视图，加号和减号缩放。",
    "迷宮。方向鍵移動畫面，加號和減號縮放。",
  ),
  playStage: text(
    "The maze. Arrow keys walk, and with Shift run to the next junction; plus and minus zoom.",
    "迷宫。方向键行走，按住 Shift 跑到下一个岔口，加号和减号缩放。",
    "迷宮。方向鍵行走，按住 Shift 跑到下一個岔口，加號和減號縮放。",
  ),
  zoomIn: text("Zoom in", "放大", "放大"),
  zoomOut: text("Zoom out", "缩小", "縮小"),
  fit: text("Fit to window", "适合窗口", "符合視窗"),
  cancel: text("Cancel", "取消", "取消"),
  dismiss: text("Dismiss", "关闭", "關閉"),
};

export const notices = {
  cancelled: text("Cancelled.", "已取消。", "已取消。"),
  nothingToPaste: text("There is no picture on the clipboard.", "剪贴板里没有图片。", "剪貼簿裡沒有圖片。"),
  nothingDropped: text(
    "That is not a file. Save the picture first, or copy and paste it.",
    "拖入的不是文件。请先保存图片，或复制后粘贴。",
    "拖入的不是檔案。請先儲存圖片，或複製後貼上。",
  ),
  nothingToExport: text(
    "There is no route to export yet.",
    "还没有可以导出的路线。",
    "還沒有可以匯出的路線。",
  ),
  failed: (cause: string) =>
    text(`The maze could not be worked on: ${cause}`, `无法处理迷宫：${cause}`, `無法處理迷宮：${cause}`),
};

export const stageNames = {
  picture: text("Reading the picture…", "正在读取图片…", "正在讀取圖片…"),
  walls: text("Finding the walls…", "正在识别墙壁…", "正在辨識牆壁…"),
  ends: text("Looking for the ends…", "正在寻找出入口…", "正在尋找出入口…"),
  corridors: text("Tracing the corridors…", "正在描绘通道…", "正在描繪通道…"),
  route: text("Searching…", "正在搜索…", "正在搜尋…"),
  export: text("Drawing the picture…", "正在绘制图片…", "正在繪製圖片…"),
};

export const noMazeCauses: Readonly<Record<NoMaze["fault"], Text>> = {
  blank: text(
    "The picture is blank, or too faint to tell walls from floor.",
    "图片是空白的，或者太淡，分不清墙壁和地面。",
    "圖片是空白的，或者太淡，分不清牆壁和地面。",
  ),
  "no-walls": text(
    "It has only small marks, and no line long enough to be a wall.",
    "图中只有细小的痕迹，没有长得像墙壁的线条。",
    "圖中只有細小的痕跡，沒有夠長、像牆壁的線條。",
  ),
  "no-corridors": text(
    "Its shapes enclose no corridors.",
    "图中的形状没有围出通道。",
    "圖中的形狀沒有圍出通道。",
  ),
  "not-a-drawing": text(
    "It has shading instead of clear lines.",
    "图中是深浅变化，而不是清晰的线条。",
    "圖中是深淺變化，而不是清晰的線條。",
  ),
};

export const statusText = {
  noMaze: text("No maze found", "没有找到迷宫", "沒有找到迷宮"),
  insist: text(
    "If it is a maze, click its entrance.",
    "如果它确实是迷宫，请点击入口。",
    "如果它確實是迷宮，請點選入口。",
  ),
  marked: text(
    "The two coloured marks are the ends.",
    "两个彩色标记就是起点和终点。",
    "兩個彩色標記就是起點和終點。",
  ),
  marksGuessed: text(
    "The marks in the maze were taken for its ends.",
    "已把迷宫里的标记当作起点或终点。",
    "已把迷宮裡的標記當作起點或終點。",
  ),
  solved: text("Solved", "已找到路线", "已找到路線"),
  dragPins: text(
    "Drag either pin to try other ends.",
    "拖动图钉可以换一个起点或终点。",
    "拖曳圖釘可以換一個起點或終點。",
  ),
  possible: text("A possible route", "可能的路线", "可能的路線"),
  checkWalls: text(
    "The lines are hard to make out, so check what was taken for wall.",
    "线条不太清楚，请检查识别出的墙壁。",
    "線條不太清楚，請檢查辨識出的牆壁。",
  ),
  noRoute: text("No route", "没有路线", "沒有路線"),
  walledOff: text(
    "Walls part the entrance from the exit. Drag a pin, click new ends, or check what was taken for wall.",
    "入口和出口被墙壁隔开了。请拖动图钉、重新点击出入口，或检查识别出的墙壁。",
    "入口和出口被牆壁隔開了。請拖曳圖釘、重新點選出入口，或檢查辨識出的牆壁。",
  ),
  unclear: text("The ends are unclear", "出入口不明确", "出入口不明確"),
  guess: text("The ends are a guess", "出入口是猜测的", "出入口是猜測的"),
  roomGuessed: text(
    "There is one opening, so the widest room was taken for the goal.",
    "只有一个开口，所以把最宽的房间当作终点。",
    "只有一個開口，所以把最寬的房間當作終點。",
  ),
  openings: (openings: number) =>
    openings === 0
      ? text("The outer wall has no opening.", "外墙没有开口。", "外牆沒有開口。")
      : text(
          `The outer wall has ${plural(openings, "opening")}.`,
          `外墙有 ${openings} 个开口。`,
          `外牆有 ${openings} 個開口。`,
        ),
  correctGuess: text(
    "If the pins are wrong, click the entrance and then the exit.",
    "如果图钉不对，请先点击入口，再点击出口。",
    "如果圖釘不對，請先點選入口，再點選出口。",
  ),
  choosing: text("Choose the ends", "选择出入口", "選擇出入口"),
};

export function whyUnclear(verdict: EndsVerdict): Text {
  if (verdict.kind === "guessed-room") return statusText.roomGuessed;
  if (verdict.kind === "guessed-marks") return statusText.marksGuessed;
  return statusText.openings("openings" in verdict ? verdict.openings : 1);
}

export const endText = {
  entrance: {
    name: text("Entrance", "入口", "入口"),
    click: text("Click the entrance.", "请点击入口。", "請點選入口。"),
    place: text("Place the entrance", "放置入口", "放置入口"),
  },
  exit: {
    name: text("Exit", "出口", "出口"),
    click: text("Click the exit.", "请点击出口。", "請點選出口。"),
    place: text("Place the exit", "放置出口", "放置出口"),
  },
  howToMove: text(
    "Drag it, or move it with the arrow keys; Shift goes faster.",
    "可拖动，或用方向键移动；按住 Shift 更快。",
    "可拖曳，或用方向鍵移動；按住 Shift 更快。",
  ),
  choose: text("Choose ends", "重选出入口", "重選出入口"),
  swap: text("Swap", "对调", "對調"),
  findAgain: text("Find the ends again", "重新自动寻找出入口", "重新自動尋找出入口"),
};

export const searchNames: Readonly<Record<Search, Text>> = {
  shortest: text("Shortest", "最短路线", "最短路線"),
  classic: text("Classic search", "经典搜索", "經典搜尋"),
};

export const routeText = {
  heading: text("Route", "路线", "路線"),
  length: (pixels: number) => text(`${count(pixels)} px`, `${count(pixels)} 像素`, `${count(pixels)} 像素`),
  watch: text("Watch the classic search", "观看经典搜索", "觀看經典搜尋"),
  watching: text("The classic search", "经典搜索", "經典搜尋"),
  method: text(
    "At each junction it tries east, south, west, north. Amber is where it backed up.",
    "每到岔口依次尝试东、南、西、北。琥珀色是它退回的地方。",
    "每到岔口依序嘗試東、南、西、北。琥珀色是它退回的地方。",
  ),
  pause: text("Pause", "暂停", "暫停"),
  resume: text("Go on", "继续", "繼續"),
  finish: text("Skip to the end", "跳到结尾", "跳到結尾"),
  speed: text("Speed", "速度", "速度"),
};

export const wallText = {
  heading: text("Walls", "墙壁", "牆壁"),
  show: text("Show what was taken for wall", "显示识别出的墙壁", "顯示辨識出的牆壁"),
  shade: text("Colour", "颜色", "顏色"),
  auto: text("Automatic", "自动", "自動"),
  dark: text("Dark", "深色", "深色"),
  light: text("Light", "浅色", "淺色"),
  sensitivity: text("Sensitivity", "灵敏度", "靈敏度"),
  sealCracks: text("Close small cracks", "封住细小的裂缝", "封住細小的裂縫"),
};

export const playText = {
  walk: text("Find the way out", "走出迷宫", "走出迷宮"),
  goal: text("Take the blue dot to the flag.", "把蓝色圆点带到旗子那里。", "把藍色圓點帶到旗子那裡。"),
  howToPlay: text("How to play", "玩法", "玩法"),
  oneStep: text("One step", "走一步", "走一步"),
  toJunction: text("Run to the next junction", "跑到下一个岔口", "跑到下一個岔口"),
  byPointer: text("Drag the dot, or click along a corridor", "拖动圆点，或点击通道", "拖曳圓點，或點選通道"),
  arrows: text("Arrow", "方向键", "方向鍵"),
  pointer: text("Pointer", "鼠标或手指", "滑鼠或手指"),
  steps: (steps: number) =>
    text(`${plural(steps, "step")} so far.`, `已走 ${steps} 步。`, `已走 ${steps} 步。`),
  out: text("You are out!", "你走出来了！", "你走出來了！"),
  took: (steps: number) =>
    text(`It took ${plural(steps, "step")}.`, `一共走了 ${steps} 步。`, `一共走了 ${steps} 步。`),
  levels: text("Levels", "关卡", "關卡"),
  level: (level: number) => text(`Level ${level}`, `第 ${level} 关`, `第 ${level} 關`),
  nextLevel: text("Next level", "下一关", "下一關"),
  par: (steps: number) => text(`Par ${steps}`, `最少 ${steps} 步`, `最少 ${steps} 步`),
  best: (time: string) => text(`Best ${time}`, `最佳 ${time}`, `最佳 ${time}`),
  stars: (stars: number) => text(plural(stars, "star"), `${stars} 颗星`, `${stars} 顆星`),
  hint: text("Route from here", "从这里的路线", "從這裡的路線"),
  restart: text("Start over", "重新开始", "重新開始"),
  heading: text("This maze", "这个迷宫", "這個迷宮"),
  size: text("Size", "大小", "大小"),
  seed: text("Seed", "种子", "種子"),
  loops: text("With loops", "带环路", "帶環路"),
  another: text("Another maze", "换一个迷宫", "換一個迷宮"),
  outOfRange: (name: Text, least: number, most: number) =>
    text(
      `${name.en} must be a whole number from ${least} to ${count(most)}.`,
      `${name.cn}必须是 ${least} 到 ${most} 之间的整数。`,
      `${name.tw}必須是 ${least} 到 ${most} 之間的整數。`,
    ),
};
