import { plural, type Text, text } from "../../core/language/text";
import type { ColumnRole } from "../contracts/records";

const LONGEST_QUOTE = 24;
const short = (value: string): string =>
  value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;

export const recordFileText = {
  anyTimer: text("a timer's export, or a sheet", "计时器导出的文件或表格", "計時器匯出的檔案或表格"),
  csTimer: text("csTimer file", "csTimer 文件", "csTimer 檔案"),
  forCsTimer: text(
    "In csTimer, choose Export, then “Import session(s) from other timers”.",
    "在 csTimer 里点“导出”，再选“从其他计时器导入”（Import session(s) from other timers）。",
    "在 csTimer 裡按「匯出」，再選「從其他計時器匯入」。",
  ),
  assistedLeftOut: (count: number) =>
    text(
      `It lacks ${plural(count, "assisted solve")}, which csTimer would count.`,
      `${count} 条有辅助的成绩没有导出，否则 csTimer 会把它们计入统计。`,
      `${count} 筆有輔助的成績沒有匯出，否則 csTimer 會把它們計入統計。`,
    ),
  exportLacks: (name: string, files: readonly string[]) =>
    text(
      `“${name}” is incomplete. It lacks the solves that could not be read, in ${files.join(", ")}.`,
      `“${name}”不完整，缺少这些无法读取的文件里的成绩：${files.join("、")}。`,
      `「${name}」不完整，缺少這些無法讀取的檔案裡的成績：${files.join("、")}。`,
    ),
};

export const importText = {
  unknownFormat: text(
    "it is no timer's export, and no list or sheet of times",
    "它不是计时器导出的文件，也不是成绩列表或表格",
    "它不是計時器匯出的檔案，也不是成績清單或表格",
  ),
  clipboard: text("the clipboard", "剪贴板", "剪貼簿"),
  theSheet: text("the sheet", "这个表格", "這個表格"),
  quoted: (name: string) => text(`“${name}”`, `“${name}”`, `「${name}」`),
  importing: (name: string) => text(`Importing “${name}”…`, `正在导入“${name}”…`, `正在匯入「${name}」…`),
  hasTimes: text("Those scrambles came with times.", "这些打乱带有成绩。", "這些打亂附有成績。"),
  keepTimes: text("Import the Times", "导入这些成绩", "匯入這些成績"),
  notImported: (source: Text, cause: Text) =>
    text(
      `Nothing was imported from ${source.en}: ${cause.en}.`,
      `没有从${source.cn}导入任何成绩：${cause.cn}。`,
      `沒有從${source.tw}匯入任何成績：${cause.tw}。`,
    ),
  isBackup: text(
    "it is a Mofang backup, which “Restore a Backup” reads",
    "它是 Mofang 的备份，请用“从备份恢复”打开",
    "它是 Mofang 的備份，請用「從備份回復」開啟",
  ),
  tooMany: (limit: number) =>
    text(
      `it has too many solves (the limit is ${limit.toLocaleString("en")} solves or lines a file)`,
      `成绩太多（每个文件最多 ${limit} 条或 ${limit} 行）`,
      `成績太多（每個檔案最多 ${limit} 筆或 ${limit} 行）`,
    ),
  added: (solves: number, sessions: number, source?: string) =>
    text(
      `Added ${plural(solves, "solve")} in ${plural(sessions, "session")}${source ? ` from ${source}` : ""}.`,
      `已${source ? `从 ${source} ` : ""}导入 ${sessions} 个分组，共 ${solves} 条成绩。`,
      `已${source ? `從 ${source} ` : ""}匯入 ${sessions} 個分組，共 ${solves} 筆成績。`,
    ),
  nothingAdded: text("No solves were added.", "没有新增成绩。", "沒有新增成績。"),
  known: (count: number) =>
    text(
      `${plural(count, "solve")} ${count === 1 ? "was" : "were"} here already.`,
      `${count} 条已经存在。`,
      `${count} 筆已經存在。`,
    ),
  updated: (count: number) =>
    text(
      `${count.toLocaleString("en")} of them changed to match the file.`,
      `其中 ${count} 条已按文件更新。`,
      `其中 ${count} 筆已依檔案更新。`,
    ),
  deleted: (count: number) =>
    text(
      `${count.toLocaleString("en")} that you deleted here ${count === 1 ? "stays" : "stay"} deleted.`,
      `你在这里删除过的 ${count} 条没有导入。`,
      `你在這裡刪除過的 ${count} 筆沒有匯入。`,
    ),
  unread: (count: number) =>
    text(
      `${count.toLocaleString("en")} could not be read.`,
      `${count} 条无法读取。`,
      `${count} 筆無法讀取。`,
    ),
  badLine: (line: number) =>
    text(
      `Line ${line} is not a whole solve.`,
      `第 ${line} 行不是完整的成绩。`,
      `第 ${line} 行不是完整的成績。`,
    ),
  badTime: (line: number, value: string) =>
    text(
      `Line ${line}: “${short(value)}” is not a time.`,
      `第 ${line} 行：“${short(value)}”不是用时。`,
      `第 ${line} 行：「${short(value)}」不是時間。`,
    ),
  badDate: (line: number, value: string) =>
    text(
      `Line ${line}: “${short(value)}” is not a date.`,
      `第 ${line} 行：“${short(value)}”不是日期。`,
      `第 ${line} 行：「${short(value)}」不是日期。`,
    ),
  badSolve: (number: number, session: string) =>
    text(
      `Solve ${number} (“${short(session)}”) has no readable time.`,
      `第 ${number} 条成绩（“${short(session)}”）没有可读的用时。`,
      `第 ${number} 筆成績（「${short(session)}」）沒有可讀的時間。`,
    ),
  badSession: (session: string) =>
    text(
      `The session “${short(session)}” is damaged.`,
      `分组“${short(session)}”已损坏。`,
      `分組「${short(session)}」已損毀。`,
    ),
  roundedDates: text(
    "A spreadsheet has rounded the dates, so they may be hours out. The original file has them exactly.",
    "日期被电子表格舍入过，可能相差几小时。原始文件里的日期是准确的。",
    "日期被試算表捨入過，可能相差幾小時。原始檔案裡的日期是準確的。",
  ),
  assumedDateOrder: (dayFirst: boolean): Text =>
    text(
      `Dates such as 1/2 were read as ${dayFirst ? "1 February" : "January 2"}.`,
      `像 1/2 这样的日期按${dayFirst ? " 2 月 1 日" : " 1 月 2 日"}读取。`,
      `像 1/2 這樣的日期以${dayFirst ? " 2 月 1 日" : " 1 月 2 日"}讀取。`,
    ),
};

export const columnText = {
  title: text("Which column is which?", "各列分别是什么？", "各欄分別是什麼？"),
  column: (number: number) => text(`Column ${number}`, `第 ${number} 列`, `第 ${number} 欄`),
  needsTime: text("Choose the column that has the times.", "请选出成绩所在的列。", "請選出成績所在的欄。"),
  import: text("Import", "导入", "匯入"),
};

export const roleNames: Readonly<Record<ColumnRole, Text>> = {
  nothing: text("Leave out", "不导入", "不匯入"),
  time: text("Time", "成绩", "成績"),
  milliseconds: text("Time in milliseconds", "成绩（毫秒）", "成績（毫秒）"),
  minutes: text("Minutes of the time", "成绩的分钟数", "成績的分鐘數"),
  date: text("Date", "日期", "日期"),
  clock: text("Time of day", "时刻", "時刻"),
  puzzle: text("Puzzle", "项目", "項目"),
  scramble: text("Scramble", "打乱公式", "打亂公式"),
  penalty: text("+2 or DNF", "+2 或 DNF", "+2 或 DNF"),
  comment: text("Comment", "备注", "備註"),
  session: text("Session", "分组", "分組"),
};
