import { plural, type Text, text } from "../../core/language/text";
import type { Cost } from "../../core/review/advice/advice";
import type { CaseCost } from "../../core/review/advice/cases";

const cases = (count: number): Text => text(plural(count, "case"), `${count} 种情况`, `${count} 種情況`);

export const costNames: Readonly<Record<Cost["kind"], (step: Text, count: number) => Text>> = {
  pauses: (step) => text(`${step.en}: pauses`, `${step.cn}：停顿`, `${step.tw}：停頓`),
  recognition: (step) => text(`${step.en}: recognition`, `${step.cn}：观察`, `${step.tw}：觀察`),
  cross: () => text("Cross: turns beyond the shortest", "十字：比最短多转的步数", "十字：比最短多轉的步數"),
  waste: () => text("Wasted turns", "多余的转动", "多餘的轉動"),
  "wrong-algorithm": () => text("Wrong algorithms", "用错公式", "用錯公式"),
  "two-looks": (step, count) =>
    text(
      `${step.en}: two looks at ${cases(count).en}`,
      `${step.cn}：${cases(count).cn}分两步做`,
      `${step.tw}：${cases(count).tw}分兩段做`,
    ),
  slow: (step, count) =>
    text(
      `${step.en}: ${plural(count, "slow case")}`,
      `${step.cn}：${cases(count).cn}偏慢`,
      `${step.tw}：${cases(count).tw}偏慢`,
    ),
};

export const caseFaults: Readonly<Record<CaseCost["fault"], (count: number) => Text>> = {
  "two-looks": (count) =>
    count > 1
      ? text(
          `You take two looks at ${count} cases, and this one costs you most.`,
          `有 ${count} 种情况你要分两步做，这一种最费时间。`,
          `有 ${count} 種情況你要分兩段做，這一種最花時間。`,
        )
      : text("You take two looks at this case.", "这种情况你要分两步做。", "這種情況你要分兩段做。"),
  "wrong-algorithm": () =>
    text(
      "You often begin this case with a wrong algorithm.",
      "这种情况你常用错公式。",
      "這種情況你常用錯公式。",
    ),
  slow: () =>
    text(
      "You are slower at this case than at your others.",
      "这种情况你做得比别的慢。",
      "這種情況你做得比別的慢。",
    ),
};

export const adviceText = {
  reviewing: (done: number, all: number) =>
    text(
      `Reviewing ${done.toLocaleString("en")} of ${plural(all, "solve")}…`,
      `正在复盘：${done} / ${all}…`,
      `正在復盤：${done} / ${all}…`,
    ),
  learnNext: (name: string) => text(`Learn ${name} next`, `接下来学 ${name}`, `接下來學 ${name}`),
  learnIt: text("Learn It", "去学", "去學"),
  drillNext: (name: string) => text(`Drill ${name} next`, `接下来练 ${name}`, `接下來練 ${name}`),
  couldTake: (takes: string, could: string) =>
    text(
      `It takes you ${takes}\u00a0s, and could take ${could}.`,
      `现在要 ${takes} 秒，可以做到 ${could} 秒。`,
      `現在要 ${takes} 秒，可以做到 ${could} 秒。`,
    ),
  costs: text("Seconds a solve", "每次还原花掉的秒数", "每次還原花掉的秒數"),
  all: text("All", "全部", "全部"),
  lately: text("Lately", "最近", "最近"),
  drillThis: (what: Text) => text(`Drill it. ${what.en}`, `专项练习：${what.cn}`, `專項練習：${what.tw}`),
  caseByCase: (count: number) =>
    text(`Case by case (${count})`, `逐个情况（${count}）`, `逐個情況（${count}）`),
  takes: text("Takes", "用时", "用時"),
  perSolve: text("A solve", "平均每次", "平均每次"),
  twoLooks: text("two looks", "两步", "兩段"),
  learnt: (count: number) =>
    text(`Now in one look (${count})`, `已能一步完成（${count}）`, `已能一段完成（${count}）`),
  before: text("Before", "以前", "以前"),
  now: text("Now", "现在", "現在"),
  means: text("Each step's mean", "各步骤的平均", "各步驟的平均"),
  over: (solves: number, method: Text) =>
    text(
      `${method.en}, over ${plural(solves, "solve")}`,
      `${method.cn}，共 ${solves} 次`,
      `${method.tw}，共 ${solves} 次`,
    ),
  waiting: (more: number) =>
    text(
      `Advice comes after ${plural(more, "more solve")}: one bad solve should not decide it.`,
      `再还原 ${more} 次就有建议，免得一次失误左右结论。`,
      `再還原 ${more} 次就有建議，免得一次失誤左右結論。`,
    ),
  needsMoves: text(
    "Advice on each step takes solves with their moves: on the screen, or with a smart cube.",
    "分步建议需要转动记录：在屏幕上还原，或使用智能魔方。",
    "分步建議需要轉動紀錄：在螢幕上還原，或使用智慧魔方。",
  ),

  bestCross: text("Best Cross", "最佳十字", "最佳十字"),
  crossColour: text("Your cross", "你的十字颜色", "你的十字顏色"),
  anyColour: text("Any colour", "六色底", "六色底"),
  otherColours: text("On each colour", "各个颜色", "各個顏色"),
  backToClock: text("Back to the Timer", "返回计时", "返回計時"),
  hardCrosses: text("Hard crosses", "难做的十字", "難做的十字"),
  hardCost: (hard: number, easy: number, seconds: string, solves: number) =>
    text(
      `A cross that needs ${hard} turns or more costs you ${seconds} s more than one of ${easy} or fewer, over ${plural(solves, "solve")}.`,
      `从 ${solves} 次成绩看，至少要 ${hard} 步的十字比 ${easy} 步以内的让你多花 ${seconds} 秒。`,
      `從 ${solves} 次成績看，至少要 ${hard} 步的十字比 ${easy} 步以內的讓你多花 ${seconds} 秒。`,
    ),
  noHardCost: (solves: number) =>
    text(
      `Over ${plural(solves, "solve")}, hard crosses cost you no more than chance would explain.`,
      `从 ${solves} 次成绩看，难做的十字并没有明显拖慢你。`,
      `從 ${solves} 次成績看，難做的十字並沒有明顯拖慢你。`,
    ),
  fewCrosses: text(
    "What they cost you shows after about 60 solves.",
    "大约还原 60 次后，就能看出它让你多花多少时间。",
    "大約還原 60 次後，就能看出它讓你多花多少時間。",
  ),
};
