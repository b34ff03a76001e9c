import { type Text, text } from "../../core/language/text";
import { megabytes } from "./large-table";

export const solverText = {
  searching: text("Looking for a solution…", "正在寻找解法…", "正在尋找解法…"),
  bestSoFar: (moves: number): Text =>
    text(
      `${moves} moves so far; looking for fewer…`,
      `目前 ${moves} 步，正在寻找更短的…`,
      `目前 ${moves} 步，正在尋找更短的…`,
    ),
  takeIt: text("Stop and Take It", "停止，就用这个", "停止，就用這個"),
  searchingShorter: text("Looking for a shorter one…", "正在寻找更短的解法…", "正在尋找更短的解法…"),
  noShorter: text("No shorter solution was found.", "没有找到更短的解法。", "沒有找到更短的解法。"),
  trying: (moves: number): Text =>
    text(
      `Trying every way in ${moves} moves…`,
      `正在排查所有 ${moves} 步的走法…`,
      `正在逐一檢查所有 ${moves} 步的走法…`,
    ),
  searchOn: text("Search On", "继续搜索", "繼續搜尋"),
  proven: text("No solution is shorter.", "这已是最短解法。", "這已是最短解法。"),
  fewestIs: (moves: number): Text =>
    text(`The shortest has ${moves}.`, `最少是 ${moves} 步。`, `最少是 ${moves} 步。`),
  showShorter: (moves: number): Text =>
    text(`Show the Solution in ${moves}`, `改看 ${moves} 步的解法`, `改看 ${moves} 步的解法`),
  takeOver: text(
    "Turn the cube yourself to take over.",
    "自己转动魔方即可随时接手。",
    "自己轉動方塊即可隨時接手。",
  ),
  retraceNote: text(
    "Plays your moves and the scramble backwards.",
    "把你的转动和打乱倒着播放。",
    "把你的轉動和打亂倒著播放。",
  ),
  nothingToRetrace: text("There are no moves to retrace.", "没有可以退回的转动。", "沒有可以退回的轉動。"),
  processEnded: text(
    "The solver was ended, perhaps for lack of memory. Please try again.",
    "求解器意外结束，可能是内存不足。请再试一次。",
    "求解器意外結束，可能是記憶體不足。請再試一次。",
  ),

  toPattern: text("To a Pattern", "转成图案", "轉成圖案"),
  patternNote: text(
    "The shortest way from this cube to a pattern.",
    "用最少的步数，把现在的魔方转成一个图案。",
    "用最少的步數，把現在的方塊轉成一個圖案。",
  ),
  patternNeedsSmallCube: text(
    "Open this from a 2×2 or a 3×3.",
    "请在 2×2 或 3×3 魔方上打开。",
    "請在 2×2 或 3×3 方塊上開啟。",
  ),
  patternField: text("Type a cube or moves", "输入状态，或转出它的公式", "輸入狀態，或轉出它的公式"),
  go: text("Go", "开始", "開始"),
  alreadyThere: text(
    "The cube already has this pattern.",
    "魔方已经是这个图案了。",
    "方塊已經是這個圖案了。",
  ),

  speedUp: text("Speed It Up…", "加快搜索…", "加快搜尋…"),
  largeTable: text("Large Table", "加速用的大表", "加速用的大表"),
  tableGain: text(
    "A large table proves the shortest solution several times as fast.",
    "有了大表，证明最短解法能快好几倍。",
    "有了大表，證明最短解法能快好幾倍。",
  ),
  tableInUse: (bytes: number): Text =>
    text(
      `The large table is ready, and speeds up proofs. It takes ${megabytes(bytes)} of disk.`,
      `大表已就绪，会加快证明。它占用 ${megabytes(bytes)} 磁盘空间。`,
      `大表已就緒，會加快證明。它佔用 ${megabytes(bytes)} 磁碟空間。`,
    ),
  tableMade: text("The large table is ready.", "大表已就绪。", "大表已就緒。"),
  folder: (folder: string): Text => text(`Folder: ${folder}`, `文件夹：${folder}`, `資料夾：${folder}`),
  makeTable: text("Make the Large Table", "生成大表", "建立大表"),
  goOnMaking: text("Finish the Large Table", "继续生成大表", "繼續建立大表"),
  stopMaking: text("Stop", "停止", "停止"),
  removeTable: text("Remove It", "删除", "刪除"),
} as const;
