import { plural, type Text, text, verbatim } from "../../core/language/text";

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
  ENAMETOOLONG: text("its name is too long", "文件名太长", "檔名太長"),
  EEXIST: fileInTheWay,
  ENOTDIR: fileInTheWay,
};

/** An error whose cause is already in the player's words. */
export class Refusal extends Error {
  constructor(readonly reason: Text) {
    super(reason.en);
  }
}

/** Why the system refused a read or a write. */
export function causeOf(error: unknown): Text {
  if (error instanceof Refusal) return error.reason;
  const { code, message } = error as { code?: string; message?: string };
  return systemErrors[code ?? ""] ?? verbatim(message ?? String(error));
}

export const causes = {
  diskFull,
  notAFile,
  writeProtected: text("it is write-protected", "文件是只读的", "檔案是唯讀的"),
  invalid: (field: string) => text(`“${field}” is not valid`, `“${field}”无效`, `「${field}」無效`),
  empty: text("it is empty", "文件是空的", "檔案是空的"),
  notUtf8: text(
    "it is not UTF-8 text. Save it as UTF-8: in Excel as “CSV UTF-8”, in Notepad with the encoding “UTF-8”",
    "它不是 UTF-8 文本。请另存为 UTF-8：在 Excel 里选“CSV UTF-8”，在记事本里把编码选为“UTF-8”",
    "它不是 UTF-8 文字。請另存為 UTF-8：在 Excel 裡選「CSV UTF-8」，在記事本裡把編碼選為「UTF-8」",
  ),
  tooLarge: (megabytes: number) =>
    text(
      `it is too large (the limit is ${megabytes} MB)`,
      `文件太大（上限为 ${megabytes} MB）`,
      `檔案太大（上限為 ${megabytes} MB）`,
    ),
  tooManyMoves: (limit: number) =>
    text(
      `it has too many moves (the limit is ${limit.toLocaleString("en")})`,
      `步数太多（上限为 ${limit.toLocaleString("en")} 步）`,
      `步數太多（上限為 ${limit.toLocaleString("en")} 步）`,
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
  document: text("data file", "数据文件", "資料檔"),
  csv: text("CSV table", "CSV 表格", "CSV 表格"),
};

export const fileText = {
  notSaved: text("Not saved", "未保存", "未儲存"),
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
  newer: (name: string) =>
    text(
      `“${name}” comes from a newer version of Mofang, and is left as it is for that version. You can play on.`,
      `“${name}”来自更新版本的 Mofang，已原样保留，留给新版本使用。你可以继续玩。`,
      `「${name}」來自較新版本的 Mofang，已原樣保留，留給新版本使用。你可以繼續玩。`,
    ),
  unreadable: (name: string, cause: Text) =>
    text(
      `“${name}” cannot be read for now: ${cause.en}. It is left as it is, and tried again at the next start. You can play on.`,
      `暂时无法读取“${name}”：${cause.cn}。文件已原样保留，下次启动时会再试。你可以继续玩。`,
      `暫時無法讀取「${name}」：${cause.tw}。檔案已原樣保留，下次啟動時會再試。你可以繼續玩。`,
    ),
  gameIsBack: text(
    "Your earlier game can be read again. The one you played meanwhile is under Recent Games.",
    "之前的那局游戏又能读取了。这期间玩的那局在“最近的游戏”里。",
    "之前的那局遊戲又能讀取了。這期間玩的那局在「最近的遊戲」裡。",
  ),
  backupLacks: (name: string, files: readonly string[]) =>
    text(
      `The backup “${name}” is incomplete. It lacks what could not be read: ${files.join(", ")}.`,
      `备份“${name}”不完整，缺少这些无法读取的文件：${files.join("、")}。`,
      `備份「${name}」不完整，缺少這些無法讀取的檔案：${files.join("、")}。`,
    ),
  notRestored: (name: string, cause: Text) =>
    text(
      `“${name}” in the backup was not restored: ${cause.en}.`,
      `备份中的“${name}”未能恢复：${cause.cn}。`,
      `備份中的「${name}」未能還原：${cause.tw}。`,
    ),
  requestFailed: (cause: Text) =>
    text(
      `That did not work: ${cause.en}. What was saved before is untouched.`,
      `操作未能完成：${cause.cn}。之前保存的内容不受影响。`,
      `操作未能完成：${cause.tw}。之前儲存的內容不受影響。`,
    ),
  restored: text("The backup is restored.", "备份已恢复。", "備份已還原。"),
  nothingToRestore: text(
    "The backup has no records, games or progress to add.",
    "备份中没有可添加的成绩、游戏或进度。",
    "備份中沒有可加入的成績、遊戲或進度。",
  ),
  recordsRestored: (records: number) =>
    text(`Added ${plural(records, "record")}.`, `已添加 ${records} 条成绩。`, `已加入 ${records} 筆成績。`),
  gamesRestored: (games: number) =>
    text(
      `Put ${plural(games, "game")} under Recent Games.`,
      `${games} 局游戏已加入“最近的游戏”。`,
      `${games} 局遊戲已加入「最近的遊戲」。`,
    ),
  unreadableSetting: (name: string) =>
    text(
      `The setting “${name}” in the backup is not valid, and was left out.`,
      `备份中的设置“${name}”无效，没有恢复。`,
      `備份中的設定「${name}」無效，沒有還原。`,
    ),
  unreadableGame: (number: number) =>
    text(
      `Game ${number} in the backup is damaged, and was left out.`,
      `备份中的第 ${number} 局游戏已损坏，没有恢复。`,
      `備份中的第 ${number} 局遊戲已損毀，沒有還原。`,
    ),
  unreadableSession: (number: number) =>
    text(
      `The name of session ${number} in the backup is damaged. Its solves are kept.`,
      `备份中第 ${number} 个分组的名称已损坏，其中的成绩已保留。`,
      `備份中第 ${number} 個分組的名稱已損毀，其中的成績已保留。`,
    ),
  unreadableRecords: (count: number) =>
    text(
      `${plural(count, "damaged record")} in the backup could not be read.`,
      `备份中有 ${count} 条成绩已损坏，无法读取。`,
      `備份中有 ${count} 筆成績已損毀，無法讀取。`,
    ),
};

export const quitText = {
  question: text(
    "Your latest changes are not saved. Quit anyway?",
    "最近的改动还没有保存，仍要退出吗？",
    "最近的變更還沒有儲存，仍要結束嗎？",
  ),
  detail: (cause: Text) =>
    text(
      `Mofang cannot write to its data folder: ${cause.en}. You can save this game, or back up everything, somewhere else.`,
      `Mofang 无法写入数据文件夹：${cause.cn}。你可以把这局游戏或全部数据存到别处。`,
      `Mofang 無法寫入資料夾：${cause.tw}。你可以把這局遊戲或全部資料存到別處。`,
    ),
  saveAs: text("Save As…", "另存为…", "另存新檔…"),
  backUp: text("Back Up Everything…", "备份全部数据…", "備份全部資料…"),
  quit: text("Quit Without Saving", "不保存，直接退出", "不儲存，直接結束"),
  cancel: text("Cancel", "取消", "取消"),
};

export const crashText = {
  gameIsBack: text(
    "The window stopped unexpectedly and is back with your game.",
    "窗口意外停止，现已恢复你的游戏。",
    "視窗意外停止，現已恢復你的遊戲。",
  ),
  timedSolve: text(
    "A timed solve was interrupted when Mofang stopped, so it has no time and was not recorded.",
    "Mofang 停止时有一次计时还原被打断，因此没有成绩，也未记录。",
    "Mofang 停止時有一次計時還原被打斷，因此沒有成績，也未記錄。",
  ),
  maze: text(
    "The maze window stopped unexpectedly and has started afresh. A very large picture can cause this.",
    "迷宫窗口意外停止，现已重新启动。图片太大时可能会这样。",
    "迷宮視窗意外停止，現已重新啟動。圖片太大時可能會這樣。",
  ),
  again: text("This window keeps stopping unexpectedly.", "这个窗口反复意外停止。", "這個視窗反覆意外停止。"),
  advice: (reason: string) =>
    text(
      `Your games and records are not affected. Closing other programs may help, or starting Mofang with --disable-gpu. (${reason})`,
      `你的游戏和成绩不受影响。可以试试关闭其他程序，或加上 --disable-gpu 启动 Mofang。（${reason}）`,
      `你的遊戲和成績不受影響。可以試試關閉其他程式，或加上 --disable-gpu 啟動 Mofang。（${reason}）`,
    ),
  tryAgain: text("Try Again", "再试一次", "再試一次"),
  close: text("Close", "关闭", "關閉"),
};

export const launchText = {
  sandbox(helper: string): Text {
    const remedy = `\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
    return text(
      `The game could not start. If the lines above speak of the sandbox, this system needs its helper set up once:${remedy}`,
      `游戏未能启动。如果上面的信息提到 sandbox，请运行一次下面的命令来设置沙箱：${remedy}`,
      `遊戲未能啟動。如果上面的訊息提到 sandbox，請執行一次下面的指令來設定沙箱：${remedy}`,
    );
  },
};
