import { type Text, text, verbatim } from "../../core/language/text";
import { causes } from "./files";

const REASONS: Readonly<Record<string, Text>> = {
  ENOENT: text("there is no such file", "文件不存在", "檔案不存在"),
  EISDIR: text("it is a folder", "这是一个文件夹", "這是一個資料夾"),
  EACCES: text("permission is denied", "没有权限", "沒有權限"),
  ENOSPC: text("the disk is full", "磁盘已满", "磁碟已滿"),
};

function reasonFor(code: string): Text {
  return REASONS[code] ?? verbatim(code);
}

function source(file: string | undefined): Text {
  return file === undefined
    ? text("standard input", "标准输入", "標準輸入")
    : text(`“${file}”`, `“${file}”`, `「${file}」`);
}

function cannotRead(file: string | undefined, reason: Text): Text {
  const { en, cn, tw } = source(file);
  return text(
    `Cannot read ${en}: ${reason.en}.`,
    `无法读取${cn}：${reason.cn}。`,
    `無法讀取${tw}：${reason.tw}。`,
  );
}

export const cli = {
  seeHelp: text("See mofang --help.", "请参阅 mofang --help。", "請參閱 mofang --help。"),
  unknownWord: (word: string): Text =>
    text(
      `“${word}” is neither a subcommand (apply, check, solve, scramble, scan, maze, tables) nor a file.`,
      `“${word}”既不是子命令（apply、check、solve、scramble、scan、maze、tables），也不是文件。`,
      `「${word}」既不是子命令（apply、check、solve、scramble、scan、maze、tables），也不是檔案。`,
    ),
  extraWord: (word: string): Text =>
    text(`“${word}” is one argument too many.`, `多了一个参数：“${word}”。`, `多了一個引數：「${word}」。`),
  notBoth: (one: string, other: string): Text =>
    text(
      `Give --${one} or --${other}, not both.`,
      `--${one} 和 --${other} 只能用一个。`,
      `--${one} 和 --${other} 只能用一個。`,
    ),
  takesNoSeed: (event: string): Text =>
    text(
      `The scrambles of ${event} cannot be dealt again, so it takes no --seed.`,
      `${event} 的打乱无法重现，不能使用 --seed。`,
      `${event} 的打亂無法重現，不能使用 --seed。`,
    ),
  unknownOption: (option: string): Text =>
    text(
      `${option} is not an option of this command.`,
      `这个命令没有 ${option} 选项。`,
      `這個命令沒有 ${option} 選項。`,
    ),
  needsValue: (option: string): Text =>
    text(`${option} needs a value.`, `${option} 需要一个值。`, `${option} 需要一個值。`),
  takesNoValue: (option: string): Text =>
    text(`${option} takes no value.`, `${option} 不能带值。`, `${option} 不能帶值。`),
  notAChoice: (name: string, value: string, choices: readonly (string | number)[]): Text =>
    text(
      `--${name} must be one of ${choices.join(", ")}, not “${value}”.`,
      `--${name} 只能是 ${choices.join("、")} 之一，不能是“${value}”。`,
      `--${name} 只能是 ${choices.join("、")} 之一，不能是「${value}」。`,
    ),
  notInRange: (name: string, value: string, least: number, most: number): Text =>
    text(
      `--${name} must be a whole number from ${least} to ${most}, not “${value}”.`,
      `--${name} 必须是 ${least} 到 ${most} 的整数，不能是“${value}”。`,
      `--${name} 必須是 ${least} 到 ${most} 的整數，不能是「${value}」。`,
    ),
  sizesDiffer: (asked: number, found: number): Text =>
    text(
      `--size is ${asked}, but --from is a ${found}×${found}.`,
      `--size 是 ${asked}，但 --from 是 ${found}×${found} 魔方。`,
      `--size 是 ${asked}，但 --from 是 ${found}×${found} 魔術方塊。`,
    ),

  cannotRead: (file: string | undefined, code: string): Text => cannotRead(file, reasonFor(code)),
  tooLarge: (file: string | undefined, megabytes: number): Text =>
    cannotRead(
      file,
      text(`it is larger than ${megabytes} MB`, `超过了 ${megabytes} MB`, `超過了 ${megabytes} MB`),
    ),
  notText: (file: string | undefined): Text => cannotRead(file, causes.notUtf8),
  cannotWrite: (code: string): Text => {
    const { en, cn, tw } = reasonFor(code);
    return text(`Cannot write the result: ${en}.`, `无法写出结果：${cn}。`, `無法寫出結果：${tw}。`);
  },
  noTables: (detail: string): Text =>
    text(
      `The short solver's tables are missing or damaged; build or install Mofang again. (${detail})`,
      `短解法所需的数据表缺失或已损坏，请重新构建或安装 Mofang。（${detail}）`,
      `短解法所需的資料表遺失或已損壞，請重新建置或安裝 Mofang。（${detail}）`,
    ),

  onLine: (line: number, { en, cn, tw }: Text): Text =>
    text(`Line ${line}: ${en}`, `第 ${line} 行：${cn}`, `第 ${line} 行：${tw}`),
  impossibleCube: text(
    "This is not a solvable cube.",
    "这不是一个能还原的魔方。",
    "這不是一顆能還原的魔術方塊。",
  ),
  severalStates: text(
    "There is a cube on each line: add --batch to solve them all.",
    "每一行都是一个魔方：要全部还原，请加上 --batch。",
    "每一行都是一顆魔術方塊：要全部還原，請加上 --batch。",
  ),
  legend: (pairs: string): Text =>
    text(
      `The letters stand for your symbols: ${pairs}.`,
      `字母与输入符号的对应关系：${pairs}。`,
      `字母與輸入符號的對應關係：${pairs}。`,
    ),
  likelySlips: text(
    "If it was entered with a slip, these make it solvable, likeliest first:",
    "如果是输入有误，这样修改就能还原（可能性大的在前）：",
    "如果是輸入有誤，這樣修改就能還原（可能性大的在前）：",
  ),
  fillGaps: text(
    "Fill the gaps with the only colours that fit.",
    "在空缺处填上唯一可能的颜色。",
    "在空缺處填上唯一可能的顏色。",
  ),
} as const;
