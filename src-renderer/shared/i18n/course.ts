import { plural, type Text, text } from "../../core/language/text";

export const courseText = {
  learnThe: (cube: Text) =>
    text(`Learn to solve the ${cube.en}`, `学会还原 ${cube.cn}`, `學會還原 ${cube.tw}`),
  start: text("Start", "开始", "開始"),
  goOn: text("Continue", "继续", "繼續"),
  nextUp: text("Next up", "下一课", "下一課"),
  firstUp: text("Your first lesson", "第一课", "第一課"),
  finished: (done: number, all: number) =>
    text(`${done} of ${all} lessons done`, `已完成 ${done} / ${all} 课`, `已完成 ${done} / ${all} 課`),
  allDone: text("You have finished every lesson!", "所有的课都学完了！", "所有的課都學完了！"),
  solveAnother: text("Solve another", "再还原一个", "再還原一顆"),
  welcomeBack: text("Welcome back!", "欢迎回来！", "歡迎回來！"),
  reviewDue: (count: number) =>
    text(
      `Warm up with ${plural(count, "case")} that you have met before.`,
      `先花几分钟，复习 ${count} 种学过的情况。`,
      `先花幾分鐘，複習 ${count} 種學過的情況。`,
    ),
  review: text("Review", "复习", "複習"),
  skipReview: text("Skip to the lesson", "直接上课", "直接上課"),
  shaky: text("needs practice", "还要多练", "還要多練"),
  allLessons: text("All lessons", "全部课程", "全部課程"),
  taskOf: (index: number, count: number) =>
    text(`Task ${index} of ${count}`, `第 ${index} 题，共 ${count} 题`, `第 ${index} 題，共 ${count} 題`),
  withHelp: text("Follow the arrows.", "跟着魔方上的箭头转。", "跟著方塊上的箭頭轉。"),
  withoutHelp: text("Now you, with just the card.", "现在只看卡片，自己来。", "現在只看卡片，自己來。"),
  byHeart: text("Do you remember what to do here?", "还记得这种情况怎么做吗？", "還記得這種情況怎麼做嗎？"),
  hintHasCard: text(
    "If not, Hint shows the card.",
    "想不起来就点“提示”，看看卡片。",
    "想不起來就按「提示」，看看卡片。",
  ),
  alone: text(
    "Solve it all by yourself. Take your time.",
    "这回全靠你自己，慢慢来。",
    "這次全靠你自己，慢慢來。",
  ),
  howToHold: text(
    "Drag beside the cube to turn all of it.",
    "在魔方旁边拖动，就能转动整个魔方。",
    "在方塊旁邊拖曳，就能轉動整顆方塊。",
  ),
  goal: text("Goal", "目标", "目標"),
  cards: text("The cards", "卡片", "卡片"),
  byKeys: text(
    "Or choose with the left and right arrow keys, and press Enter.",
    "也可以用左右方向键选，再按回车。",
    "也可以用左右方向鍵選，再按 Enter。",
  ),
  showMe: text("Show me", "告诉我", "告訴我"),
  thatIs: (piece: Text) =>
    text(`That is the ${piece.en}. Try another.`, `这是${piece.cn}，再找找。`, `這是${piece.tw}，再找找。`),
  otherSticker: text(
    "That is the piece. Try another of its stickers.",
    "就是这一块，换它的另一个色块试试。",
    "就是這一塊，換它的另一個色塊試試。",
  ),
  centre: (colour: Text) => text(`${colour.en} centre`, `${colour.cn}中心块`, `${colour.tw}中心塊`),
  takenBack: text("It has been turned back for you.", "已经帮你转回去了。", "已經幫你轉回去了。"),
  readItOnce: text(
    "Learn it by heart. First once more from the letters.",
    "把它背下来。先看着字母再做一遍。",
    "把它背起來。先看著字母再做一次。",
  ),
  nowFromMemory: text("Now from memory.", "现在凭记忆做。", "現在憑記憶做。"),
  onceMore: text("And once more.", "再来一遍。", "再來一次。"),
  finishByLetters: text(
    "Finish it from the letters, and then go again.",
    "看着字母做完，再来一遍。",
    "看著字母做完，再來一次。",
  ),
  knownByHeart: text("You know it by heart.", "你已经背下来了。", "你已經背起來了。"),
  wellDone: text("Well done!", "做得好！", "做得好！"),
  solved: text("You solved it!", "你把它还原了！", "你把它還原了！"),
  solvedAlone: text("You solved it all by yourself!", "全靠你自己，还原了！", "全靠你自己，還原了！"),
  lookLikeThis: text(
    "With a real cube: yours should now look like this.",
    "手里有魔方的话，它现在应该是这样。",
    "手上有方塊的話，它現在應該是這樣。",
  ),
  greyIsAny: text(
    "Grey stickers can be any colour.",
    "灰色的贴纸是什么颜色都行。",
    "灰色的貼紙是什麼顏色都可以。",
  ),
  ticksCount: text(
    "Ticked pieces are home; yours may face other ways.",
    "打勾的块已经到家，朝向可以不一样。",
    "打勾的塊已經到家，朝向可以不一樣。",
  ),
  again: text("Again", "再来一次", "再來一次"),
  next: text("Next", "下一个", "下一個"),
  nowAlone: text("Now alone", "自己试试", "自己試試"),
  startOver: text("Start over", "从头来", "從頭來"),
  skip: text("Skip", "跳过", "跳過"),
};

export const sheetText = {
  title: (size: number) =>
    text(`How to solve the ${size}×${size}`, `${size}×${size} 还原速查表`, `${size}×${size} 還原速查表`),
  notation: text(
    "A letter turns that layer a quarter turn clockwise, as if you faced it: Right, Left, Up, Down, Front. ' turns it the other way, and 2 half-way round. Grey stickers can be any colour. Skip a step that is already done.",
    "字母表示正对那一层顺时针转一下：R 右、L 左、U 上、D 下、F 前。加 ' 是反着转，加 2 是转半圈。灰色的贴纸是什么颜色都行。已经完成的步骤直接跳过。",
    "字母表示正對那一層順時針轉一下：R 右、L 左、U 上、D 下、F 前。加 ' 是反著轉，加 2 是轉半圈。灰色的貼紙是什麼顏色都可以。已經完成的步驟直接跳過。",
  ),
  pictures: text(
    "A hanging sticker is on a hidden side. Flat pictures look down on the top; bars are the side colours. A tick means home.",
    "用虚线挂着的贴纸，在看不到的那一面上。平面图是从正上方看的，四周的色条是下面各侧面的颜色。打勾表示已经到家。",
    "用虛線掛著的貼紙，在看不到的那一面上。平面圖是從正上方看的，四周的色條是下面各側面的顏色。打勾表示已經到家。",
  ),
  keepIt: text("Keep it there.", "之后只左右转，不要上下翻。", "之後只左右轉，不要上下翻。"),
  slices: text(
    "The slice M turns like L, and E like D.",
    "中间层 M 和 L 同向，E 和 D 同向。",
    "中間層 M 和 L 同向，E 和 D 同向。",
  ),
  innerLayers: text(
    "B is the back. A w takes two layers together; a number in front, as in 2R, means that layer alone, counted from that side.",
    "B 是后层。带 w 是两层一起转；前面带数字，比如 2R，是只转从那一面数起的那一层。",
    "B 是後層。帶 w 是兩層一起轉；前面帶數字，例如 2R，是只轉從那一面數起的那一層。",
  ),
  asOnThree: text("Solve everything else as on the 3×3.", "其余的都和 3×3 一样。", "其餘的都和 3×3 一樣。"),
  print: text("Print…", "打印…", "列印…"),
  save: text("Save as PDF…", "另存为 PDF…", "另存為 PDF…"),
  cannotPrint: (cause: string) =>
    text(
      `The sheet could not be printed (${cause}). You can save it as a PDF instead.`,
      `无法打印（${cause}）。可以另存为 PDF。`,
      `無法列印（${cause}）。可以另存為 PDF。`,
    ),
};
