import { plural, type Text, text } from "../../core/language/text";

export const courseText = {
  learnThe: (cube: Text) =>
    text(`Learn to solve the ${cube.en}`, `学会还原 ${cube.cn}`, `學會還原 ${cube.tw}`),
  start: text("Start", "开始", "開始"),
  twoWays: text("Two ways to learn the 3×3", "学会还原 3×3 的两条路", "學會還原 3×3 的兩條路"),
  startWith: (method: Text) => text(`Start with ${method.en}`, `从${method.cn}开始`, `從${method.tw}開始`),
  canSolveIt: text("Can you solve it already?", "已经会还原了？", "已經會還原了？"),
  getFaster: text("Get faster", "学着提速", "學著加快速度"),
  method: text("Method", "方法", "方法"),
  helpFollows: text(
    "Hints and the cheat sheet follow the method that you choose here.",
    "提示和速查表都按这里选的方法来。",
    "提示和速查表都照這裡選的方法來。",
  ),
  finishesBy: text(
    "The last stage goes by the 3×3 method that you choose here.",
    "最后的阶段按这里选的 3×3 方法来做。",
    "最後的階段照這裡選的 3×3 方法來做。",
  ),
  back: text("Back", "返回", "返回"),
  noneLocked: text("Begin anywhere", "从哪一课开始都行", "從哪一課開始都可以"),
  sheetDoor: {
    name: text("Cheat sheet", "速查表", "速查表"),
    note: text("To print, or to keep open", "可以打印，也可以对着看", "可以列印，也可以對著看"),
  },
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
  turnBoth: text(
    "Make each turn on your cube, and here too.",
    "每一下都在你的魔方上转，也在这里转。",
    "每一下都在你的方塊上轉，也在這裡轉。",
  ),
  hintUndoes: text(
    "Some finished work has come undone. If that was a slip, Hint shows the way back.",
    "拼好的部分有些乱了。如果是转错了，点“提示”就能退回去。",
    "拼好的部分有些亂了。如果是轉錯了，按「提示」就能退回去。",
  ),
  readingPictures: text("How to read the pictures", "图怎么看", "圖怎麼看"),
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
  right: text("That's it.", "对了。", "對了。"),
  doneWithHelp: text("Done, with help.", "靠着提示做完了。", "靠著提示做完了。"),
  aloneForTick: text(
    "Now try one mostly by yourself, to earn the tick.",
    "再来一次，主要靠自己做完，这一课才算过关。",
    "再來一次，主要靠自己做完，這一課才算過關。",
  ),
  wellDone: text("Well done!", "做得好！", "做得好！"),
  solved: text("You solved it!", "你把它还原了！", "你把它還原了！"),
  solvedAlone: text("You solved it all by yourself!", "全靠你自己，还原了！", "全靠你自己，還原了！"),
  again: text("Again", "再来一次", "再來一次"),
  next: text("Next", "下一个", "下一個"),
  startOver: text("Start over", "从头来", "從頭來"),
  skip: text("Skip", "跳过", "跳過"),
};

/** What the marks in a card's picture mean. */
export const markText = {
  grey: text(
    "Grey stickers can be any colour.",
    "灰色的贴纸是什么颜色都行。",
    "灰色的貼紙是什麼顏色都可以。",
  ),
  ring: text(
    "A bright ring marks the piece to watch.",
    "亮圈标出的是要盯着的那一块。",
    "亮圈標出的是要盯著的那一塊。",
  ),
  onStage: text(
    "A thin ring is where it goes. Small stickers don't matter yet.",
    "细圈是它要去的位置。缩小的贴纸先不用管。",
    "細圈是它要去的位置。縮小的貼紙先不用管。",
  ),
  hanging: text(
    "A sticker that hangs outside the picture is on the hidden side next to it.",
    "用虚线挂着的贴纸，其实在看不到的那一面上。",
    "用虛線掛著的貼紙，其實在看不到的那一面上。",
  ),
  flat: text(
    "A flat picture looks down on the top; the thin stickers round it face sideways.",
    "平面图是从正上方看的，四周细长的贴纸是顶层朝外的那一圈。",
    "平面圖是從正上方看的，四周細長的貼紙是頂層朝外的那一圈。",
  ),
  bars: text(
    "The long bars are the colours of the finished sides below.",
    "最外面的长条，是下面拼好的各个侧面的颜色。",
    "最外面的長條，是下面拼好的各個側面的顏色。",
  ),
  tick: text("A tick marks a piece that is home.", "打勾的块已经到家。", "打勾的塊已經到家。"),
};

export const ownCubeText = {
  title: text("My own cube", "用我的魔方", "用我的方塊"),
  whereItStands: text(
    "Scan it, and go on from there",
    "扫描一下，从现在这步学起",
    "掃描一下，從現在這步學起",
  ),
  scan: {
    name: text("Scan it", "扫描它", "掃描它"),
    note: text(
      "As it is now, by camera, photos or painting. You then do this step on it.",
      "不管它现在什么样，用摄像头、照片或涂色输入，再在它上面做这一步。",
      "不管它現在什麼樣，用相機、照片或塗色輸入，再在它上面做這一步。",
    ),
  },
  setUp: {
    name: text("Set it up", "把它摆成这样", "把它擺成這樣"),
    note: text(
      "If yours is solved: some turns make it just like the cube on the screen.",
      "如果它是还原好的：照着转一串，就和屏幕上的一模一样。",
      "如果它是還原好的：照著轉一串，就和螢幕上的一模一樣。",
    ),
  },
  asLeft: {
    name: text("Go on with it", "接着上次的来", "接著上次的來"),
    note: text(
      "If you have not turned it since the last time.",
      "如果上次之后没再转过它。",
      "如果上次之後沒再轉過它。",
    ),
  },
  onScreen: text("Stay with the cube on the screen", "还是用屏幕上的魔方", "還是用螢幕上的方塊"),
  toLesson: text("Take it to the lesson", "带它去上课", "帶它去上課"),
  makeThese: (top: Text, front: Text) =>
    text(
      `Hold your solved cube with ${top.en} on top and ${front.en} in front, and make these turns.`,
      `拿起还原好的魔方，${top.cn}朝上，${front.cn}朝前，照着转。`,
      `拿起還原好的方塊，${top.tw}朝上，${front.tw}朝前，照著轉。`,
    ),
  looksSo: text("Mine looks like this", "我的已经是这样了", "我的已經是這樣了"),
  lookLikeThis: text(
    "Yours should now look like this.",
    "你的魔方现在应该是这样。",
    "你的方塊現在應該是這樣。",
  ),
  ticksCount: text("Ticked pieces are home.", "打勾的块已经到家。", "打勾的塊已經到家。"),
  goOn: text("Go on with my cube", "用我的魔方继续", "用我的方塊繼續"),
};

export const firstSolveText = {
  title: (size: number) =>
    text(
      `You can solve the ${size}×${size}!`,
      `你会还原 ${size}×${size} 了！`,
      `你會還原 ${size}×${size} 了！`,
    ),
  byYourself: (turns: number) =>
    text(
      `From scrambled to solved in ${plural(turns, "turn")}, and every one was yours.`,
      `从打乱到还原一共 ${turns} 下，每一下都是你自己转的。`,
      `從打亂到還原一共 ${turns} 下，每一下都是你自己轉的。`,
    ),
  nextGoal: text("Your next goal", "下一个目标", "下一個目標"),
  timeIt: {
    name: text("Set your first time", "留下第一个成绩", "留下第一個成績"),
    note: text(
      "Solve one against the clock, and then beat it.",
      "计时还原一次，然后超过它。",
      "計時還原一次，然後超越它。",
    ),
  },
  getFaster: {
    name: text("Get faster", "学着提速", "學著加快速度"),
    note: text(
      "The speedcubers' method, one small thing at a time.",
      "速拧选手的方法，每次只学一点。",
      "速解選手的方法，每次只學一點。",
    ),
  },
  bigger: (size: number) => ({
    name: text(`Learn the ${size}×${size}`, `学 ${size}×${size}`, `學 ${size}×${size}`),
    note: text("It builds on what you know.", "刚学会的都用得上。", "剛學會的都用得上。"),
  }),
};

export const sheetText = {
  title: (size: number) =>
    text(`How to solve the ${size}×${size}`, `${size}×${size} 还原速查表`, `${size}×${size} 還原速查表`),
  notation: text(
    "A letter turns that layer along its arrow. ' turns it the other way, and 2 half-way round.",
    "一个字母，就是顺着箭头转那一层。加 ' 是反着转，加 2 是转半圈。",
    "一個字母，就是順著箭頭轉那一層。加 ' 是反著轉，加 2 是轉半圈。",
  ),
  holdAsShown: text(
    "Make your cube look like a picture, turn as it says, and look again. Skip a step that is already done.",
    "把魔方拿成图里的样子，照着转，再看下一张。已经完成的步骤直接跳过。",
    "把方塊拿成圖裡的樣子，照著轉，再看下一張。已經完成的步驟直接跳過。",
  ),
  withWords: text("With the words", "附上说明", "附上說明"),
  goal: text("Goal:", "目标：", "目標："),
  innerLayers: text(
    "A w takes two layers together; a number in front, as in 2R, means that layer alone, counted from that side.",
    "带 w 是两层一起转；前面带数字，比如 2R，是只转从那一面数起的那一层。",
    "帶 w 是兩層一起轉；前面帶數字，例如 2R，是只轉從那一面數起的那一層。",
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
