import { plural, type Text, text } from "../../core/language/text";
import type { FormatId } from "../../core/timer/round";

const bestOf = (count: number): Text => text(`Best of ${count}`, `${count} 次取最好`, `${count} 次取最佳`);

export const formatNames: Readonly<Record<FormatId, Text>> = {
  ao5: text("Average of 5", "五次去头尾平均", "五次去頭尾平均"),
  mo3: text("Mean of 3", "三次平均", "三次平均"),
  bo1: text("One attempt", "一次", "一次"),
  bo2: bestOf(2),
  bo3: bestOf(3),
  bo5: bestOf(5),
};

export const roundText = {
  round: text("Round", "模拟赛", "模擬賽"),
  about: text(
    "As at a competition: a fixed number of attempts, and a scorecard at the end.",
    "像正式比赛一样：次数固定，最后得到一张成绩单。",
    "像正式比賽一樣：次數固定，最後得到一張成績單。",
  ),
  format: text("Format", "赛制", "賽制"),
  cutOff: text("Cut-off", "及格线", "及格線"),
  timeLimit: text("Time limit", "还原时限", "還原時限"),
  goal: text("Goal", "目标", "目標"),
  none: text("None", "无", "無"),
  cutOffHelp: (chances: number) =>
    chances === 1
      ? text(
          "The first attempt must beat it, or the round ends.",
          "第一次须好于此成绩，否则本轮结束。",
          "第一次須優於此成績，否則本輪結束。",
        )
      : text(
          `One of the first ${chances} attempts must beat it, or the round ends.`,
          `前 ${chances} 次中须有一次好于此成绩，否则本轮结束。`,
          `前 ${chances} 次中須有一次優於此成績，否則本輪結束。`,
        ),
  timeLimitHelp: text("An attempt that reaches it is a DNF.", "达到时限记为 DNF。", "達到時限記為 DNF。"),
  notATime: text(
    "That is no time. Try 20, 12.34 or 1:30.",
    "这不是时间。请输入 20、12.34 或 1:30。",
    "這不是時間。請輸入 20、12.34 或 1:30。",
  ),
  notMoves: text(
    "That is no number of moves. Try 30.",
    "这不是步数。请输入 30 这样的数。",
    "這不是步數。請輸入 30 這樣的數。",
  ),
  start: text("Start the Round", "开始比赛", "開始比賽"),
  ready: text(
    "“Ready?” Press Space to inspect",
    "“准备好了吗？”按空格键开始观察",
    "「準備好了嗎？」按空白鍵開始觀察",
  ),
  stopped: (limit: string) =>
    text(`Stop: the time limit is ${limit}.`, `停：时限 ${limit} 已到。`, `停：時限 ${limit} 已到。`),
  attempt: (number: number) => text(`Attempt ${number}`, `第 ${number} 次`, `第 ${number} 次`),
  bestPossible: text("Best possible", "最好可能", "最佳可能"),
  worstPossible: text("Worst possible", "最差可能", "最差可能"),
  forGoal: (goal: string) => text(`Needed for ${goal}`, `达到 ${goal} 需要`, `達到 ${goal} 需要`),
  anything: text("Anything", "任何成绩", "任何成績"),
  impossible: text("Out of reach", "已无可能", "已無可能"),
  scorecard: text("Scorecard", "成绩单", "成績單"),
  average: text("Average", "平均", "平均"),
  best: text("Best", "最好", "最佳"),
  missedCutOff: (cutOff: string) =>
    text(`The cut-off of ${cutOff} was not beaten.`, `未过及格线 ${cutOff}。`, `未過及格線 ${cutOff}。`),
  reached: (goal: string) =>
    text(`You reached your goal of ${goal}.`, `达到了目标 ${goal}。`, `達到了目標 ${goal}。`),
  notReached: (goal: string) => text(`Your goal was ${goal}.`, `目标是 ${goal}。`, `目標是 ${goal}。`),
  again: text("Another Round", "再来一轮", "再來一輪"),
  copy: text("Copy", "复制", "複製"),
  done: text("Done", "完成", "完成"),
};

export const fewestMovesText = {
  about: text(
    "You have an hour to find a short solution. The scramble appears when it starts.",
    "用一小时找出尽量短的解法。开始后才显示打乱。",
    "用一小時找出盡量短的解法。開始後才顯示打亂。",
  ),
  timeLeft: text("Time left", "剩余时间", "剩餘時間"),
  solution: text("Your solution", "你的解法", "你的解法"),
  placeholder: text(
    "R U R' …   // notes go after two slashes",
    "R U R' …   // 双斜线后可写笔记",
    "R U R' …   // 雙斜線後可寫筆記",
  ),
  counted: (count: number) => text(`${plural(count, "move")}.`, `${count} 步。`, `${count} 步。`),
  solved: text("It solves the cube.", "可以还原魔方。", "可以還原方塊。"),
  unsolved: text("The cube is not solved yet.", "魔方还没有还原。", "方塊還沒有還原。"),
  "too-long": text(
    "The limit is 80 moves, rotations included.",
    "最多 80 步，整体转动也算在内。",
    "最多 80 步，整體轉動也算在內。",
  ),
  slice: text(
    "Competitions allow no slice moves. Write M as R L' x', for example.",
    "比赛不允许中层转动。例如 M 请写成 R L' x'。",
    "比賽不允許中層轉動。例如 M 請寫成 R L' x'。",
  ),
  copied: text(
    "It solves the cube, but undoes the scramble, so it counts for no best.",
    "可以还原，但这是打乱的逆序，不计入最好成绩。",
    "可以還原，但這是打亂的逆序，不計入最佳成績。",
  ),
  giveUp: text("Give Up (DNF)", "放弃（DNF）", "放棄（DNF）"),
  fiveMinutes: text("Fewest Moves: 5 minutes remaining.", "最少步：还剩 5 分钟。", "最少步數：還剩 5 分鐘。"),
  hourIsUp: (result: string) =>
    text(
      `Fewest Moves: the hour is up. ${result} is recorded.`,
      `最少步：时间到，记为 ${result}。`,
      `最少步數：時間到，記為 ${result}。`,
    ),
  otherHour: text(
    "Hand in the attempt that is under way first.",
    "请先提交正在进行的这一次。",
    "請先提交正在進行的這一次。",
  ),
  ours: (count: number) =>
    text(`Our best: ${plural(count, "move")}`, `我们的最短解：${count} 步`, `我們的最短解：${count} 步`),
  searching: text("Looking for our best…", "正在寻找我们的最短解…", "正在尋找我們的最短解…"),
  typeHint: text("Type the number of moves, or DNF.", "请输入步数或 DNF。", "請輸入步數或 DNF。"),
  notAResult: text(
    "That is no result. Try 1 to 80, or DNF.",
    "这不是成绩。请输入 1 到 80，或 DNF。",
    "這不是成績。請輸入 1 到 80，或 DNF。",
  ),
};

export const blindText = {
  memo: text("Memo", "记忆", "記憶"),
  execution: text("Execution", "还原", "還原"),
  cubes: text("Cubes", "魔方数", "方塊數"),
  cube: (number: number) => text(`Cube ${number}`, `第 ${number} 个`, `第 ${number} 顆`),
  howMany: (attempted: number, time: string) =>
    text(
      `${time}. How many of the ${attempted} cubes are solved?`,
      `用时 ${time}。${attempted} 个魔方还原了几个？`,
      `用時 ${time}。${attempted} 顆方塊還原了幾顆？`,
    ),
  points: (points: number) => text(plural(points, "point"), `${points} 分`, `${points} 分`),
  typeHint: text(
    "8/10 54:32 is 8 of 10 cubes in 54:32.",
    "8/10 54:32 即 10 个还原 8 个，用时 54:32。",
    "8/10 54:32 即 10 顆還原 8 顆，用時 54:32。",
  ),
  notAResult: text(
    "That is no result. Try 8/10 54:32.",
    "这不是成绩。请按 8/10 54:32 的格式输入。",
    "這不是成績。請按 8/10 54:32 的格式輸入。",
  ),
};

export const optionsText = {
  hold: text("Hold Space for", "按住空格键的时长", "按住空白鍵的時長"),
  seconds: (seconds: number) => text(`${seconds} s`, `${seconds} 秒`, `${seconds} 秒`),
  phases: text("Phases in this session", "本分组的分段数", "本分組的分段數"),
  phasesHelp: text(
    "Each press ends a phase, and the last one stops the clock.",
    "每按一次结束一段，最后一次停止计时。",
    "每按一次結束一段，最後一次停止計時。",
  ),
  csTimerKeysHelp: (mod: string) =>
    text(
      `${mod}1 OK, ${mod}2 +2, ${mod}3 DNF. Alt with 2 to 7, P, M, S, C or 1 chooses the puzzle, and with ↑ or ↓ the session.`,
      `${mod}1 无罚时，${mod}2 +2，${mod}3 DNF。Alt 加 2 至 7、P、M、S、C 或 1 切换项目，加 ↑ ↓ 切换分组。`,
      `${mod}1 無罰時，${mod}2 +2，${mod}3 DNF。Alt 加 2 至 7、P、M、S、C 或 1 切換項目，加 ↑ ↓ 切換分組。`,
    ),
};
