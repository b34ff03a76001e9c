import { plural, type Text, text, verbatim } from "../../core/language/text";
import type { SolveMethod } from "../../core/review/recognise";

const pair = (ordinal: string, number: number): Text =>
  text(`${ordinal} pair`, `第 ${number} 组`, `第 ${number} 組`);

/** The steps that the tutor does not teach, by their ids. */
export const reviewStepNames: Readonly<Partial<Record<string, Text>>> = {
  cross: text("Cross", "十字", "十字"),
  "pair-1": pair("1st", 1),
  "pair-2": pair("2nd", 2),
  "pair-3": pair("3rd", 3),
  "pair-4": pair("4th", 4),
  f2l: verbatim("F2L"),
  oll: verbatim("OLL"),
  pll: verbatim("PLL"),
  centres: text("Centres", "中心", "中心"),
  edges: text("Edges", "并棱", "組邊"),
  "3x3-stage": text("3×3 stage", "三阶阶段", "三階階段"),
  "whole-solve": text("Whole solve", "全程", "全程"),
};

export const methodNames: Readonly<Record<SolveMethod, Text>> = {
  seven: text("Seven steps", "七步法", "七步法"),
  cfop: verbatim("CFOP"),
  reduction: text("Reduction", "降阶法", "降階法"),
};

const turns = (count: number): Text => text(plural(count, "turn"), `${count} 步`, `${count} 步`);

export const reviewText = {
  title: text("Review", "复盘", "復盤"),
  unknownMethod: text("Another method", "其他解法", "其他解法"),
  startingWith: (colour: Text) => text(`on ${colour.en}`, `${colour.cn}底`, `${colour.tw}底`),
  unfinished: text("not finished", "未完成", "未完成"),
  turns,
  step: text("Step", "步骤", "步驟"),
  time: text("Time", "用时", "用時"),
  pause: text("Pause", "停顿", "停頓"),
  turnsHeading: text("Turns", "步数", "步數"),
  total: text("Total", "合计", "合計"),
  skipped: text("Skipped: there was nothing to do.", "跳过了这一步。", "跳過了這一步。"),
  timeline: text("The solve's timeline", "还原过程时间轴", "還原過程時間軸"),
  shortest: (count: number) =>
    text(`Shortest cross: ${turns(count).en}`, `最短十字：${count} 步`, `最短十字：${count} 步`),
  tutorsWay: (count: number) =>
    text(`The tutor's way: ${turns(count).en}`, `教练的做法：${count} 步`, `教練的做法：${count} 步`),
  tryAgain: text("Try Again from Here", "从这里再试", "從這裡再試"),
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
  sessionMean: (then: Text) => text(`Your mean: ${then.en}`, `你的平均：${then.cn}`, `你的平均：${then.tw}`),
  again: text("Again", "再来", "再來"),
  next: text("Next", "下一个", "下一個"),

  sessionTitle: text("Where the time goes", "时间花在哪里", "時間花在哪裡"),
  nothingToReview: text(
    "No solve here can be split into steps. That takes a finished, unassisted solve with its moves, by the seven steps, CFOP or reduction.",
    "这个分组里没有能分步的成绩：需要有转动记录、未用辅助，并以七步法、CFOP 或降阶法完成的还原。",
    "這個分組裡沒有能分步的成績：需要有轉動紀錄、未用輔助，並以七步法、CFOP 或降階法完成的還原。",
  ),
  costsMost: (step: Text) =>
    text(`“${step.en}” costs you most`, `最拖时间的是：${step.cn}`, `最花時間的是：${step.tw}`),
  excess: (seconds: string) =>
    text(
      `It takes ${seconds} s more than its usual share of a solve.`,
      `比这一步通常所占的比例多花 ${seconds} 秒。`,
      `比這一步通常所占的比例多花 ${seconds} 秒。`,
    ),
  drill: text("Drill It", "专项练习", "專項練習"),
  means: (solves: number, method: Text) =>
    text(
      `${method.en}: means over ${plural(solves, "recent solve")}`,
      `${method.cn}：最近 ${solves} 次的平均`,
      `${method.tw}：最近 ${solves} 次的平均`,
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
