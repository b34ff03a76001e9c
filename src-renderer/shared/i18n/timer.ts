import { plural, text } from "./text";

export const timerText = {
  ready: text("The clock starts at your first turn.", "第一次转动时开始计时。", "第一次轉動時開始計時。"),
  inspecting: text(
    "Inspection: +2 from 15 seconds, DNF from 17.",
    "观察阶段：满 15 秒加 2 秒，满 17 秒记 DNF。",
    "觀察階段：滿 15 秒加 2 秒，滿 17 秒記 DNF。",
  ),
  recorded: (result: string, hasPenalty: boolean) =>
    text(
      `${result} recorded${hasPenalty ? ", with +2 for a long inspection" : ""}.`,
      `已记录：${result}${hasPenalty ? "（观察超时，已加 2 秒）" : ""}。`,
      `已記錄：${result}${hasPenalty ? "（觀察逾時，已加 2 秒）" : ""}。`,
    ),
  newBest: text("A new best!", "新的最好成绩！", "新的最佳成績！"),
  assisted: text("assisted", "有辅助", "有輔助"),
  assistedNote: text(
    "It was assisted, so it counts for no best or average.",
    "本次用了辅助，不计入最好成绩和平均。",
    "本次用了輔助，不計入最佳成績和平均。",
  ),
  title: (size: number) => text(`${size}×${size} Records`, `${size}×${size} 成绩`, `${size}×${size} 成績`),
  none: text("No timed solves at this size yet.", "这个阶数还没有计时成绩。", "這個階數還沒有計時成績。"),
  solves: (count: number) => text(plural(count, "solve"), `共 ${count} 次`, `共 ${count} 次`),
  current: text("Current", "当前", "目前"),
  best: text("Best", "最好", "最佳"),
  single: text("Single", "单次", "單次"),
  mean: text("Mean", "总平均", "總平均"),
  averageOf: (count: number) => text(`Average of ${count}`, `${count} 次平均`, `${count} 次平均`),
  chart: text("Chart of times and averages", "成绩与平均的走势图", "成績與平均的走勢圖"),
  newer: text("Newer", "较新", "較新"),
  older: text("Older", "较早", "較早"),
  pace: (turns: number, perSecond: string) =>
    text(
      `${plural(turns, "turn")}, ${perSecond} a second`,
      `${turns} 步，每秒 ${perSecond} 步`,
      `${turns} 步，每秒 ${perSecond} 步`,
    ),
  replay: text("Replay", "回放", "重播"),
  replayOf: (result: string) => text(`Replay: ${result}`, `回放：${result}`, `重播：${result}`),
  retry: text("Retry", "再试一次", "再試一次"),
  delete: text("Delete", "删除", "刪除"),
  deleted: (result: string) =>
    text(`${result} is deleted.`, `已删除成绩 ${result}。`, `已刪除成績 ${result}。`),
  step: text("Step", "步骤", "步驟"),
  time: text("Time", "用时", "用時"),
  yourMoves: text("You", "你", "你"),
  tutorMoves: text("Tutor", "教练", "教練"),
  comparison: text(
    "Your time and moves, beside the tutor's moves",
    "你的用时和步数，对照教练的步数",
    "你的用時和步數，對照教練的步數",
  ),
  practiseWeakest: (step: number) =>
    text(`Practise the weakest: step ${step}`, `练习最薄弱的第 ${step} 步`, `練習最弱的第 ${step} 步`),
};
