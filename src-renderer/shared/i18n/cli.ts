import { type Text, text, verbatim } from "./text";

export const help: Text = text(
  `Mofang: a Rubik's cube game that teaches you to solve it.

Usage:
  mofang [FILE]      Open the game, with a saved game or a maze picture
  mofang apply       [--size N] [--from STATE] [--notation standard|original] [FILE]
                     Print the state after the moves
  mofang check       [--json] [FILE]
                     Print "solvable", or what is wrong and how to mend it
  mofang solve       [--method seven|seven-short|short|optimal] [--time MS] [--threads N]
                     [--to STATE] [--batch] [--json] [FILE]
                     Print moves that solve a 2×2 or 3×3
  mofang scramble    [--size N] [--count K] [--seed S]
                     Print a scramble a line
  mofang tables      --make|--remove
                     Make or remove the large table that speeds up "optimal"

Without FILE, a subcommand reads standard input.

Options:
  --size N               2 to 7; 3 unless given
  --from STATE           Start here instead of from a solved cube
  --notation original    Read the original game's move names (UL, RD, FC…)
  --method M             seven: the lesson (default); seven-short: its cases in
                         fewer moves; short: about 20 moves; optimal: the fewest,
                         proven (Ctrl+C gives the best so far)
  --time MS              Let "short" go on improving for this long, or stop "optimal"
  --threads N            How many threads search; one for each core unless given
  --to STATE             Reach this pattern, not the solved cube (short, optimal)
  --batch                Take a state a line, and print a line for each
  --json                 Print JSON, an object a line
  --count K, --seed S    How many scrambles; a seed gives the same ones again
  --lang en|zh-CN|zh-TW  The language of messages
  --user-data-dir=DIR    Where the game keeps its data
  --help, --version

A state lists the faces U R F D L B, each row by row, in face letters, colours or
digits; the unfolded cube works too. Moves are standard notation:
  echo "R U R' U'" | mofang apply | mofang solve --method short

Exit status: 0 done, 1 bad input, 2 wrong usage.`,
  `Mofang：教你还原魔方的魔方游戏。

用法：
  mofang [文件]      打开游戏，可带一个存档或迷宫图片
  mofang apply       [--size N] [--from 状态] [--notation standard|original] [文件]
                     输出做完这些转动之后的状态
  mofang check       [--json] [文件]
                     能还原则输出 solvable，否则说明问题和修正办法
  mofang solve       [--method seven|seven-short|short|optimal] [--time 毫秒] [--threads N]
                     [--to 状态] [--batch] [--json] [文件]
                     输出 2×2 或 3×3 魔方的还原步骤
  mofang scramble    [--size N] [--count K] [--seed S]
                     每行输出一条打乱公式
  mofang tables      --make|--remove
                     生成或删除让 optimal 更快的大表

不指定文件时，子命令读取标准输入。

选项：
  --size N               阶数，2 到 7，默认为 3
  --from 状态            从这个状态开始，而不是从已还原的魔方开始
  --notation original    读取原版游戏的转动名称（UL、RD、FC……）
  --method M             seven：七步教学（默认）；seven-short：同样的公式，
                         步数更少；short：20 步左右；optimal：最少步数，并加以证明
                         （按 Ctrl+C 输出目前最短的解法）
  --time 毫秒            让 short 在这段时间内继续寻找更短的解法，或让 optimal 到时停止
  --threads N            搜索的线程数，默认每个核心一个
  --to 状态              转成这个图案，而不是还原（short、optimal）
  --batch                每行读一个状态，各输出一行
  --json                 输出 JSON，每行一个对象
  --count K, --seed S    打乱的条数；种子相同，打乱也相同
  --lang en|zh-CN|zh-TW  提示信息的语言
  --user-data-dir=目录   游戏保存数据的位置
  --help, --version      显示帮助；显示版本

状态按 U R F D L B 的顺序逐面逐行书写，可用面的字母、颜色或数字，也可写成展开图。
转动使用标准记号：
  echo "R U R' U'" | mofang apply | mofang solve --method short

退出状态：0 完成，1 输入有误，2 用法有误。`,
  `Mofang：教你還原魔術方塊的遊戲。

用法：
  mofang [檔案]      開啟遊戲，可帶一個存檔或迷宮圖片
  mofang apply       [--size N] [--from 狀態] [--notation standard|original] [檔案]
                     輸出做完這些轉動之後的狀態
  mofang check       [--json] [檔案]
                     能還原則輸出 solvable，否則說明問題和修正方法
  mofang solve       [--method seven|seven-short|short|optimal] [--time 毫秒] [--threads N]
                     [--to 狀態] [--batch] [--json] [檔案]
                     輸出 2×2 或 3×3 魔術方塊的還原步驟
  mofang scramble    [--size N] [--count K] [--seed S]
                     每行輸出一條打亂公式
  mofang tables      --make|--remove
                     建立或刪除讓 optimal 更快的大表

未指定檔案時，子命令會讀取標準輸入。

選項：
  --size N               階數，2 到 7，預設為 3
  --from 狀態            從這個狀態開始，而不是從已還原的方塊開始
  --notation original    讀取原版遊戲的轉動名稱（UL、RD、FC……）
  --method M             seven：七步教學（預設）；seven-short：同樣的公式，
                         步數更少；short：20 步左右；optimal：最少步數，並加以證明
                         （按 Ctrl+C 輸出目前最短的解法）
  --time 毫秒            讓 short 在這段時間內繼續尋找更短的解法，或讓 optimal 到時停止
  --threads N            搜尋的執行緒數，預設每個核心一個
  --to 狀態              轉成這個圖案，而不是還原（short、optimal）
  --batch                每行讀一個狀態，各輸出一行
  --json                 輸出 JSON，每行一個物件
  --count K, --seed S    打亂的條數；種子相同，打亂也相同
  --lang en|zh-CN|zh-TW  訊息的語言
  --user-data-dir=目錄   遊戲儲存資料的位置
  --help, --version      顯示說明；顯示版本

狀態依 U R F D L B 的順序逐面逐排書寫，可用面的字母、顏色或數字，也可寫成展開圖。
轉動使用標準代號：
  echo "R U R' U'" | mofang apply | mofang solve --method short

結束狀態：0 完成，1 輸入有誤，2 用法有誤。`,
);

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
      `“${word}” is neither a subcommand (apply, check, solve, scramble, tables) nor a file.`,
      `“${word}”既不是子命令（apply、check、solve、scramble、tables），也不是文件。`,
      `「${word}」既不是子命令（apply、check、solve、scramble、tables），也不是檔案。`,
    ),
  extraWord: (word: string): Text =>
    text(`“${word}” is one argument too many.`, `多了一个参数：“${word}”。`, `多了一個引數：「${word}」。`),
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
  notText: (file: string | undefined): Text =>
    cannotRead(file, text("it is not plain text", "不是纯文本", "不是純文字")),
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
  noSolver: (size: number): Text =>
    text(
      `There is no solver for the ${size}×${size}, only for the 2×2 and the 3×3.`,
      `没有 ${size}×${size} 魔方的求解器，只能还原 2×2 和 3×3。`,
      `沒有 ${size}×${size} 魔術方塊的求解器，只能還原 2×2 和 3×3。`,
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
