import { plural, type Text, text, verbatim } from "./text";

const noPermission = text("there is no permission", "没有权限", "沒有權限");
const diskFull = text("the disk is full", "磁盘已满", "磁碟已滿");
const notAFile = text("it is not an ordinary file", "它不是普通文件", "它不是一般檔案");

const fileInTheWay = text(
  "a file is in the place of its folder",
  "它的文件夹被同名文件占用",
  "它的資料夾被同名檔案佔用",
);

const systemErrors: Readonly<Record<string, Text>> = {
  ENOSPC: diskFull,
  EFBIG: diskFull,
  EDQUOT: diskFull,
  EACCES: noPermission,
  EPERM: noPermission,
  EISDIR: notAFile,
  EROFS: text("the disk is read-only", "磁盘是只读的", "磁碟是唯讀的"),
  ENOENT: text("the file or its folder does not exist", "文件或所在文件夹不存在", "檔案或所在資料夾不存在"),
  EEXIST: fileInTheWay,
  ENOTDIR: fileInTheWay,
};

/** Why the system refused a read or a write. */
export function causeOf(error: unknown): Text {
  const { code, message } = error as { code?: string; message?: string };
  return systemErrors[code ?? ""] ?? verbatim(message ?? String(error));
}

export const causes = {
  diskFull,
  notAFile,
  empty: text("it is empty", "文件是空的", "檔案是空的"),
  tooLarge: (megabytes: number) =>
    text(
      `it is too large (the limit is ${megabytes} MB)`,
      `文件太大（上限为 ${megabytes} MB）`,
      `檔案太大（上限為 ${megabytes} MB）`,
    ),
  cutShort: text("it is damaged or cut short", "文件已损坏或不完整", "檔案已損毀或不完整"),
  damaged: (field: string) =>
    text(
      `it is damaged (“${field}” is wrong)`,
      `文件已损坏（“${field}”有误）`,
      `檔案已損毀（「${field}」有誤）`,
    ),
  foreign: (kind: Text) =>
    text(`it is not a Mofang ${kind.en}`, `它不是 Mofang 的${kind.cn}`, `它不是 Mofang 的${kind.tw}`),
  newer: (version: number) =>
    text(
      `it comes from a newer version of Mofang (format ${version})`,
      `它来自更新版本的 Mofang（格式 ${version}）`,
      `它來自較新版本的 Mofang（格式 ${version}）`,
    ),
};

export const fileKinds = {
  game: text("saved game", "游戏存档", "遊戲存檔"),
  settings: text("settings file", "设置文件", "設定檔"),
  backup: text("backup", "备份", "備份"),
  record: text("record", "成绩记录", "成績紀錄"),
  csv: text("CSV table", "CSV 表格", "CSV 表格"),
};

export const fileText = {
  cannotOpen: (name: string, cause: Text) =>
    text(
      `“${name}” cannot be opened: ${cause.en}.`,
      `无法打开“${name}”：${cause.cn}。`,
      `無法開啟「${name}」：${cause.tw}。`,
    ),
  cannotSave: (name: string, cause: Text) =>
    text(
      `“${name}” could not be saved: ${cause.en}.`,
      `无法保存“${name}”：${cause.cn}。`,
      `無法儲存「${name}」：${cause.tw}。`,
    ),
  cannotAutosave: (cause: Text) =>
    text(
      `Mofang cannot save: ${cause.en}. You can play on; it keeps trying.`,
      `Mofang 无法保存：${cause.cn}。你可以继续玩，程序会不断重试。`,
      `Mofang 無法儲存：${cause.tw}。你可以繼續玩，程式會持續重試。`,
    ),
  saved: (name: string) => text(`Saved as “${name}”.`, `已保存为“${name}”。`, `已儲存為「${name}」。`),
  recovered: (name: string, keptAs: string) =>
    text(
      `“${name}” was damaged, so its last good copy is in use. The damaged file is kept as “${keptAs}”.`,
      `“${name}”已损坏，现已改用最近的完好副本。损坏的文件保留为“${keptAs}”。`,
      `「${name}」已損毀，現已改用最近的完好副本。損毀的檔案保留為「${keptAs}」。`,
    ),
  salvaged: (name: string, keptAs: string) =>
    text(
      `“${name}” was damaged. Every record that could be read is in use, and the damaged file is kept as “${keptAs}”.`,
      `“${name}”已损坏。能读出的成绩都已保留，损坏的文件保留为“${keptAs}”。`,
      `「${name}」已損毀。能讀出的成績都已保留，損毀的檔案保留為「${keptAs}」。`,
    ),
  setAside: (name: string, cause: Text, keptAs: string) =>
    text(
      `“${name}” cannot be used (${cause.en}) and has no good copy. It is kept as “${keptAs}”.`,
      `“${name}”无法使用（${cause.cn}），也没有完好的副本。该文件保留为“${keptAs}”。`,
      `「${name}」無法使用（${cause.tw}），也沒有完好的副本。該檔案保留為「${keptAs}」。`,
    ),
  restored: (records: number, games: number) =>
    text(
      `Added ${plural(records, "record")}, and ${plural(games, "game")} under Recent Games.`,
      `已添加 ${records} 条成绩，${games} 局游戏已加入“最近的游戏”。`,
      `已加入 ${records} 筆成績，${games} 局遊戲已加入「最近的遊戲」。`,
    ),
  unreadableRecords: (count: number) =>
    text(
      `${plural(count, "damaged record")} in the backup could not be read.`,
      `备份中有 ${count} 条成绩已损坏，无法读取。`,
      `備份中有 ${count} 筆成績已損毀，無法讀取。`,
    ),
  crashed: text(
    "The window stopped unexpectedly and is back with your game.",
    "窗口意外停止，现已恢复你的游戏。",
    "視窗意外停止，現已恢復你的遊戲。",
  ),
};
