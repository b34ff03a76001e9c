import { plural, type Text, text, verbatim } from "../../core/language/text";
import type { Way } from "../../core/review/better-way";
import type { SolveMethod } from "../../core/review/recognition/recognise";

/** Short enough for a table. The seven steps have the tutor's names. */
export const reviewStepNames: Readonly<Partial<Record<string, Text>>> = {
  cross: text("Cross", "十字", "十字"),
  f2l: verbatim("F2L"),
  oll: verbatim("OLL"),
  pll: verbatim("PLL"),
  corners: text("First corners", "底层角块", "底層角塊"),
  middle: text("Middle layer", "中层", "中層"),
  "top-cross": text("Top cross", "顶面十字", "頂面十字"),
  "top-face": text("Top face", "顶面", "頂面"),
  "top-corners": text("Top corners", "顶层角块", "頂層角塊"),
  "top-edges": text("Top edges", "顶层棱块", "頂層邊塊"),
  "first-block": text("First block", "第一桥", "第一橋"),
  "second-block": text("Second block", "第二桥", "第二橋"),
  cmll: verbatim("CMLL"),
  lse: text("Last six edges", "六棱", "六邊"),
  eo: text("EO and line", "棱块色向", "邊塊方向"),
  centres: text("Centres", "中心", "中心"),
  edges: text("Edges", "并棱", "組邊"),
  "3x3-stage": text("3×3 stage", "三阶阶段", "三階階段"),
  "whole-solve": text("Whole solve", "全程", "全程"),
};

export function pairName(number: number): Text {
  return text(`${["1st", "2nd", "3rd", "4th"][number - 1]} pair`, `第 ${number} 组`, `第 ${number} 組`);
}

/** An x for each pair that came with it. */
export function xCrossName(pairs: number): Text {
  return verbatim(`${"X".repeat(pairs)}-cross`);
}

export const methodNames: Readonly<Record<SolveMethod, Text>> = {
  cfop: verbatim("CFOP"),
  layers: text("Layers", "层先法", "層先法"),
  seven: text("Seven steps", "七步法", "七步法"),
  roux: text("Roux", "桥式", "橋式"),
  zz: verbatim("ZZ"),
  reduction: text("Reduction", "降阶法", "降階法"),
  other: text("Another method", "其他解法", "其他解法"),
};

const turns = (count: number): Text => text(plural(count, "turn"), `${count} 步`, `${count} 步`);

const wayNames: Readonly<Record<Way["by"], Text>> = {
  cross: text("Shortest cross", "最短十字", "最短十字"),
  "x-cross": text("Shortest x-cross", "最短 X-cross", "最短 X-cross"),
  pair: text("Shortest pair", "最短的一组", "最短的一組"),
  algorithm: text("Its algorithm", "这种情况的公式", "這種情況的公式"),
  tutor: text("The tutor's way", "教练的做法", "教練的做法"),
};

export const reviewText = {
  title: text("Review", "复盘", "復盤"),
  method: text("Method: correct it if it is wrong", "解法：认错了可以改", "解法：認錯了可以改"),
  startingWith: (colour: Text) => text(`on ${colour.en}`, `${colour.cn}底`, `${colour.tw}底`),
  unfinished: text("not finished", "未完成", "未完成"),
  turns,
  step: text("Step", "步骤", "步驟"),
  time: text("Time", "用时", "用時"),
  recognition: text("Recognition", "观察", "觀察"),
  execution: text("Execution", "执行", "執行"),
  turnsHeading: text("Turns", "步数", "步數"),
  total: text("Total", "合计", "合計"),
  inspection: text("inspection", "观察", "觀察"),
  scramble: text("Scramble", "打乱", "打亂"),
  skip: text("skip", "跳过", "跳過"),
  included: text("included", "已包含", "已包含"),
  skipped: text("Skipped: there was nothing to do.", "跳过了这一步。", "跳過了這一步。"),
  cameWith: text("It came with the step before.", "和上一步一起完成了。", "和上一步一起完成了。"),
  inOtherSlot: text("A piece was in another slot", "有一块在别的槽里", "有一塊在別的槽裡"),
  rotations: (count: number) => text(plural(count, "rotation"), `转体 ${count} 次`, `轉體 ${count} 次`),
  looks: (count: number) =>
    count === 2
      ? text("Two looks", "分两步做", "分兩段做")
      : text(`${count} looks`, `分 ${count} 步做`, `分 ${count} 段做`),
  oneWouldDo: (left: string) =>
    text(
      `The first algorithm left ${left}. One would do.`,
      `第一个公式之后还剩 ${left}，其实一个公式就够。`,
      `第一個公式之後還剩 ${left}，其實一個公式就夠。`,
    ),
  wrongAlgorithm: text("Wrong algorithm", "用错公式", "用錯公式"),
  madeFor: (other: string, left: string) =>
    text(
      `You made the one for ${other}, which left ${left}.`,
      `你做的是 ${other} 的公式，结果变成了 ${left}。`,
      `你做的是 ${other} 的公式，結果變成了 ${left}。`,
    ),
  fromWrongSide: (left: string) =>
    text(
      `You began it from the wrong side, which left ${left}.`,
      `起手方向不对，结果变成了 ${left}。`,
      `起手方向不對，結果變成了 ${left}。`,
    ),
  itLeft: (left: string) => text(`It left ${left}.`, `结果变成了 ${left}。`, `結果變成了 ${left}。`),
  timeline: text("The solve's timeline", "还原过程时间轴", "還原過程時間軸"),
  way: (by: Way["by"], count: number) =>
    text(
      `${wayNames[by].en}: ${turns(count).en}`,
      `${wayNames[by].cn}：${count} 步`,
      `${wayNames[by].tw}：${count} 步`,
    ),
  fewer: (count: number) => text(`${count} fewer`, `少 ${count} 步`, `少 ${count} 步`),
  tryAgain: text("Try Again", "再试一次", "再試一次"),
  drill: text("Drill It", "专项练习", "專項練習"),
  back: text("Back to the Review", "返回复盘", "返回復盤"),
  findings: text("Where time went", "时间花在哪里", "時間花在哪裡"),
  noFindings: text(
    "No long pause, and no wasted turn.",
    "没有长停顿，也没有多余的转动。",
    "沒有長停頓，也沒有多餘的轉動。",
  ),
  noWaste: text("No wasted turn.", "没有多余的转动。", "沒有多餘的轉動。"),
  pauseOf: (seconds: string) => text(`Pause of ${seconds} s`, `停顿 ${seconds} 秒`, `停頓 ${seconds} 秒`),
  wasted: (count: number) => text(`${plural(count, "turn")} wasted`, `多转 ${count} 步`, `多轉 ${count} 步`),

  yourTurn: (step: Text) => text(`${step.en}: your turn.`, `${step.cn}：请开始。`, `${step.tw}：請開始。`),
  took: (time: string, count: number) =>
    text(`${time} in ${turns(count).en}`, `用时 ${time}，${count} 步`, `用時 ${time}，${count} 步`),
  inTheSolve: (then: Text) => text(`In the solve: ${then.en}`, `原来：${then.cn}`, `原本：${then.tw}`),
  again: text("Again", "再来", "再來"),

  noSolveToCopy: text("There is no solve to copy.", "没有可以复制的成绩。", "沒有可以複製的成績。"),
  noLink: text(
    "A link needs a cube's scramble, and this solve has none.",
    "链接需要魔方的打乱公式，这条成绩没有。",
    "連結需要魔術方塊的打亂公式，這筆成績沒有。",
  ),
  needsTab: text(
    "A line takes the scramble, a tab, and the solve.",
    "每行依次是打乱公式、制表符和解法。",
    "每行依序是打亂公式、定位字元和解法。",
  ),
  pasteHint: text(
    "Paste a scramble with its solution below it, or a link to a reconstruction.",
    "粘贴打乱公式，下面接着写解法；也可以粘贴复盘链接。",
    "貼上打亂公式，下面接著寫解法；也可以貼上復盤連結。",
  ),
  needsSolution: text("There is no solution in this.", "这里面没有解法。", "這裡面沒有解法。"),
  tooLong: (limit: number) =>
    text(
      `A review takes up to ${limit.toLocaleString("en")} moves.`,
      `复盘最多 ${limit} 步。`,
      `復盤最多 ${limit} 步。`,
    ),
};
