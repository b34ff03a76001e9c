import { join, plural, type Text, text, verbatim } from "../../core/language/text";
import { averageName } from "../../core/timer/averages";
import type { EventId } from "../../core/timer/events";
import { formatFigure } from "../../core/timer/result";
import type { Kind } from "../../core/timer/solve";
import type { Figure } from "../../core/timer/statistics";

export const kindNames: Readonly<Record<Kind, Text>> = {
  real: text("Real cube", "真魔方", "實體方塊"),
  virtual: text("On screen", "屏幕魔方", "螢幕方塊"),
};

export function figureName(count: number): Text {
  return count === 1 ? text("single", "单次", "單次") : verbatim(averageName(count));
}

export const timerText = {
  clock: text("Clock", "计时器", "計時器"),
  kind: text("Cube", "魔方", "方塊"),
  scramble: text("Scramble", "打乱公式", "打亂公式"),
  scrambledCube: text("The scrambled puzzle", "打乱后的魔方", "打亂後的方塊"),
  noScramble: text(
    "Mofang has no scrambles for this puzzle. Paste one, or time without.",
    "Mofang 没有这个项目的打乱。可以粘贴一个，也可以直接计时。",
    "Mofang 沒有這個項目的打亂。可以貼上一個，也可以直接計時。",
  ),
  notAScramble: text(
    "That is no scramble: it leaves the cube solved.",
    "这不是打乱公式：转完后魔方仍是还原的。",
    "這不是打亂公式：轉完後方塊仍是還原的。",
  ),
  longScramble: (limit: number) =>
    text(
      `That is too long for a scramble (the limit is ${limit.toLocaleString("en")} characters).`,
      `打乱公式太长（最多 ${limit} 个字符）。`,
      `打亂公式太長（最多 ${limit} 個字元）。`,
    ),
  scramblesInTurn: (count: number) =>
    text(
      `The ${count} scrambles come one after another.`,
      `这 ${count} 个打乱会依次出现。`,
      `這 ${count} 個打亂會依序出現。`,
    ),
  untimed: text(
    "This DNF has no time, so it stays a DNF.",
    "这次 DNF 没有用时，不能更改。",
    "這次 DNF 沒有時間，無法更改。",
  ),
  sinceLast: text("Against the solve before", "与上一次相比", "與上一次相比"),
  inspection: text("Inspection", "观察", "觀察"),
  holdSpace: text("Hold Space, and let go to start", "按住空格键，松开即开始", "按住空白鍵，放開即開始"),
  spaceInspects: text("Press Space to inspect", "按空格键开始观察", "按空白鍵開始觀察"),
  spaceScrambles: text("Press Space to scramble", "按空格键打乱", "按空白鍵打亂"),
  firstTurn: text("The clock starts at your first turn", "第一次转动时开始计时", "第一次轉動時開始計時"),
  call: (seconds: number) => text(`${seconds} seconds`, `${seconds} 秒`, `${seconds} 秒`),
  overInspected: text(
    "DNF: inspection took 17 seconds.",
    "观察满 17 秒，记为 DNF。",
    "觀察滿 17 秒，記為 DNF。",
  ),
  lateStart: text(
    "With +2 for over 15 seconds of inspection",
    "观察超过 15 秒，已加罚 2 秒",
    "觀察超過 15 秒，已加罰 2 秒",
  ),
  recorded: (result: string) => text(`${result} recorded.`, `已记录：${result}。`, `已記錄：${result}。`),
  newBests(figures: readonly Figure[], puzzle?: EventId): Text {
    const named = figures.map(({ count, result, isPlusTwo }) =>
      join(
        [figureName(count), verbatim(formatFigure(result, puzzle, count) + (isPlusTwo ? "+" : ""))],
        verbatim(" "),
      ),
    );
    const list = join(named, text(", ", "，", "，"));
    return text(`A new best! ${list.en}`, `刷新纪录！${list.cn}`, `刷新紀錄！${list.tw}`);
  },
  assisted: text("assisted", "有辅助", "有輔助"),
  assistedNote: text(
    "Assisted: it counts for no best or average",
    "用了辅助，不计入最好成绩和平均",
    "用了輔助，不計入最佳成績和平均",
  ),
  typeHint: text(
    "1234 is 12.34. Add + for a +2, or type DNF.",
    "1234 即 12.34。加罚写 +，也可输入 DNF。",
    "1234 即 12.34。加罰寫 +，也可輸入 DNF。",
  ),
  notATime: text(
    "That is no time. Try 12.34, 1:02.34 or DNF.",
    "这不是成绩。请输入 12.34、1:02.34 或 DNF。",
    "這不是成績。請輸入 12.34、1:02.34 或 DNF。",
  ),
  current: text("Current", "当前", "目前"),
  best: text("Best", "最好", "最佳"),
  possible: text("next ao5", "下个 ao5", "下個 ao5"),
  possibleHelp: text(
    "The best and the worst possible ao5 after the next solve",
    "下一次还原后，ao5 最好和最差可能是多少",
    "下一次還原後，ao5 最佳和最差可能是多少",
  ),
  notItsScramble: (part: string, puzzle: Text) =>
    text(
      `“${part}” is no scramble of this puzzle (${puzzle.en}).`,
      `“${part}”不是${puzzle.cn}的打乱公式。`,
      `「${part}」不是${puzzle.tw}的打亂公式。`,
    ),
  comment: text("Comment", "备注", "備註"),
  delete: text("Delete", "删除", "刪除"),
  deleted: (result: string) =>
    text(`${result} is deleted.`, `已删除成绩 ${result}。`, `已刪除成績 ${result}。`),
  undone: text("Undone.", "已撤销。", "已復原。"),
  redone: text("Redone.", "已重做。", "已重做。"),
  review: text("Review", "复盘", "復盤"),
  retry: text("Same Scramble", "同一打乱再来", "同一打亂再來"),
  copyAverage: (name: string) =>
    text(`Copy this ${name} with its scrambles`, `复制这组 ${name} 及其打乱`, `複製這組 ${name} 及其打亂`),
  copiedAverage: (name: string) =>
    text(
      `The ${name} is copied, with its scrambles.`,
      `已复制 ${name} 及其打乱。`,
      `已複製 ${name} 及其打亂。`,
    ),
  asText: text("Text", "文字", "文字"),
  asLink: text("Link", "链接", "連結"),
  pace: (turns: number, perSecond: string) =>
    text(
      `${plural(turns, "turn")}, ${perSecond} a second`,
      `${turns} 步，每秒 ${perSecond} 步`,
      `${turns} 步，每秒 ${perSecond} 步`,
    ),
  phases: text("Phases", "分段", "分段"),
};

export const sessionText = {
  session: text("Session", "分组", "分組"),
  solves: text("Solves", "成绩", "成績"),
  time: text("time", "成绩", "成績"),
  number: (number: number) => text(`Solve ${number}`, `第 ${number} 次`, `第 ${number} 次`),
  none: text("No solves in this session yet.", "这个分组还没有成绩。", "這個分組還沒有成績。"),
  bringHistory: text(
    "Bring your history from csTimer, another timer or your own sheet.",
    "可以导入 csTimer、其他计时器或自己表格里的历史成绩。",
    "可以匯入 csTimer、其他計時器或自己表格裡的歷史成績。",
  ),
  totals: (finished: number, solves: number) =>
    text(
      `${finished.toLocaleString("en")} of ${solves.toLocaleString("en")}`,
      `有效 ${finished}/${solves}`,
      `有效 ${finished}/${solves}`,
    ),
  newSession: text("New session", "新建分组", "新增分組"),
  name: text("Name", "名称", "名稱"),
  puzzle: text("Puzzle", "项目", "項目"),
  create: text("Create", "新建", "新增"),
  moveTo: text("Move to", "移到", "移至"),
  moved: (result: string, session: string) =>
    text(
      `${result} is moved to “${session}”.`,
      `已把 ${result} 移到“${session}”。`,
      `已把 ${result} 移至「${session}」。`,
    ),
  sessionDeleted: (name: string, solves: number) =>
    text(
      `“${name}” is deleted, with ${plural(solves, "solve")}.`,
      `已删除分组“${name}”及其 ${solves} 条成绩。`,
      `已刪除分組「${name}」及其 ${solves} 筆成績。`,
    ),
  files: text("Import and export", "导入与导出", "匯入與匯出"),
  imported: text("Imported", "导入结果", "匯入結果"),
  cameIn: text("Came in", "已导入", "已匯入"),
  notRead: text("Could not be read", "无法读取", "無法讀取"),
  andMore: (count: number) =>
    text(`And ${count.toLocaleString("en")} more.`, `另有 ${count} 条。`, `另有 ${count} 筆。`),
};
