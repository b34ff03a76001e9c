import { plural, type Text, text } from "../../core/language/text";
import type { ChapterId } from "../../core/puzzles/ladder";
import type { Goal } from "../../core/puzzles/puzzle";

const turns = (count: number): string => plural(count, "turn");

export const chapterNames: Readonly<Record<ChapterId, Text>> = {
  first: text("First turns", "初试身手", "初試身手"),
  pocket: text("The little cube", "二阶小魔方", "二階小方塊"),
  patterns: text("Patterns", "拼图案", "拼圖案"),
  face: text("One face", "拼好一面", "拼好一面"),
  twoFaces: text("Two faces only", "只转两面", "只轉兩面"),
  big: text("The big cube", "四阶大魔方", "四階大方塊"),
  halfTurns: text("Half turns", "只转半圈", "只轉半圈"),
  cross: text("The cross", "十字", "十字"),
  memory: text("From memory", "全凭记忆", "全憑記憶"),
  deeper: text("Deeper", "更进一步", "更進一步"),
  pair: text("The first pair", "第一组角棱", "第一組角邊"),
  pocketMaster: text("Small but hard", "小而难", "小而難"),
  bigMaster: text("Big and deep", "大而深", "大而深"),
  medley: text("A bit of everything", "十八般武艺", "十八般武藝"),
  summit: text("The summit", "登峰造极", "登峰造極"),
};

/** `first` is the colour of the face or the cross. */
export function headline(goal: Goal, par: number, first: Text): Text {
  return {
    solved: text(`Solve in ${turns(par)}`, `${par} 步还原`, `${par} 步還原`),
    pattern: text(`Make this in ${turns(par)}`, `${par} 步拼出图案`, `${par} 步拼出圖案`),
    face: text(
      `One ${first.en} face in ${turns(par)}`,
      `${par} 步拼好${first.cn}面`,
      `${par} 步拼好${first.tw}面`,
    ),
    cross: text(
      `The ${first.en} cross in ${turns(par)}`,
      `${par} 步拼好${first.cn}十字`,
      `${par} 步拼好${first.tw}十字`,
    ),
    pair: text(`One pair in ${turns(par)}`, `${par} 步放好一组角棱`, `${par} 步放好一組角邊`),
  }[goal];
}

export const ruleText = {
  face: text("The other colours don’t matter.", "其他颜色不用管。", "其他顏色不用管。"),
  cross: text(
    "Each arm must match the centre beside it.",
    "每条棱的侧面要和中心块同色。",
    "每個邊塊的側面要和中心塊同色。",
  ),
  pair: text(
    "Put the bright corner and edge in their slot, and keep the cross.",
    "把高亮的角块和棱块放进槽位，十字要保持完好。",
    "把醒目的角塊和邊塊放進槽位，十字要保持完好。",
  ),
  faces: ([a, b]: readonly Text[]) =>
    text(
      `Only the faces with the ${a.en} and ${b.en} centres turn.`,
      `只能转中心是${a.cn}和${b.cn}的两个面。`,
      `只能轉中心是${a.tw}和${b.tw}的兩個面。`,
    ),
  halfTurns: text(
    "Half turns only. Two quarters the same way count as one.",
    "只能转半圈。同一层连转两下算一步。",
    "只能轉半圈。同一層連轉兩下算一步。",
  ),
  memory: text(
    "Look well: your first turn hides the colours.",
    "先看清楚：一转动，颜色就会隐藏。",
    "先看清楚：一轉動，顏色就會隱藏。",
  ),
  big: text(
    "Two layers together are one turn. Drag both, or hold Shift.",
    "两层一起转算一步。可以逐层拖动，或按住 Shift 拖动。",
    "兩層一起轉算一步。可以逐層拖曳，或按住 Shift 拖曳。",
  ),
};

export const puzzleText = {
  puzzle: (number: number) => text(`Puzzle ${number}`, `第 ${number} 题`, `第 ${number} 題`),
  goal: text("The goal", "目标", "目標"),
  count: (made: number, par: number) =>
    made > par
      ? text(`${turns(made)}, par ${par}`, `${made} 步（最少 ${par} 步）`, `${made} 步（最少 ${par} 步）`)
      : text(`${made} of ${turns(par)}`, `${made} / ${par} 步`, `${made} / ${par} 步`),
  myCube: text("My cube", "我的魔方", "我的方塊"),
  retry: text("Retry", "重来", "重來"),
  next: text("Next", "下一题", "下一題"),
  skip: text("Another one", "换一题", "換一題"),
  howToTurn: text("Drag a sticker along the arrow.", "沿着箭头拖动色块。", "沿著箭頭拖曳色塊。"),
  noArrow: text(
    "Now without the arrow. Which layer is out of line?",
    "这次没有箭头。哪一层错位了？",
    "這次沒有箭頭。哪一層錯位了？",
  ),
  halfIsOne: text(
    "The same layer twice counts as one turn.",
    "同一层连转两下，只算一步。",
    "同一層連轉兩下，只算一步。",
  ),
  lastFirst: text(
    "Which layer was turned last? Turn that one back first.",
    "哪一层是最后转的？先把它转回去。",
    "哪一層是最後轉的？先把它轉回去。",
  ),
  copyPicture: text(
    "Now make the cube look like the picture.",
    "现在把魔方转成图上的样子。",
    "現在把方塊轉成圖上的樣子。",
  ),
  middleIsTwo: text(
    "Try a middle layer. It counts as two turns.",
    "试试转中间层，它算两步。",
    "試試轉中間層，它算兩步。",
  ),
  noCentres: text(
    "This one has no centres. Look for pairs of one colour.",
    "它没有中心块。找找颜色相同的两格。",
    "它沒有中心塊。找找顏色相同的兩格。",
  ),
  howToLook: text(
    "Drag beside the cube to look around. It is free.",
    "在魔方旁边拖动可以转着看，不计步数。",
    "在方塊旁邊拖曳可以轉著看，不計步數。",
  ),
  finishHalf: text(
    "Turn that layer once more, or back.",
    "把这一层再转一下，或者转回去。",
    "把這一層再轉一下，或者轉回去。",
  ),
  pastPar: text(
    "Not yet. Keep going, or start again for free.",
    "还没完成。可以继续，也可以重来，不扣星。",
    "還沒完成。可以繼續，也可以重來，不扣星。",
  ),
  perfect: text("Perfect!", "完美！", "完美！"),
  solvedIn: (made: number, par: number) =>
    text(
      `Solved in ${made}. It can be done in ${par}.`,
      `用了 ${made} 步，最少只要 ${par} 步。`,
      `用了 ${made} 步，最少只要 ${par} 步。`,
    ),
  chapterDone: text("Chapter complete!", "本章完成！", "本章完成！"),
  watched: text(
    "That is the shortest way. Now you.",
    "这就是最短的解法，轮到你了。",
    "這就是最短的解法，輪到你了。",
  ),
  nearLevel: text("New ones, near your level", "按你的水平出题", "依你的程度出題"),
  extras: (count: number) => text(`${count} solved`, `已完成 ${count} 题`, `已完成 ${count} 題`),
  starsOf: (stars: number, most: number) =>
    text(`${stars} of ${most} stars`, `${most} 颗星中的 ${stars} 颗`, `${most} 顆星中的 ${stars} 顆`),
};

export const hintText = {
  left: (left: number) => text(`${turns(left)} to go.`, `还差 ${left} 步。`, `還差 ${left} 步。`),
  atLeast: (left: number) =>
    text(`At least ${turns(left)} to go.`, `至少还差 ${left} 步。`, `至少還差 ${left} 步。`),
  onTrack: text("Right so far.", "到目前为止都对。", "到目前為止都對。"),
  astray: (number: number, name: string) =>
    text(
      `Turn ${number} (${name}) went astray.`,
      `第 ${number} 步（${name}）走偏了。`,
      `第 ${number} 步（${name}）走偏了。`,
    ),
  whichAstray: text("Where did I go wrong?", "哪一步错了？", "哪一步錯了？"),
  showNext: text("Show the next turn", "看下一步", "看下一步"),
  takeBack: text("Take it back", "退回那里", "退回那裡"),
};

export const dailyText = {
  puzzle: text("Short puzzle", "小谜题", "小謎題"),
  scramble: text("Whole scramble", "完整打乱", "完整打亂"),
  sameForAll: text(
    "Everyone gets this scramble on this date.",
    "这一天，所有人拿到的打乱都一样。",
    "這一天，所有人拿到的打亂都一樣。",
  ),
  noStreak: text(
    "Solve either to start a streak",
    "完成任意一个，开始连续打卡",
    "完成任何一個，開始連續打卡",
  ),
  longest: (days: number) => text(`Longest ${days}`, `最长 ${days} 天`, `最長 ${days} 天`),
  earlier: text("The month before", "上个月", "上個月"),
  later: text("The month after", "下个月", "下個月"),
  solved: text("solved", "已完成", "已完成"),
  copy: text("Copy result", "复制成绩", "複製成績"),
  title: (day: string) =>
    text(`Mofang, the cube of ${day}`, `Mofang 每日魔方 ${day}`, `Mofang 每日方塊 ${day}`),
  puzzleLine: (stars: string, made: number, par: number) =>
    text(
      `Puzzle: ${stars} ${turns(made)}, par ${par}`,
      `谜题：${stars} ${made} 步（最少 ${par} 步）`,
      `謎題：${stars} ${made} 步（最少 ${par} 步）`,
    ),
  scrambleLine: (time: string, made: number) =>
    text(
      `Scramble: ${time}, ${turns(made)}`,
      `完整打乱：${time}，${made} 步`,
      `完整打亂：${time}，${made} 步`,
    ),
  helped: text("(with help)", "（借助了帮助）", "（使用了協助）"),
};
