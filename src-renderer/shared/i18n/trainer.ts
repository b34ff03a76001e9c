import type { Misfit } from "../../core/cases/own";
import { caseTitle } from "../../core/cases/words";
import { plural, type Text, text } from "../../core/language/text";
import type { Mode } from "../../core/trainer/record";

export const modeNames: Readonly<Record<Mode, Text>> = {
  screen: text("On screen", "屏幕上", "螢幕上"),
  real: text("Real cube", "真魔方", "真的方塊"),
  recognition: text("Recognition", "只练观察", "只練觀察"),
};

export const statusNames = {
  new: text("New", "未学", "未學"),
  learning: text("Learning", "在学", "學習中"),
  known: text("Known", "已会", "已會"),
} as const;

export const libraryText = {
  title: text("Algorithms", "公式", "公式"),
  back: text("Learn", "学习", "學習"),
  set: text("Set", "公式集", "公式集"),
  cross: text("Cross", "十字", "十字"),
  crossLine: text(
    "Crosses by their shortest solution. Plan all of it, and then turn.",
    "按最少步数分的十字。先全部想好，再动手。",
    "依最少步數分的十字。先全部想好，再動手。",
  ),
  turns: (count: number): Text => text(count === 1 ? "turn" : "turns", "步", "步"),
  knownOf: (known: number, all: number): Text =>
    text(`${known} of ${all} known`, `已会 ${known} / ${all}`, `已會 ${known} / ${all}`),
  tick: text("Tick:", "勾选：", "勾選："),
  all: text("All", "全部", "全部"),
  weak: text("Slow or forgotten", "慢的和忘了的", "慢的和忘了的"),
  untick: text("Untick", "取消勾选", "取消勾選"),
  ticking: ({ en, cn, tw }: Text): Text => text(`Tick ${en}`, `勾选 ${cn}`, `勾選 ${tw}`),
  markKnown: text("I know these", "这些我会", "這些我會"),
  markedKnown: (count: number): Text =>
    text(
      `${plural(count, "case")} marked as known.`,
      `已把 ${count} 种情况标为已会。`,
      `已把 ${count} 種情況標為已會。`,
    ),
  undo: text("Undo", "撤销", "復原"),
  mode: text("Way to drill", "练习方式", "練習方式"),
  drillAll: (count: number): Text => text(`Drill all ${count}`, `练全部 ${count} 个`, `練全部 ${count} 個`),
  drillTicked: (count: number): Text =>
    text(`Drill ${count} ticked`, `练勾选的 ${count} 个`, `練勾選的 ${count} 個`),
  noSuchCase: text("The trainer has no such case.", "训练里没有这种情况。", "訓練裡沒有這種情況。"),
  allKnown: text("You know them all.", "这些你都会了。", "這些你都會了。"),
} as const;

export const caseText = {
  status: text("Status", "状态", "狀態"),
  odds(chance: number): Text {
    // Only the adjacent swap comes more than half the time.
    const times = chance > 0.5 ? 2 : 1;
    const all = Math.round(times / chance);
    return text(
      `Comes ${times > 1 ? "twice" : "once"} in ${all} times.`,
      `每 ${all} 次出现 ${times} 次。`,
      `每 ${all} 次出現 ${times} 次。`,
    );
  },
  knownMeans: text("Hints use the cases that you know.", "提示只用你已会的公式。", "提示只用你已會的公式。"),
  useCfop: text("Let hints go by CFOP", "让提示按 CFOP 来", "讓提示依 CFOP 來"),
  learnIt: text("Learn it", "学这个", "學這個"),
  drillIt: text("Drill it", "练这个", "練這個"),
  own: text("Your own algorithm", "你自己的公式", "你自己的公式"),
  ownHint: text("Type or paste moves", "输入或粘贴公式", "輸入或貼上公式"),
  use: text("Use", "使用", "使用"),
  usual: text("Back to the usual one", "换回默认公式", "換回預設公式"),
  recognition: text("Recognition", "观察", "觀察"),
  execution: text("Execution", "执行", "執行"),
  planning: text("Planning", "规划", "規劃"),
  lastTries: text("Mean of your last five", "最近五次的平均", "最近五次的平均"),
} as const;

export function describeMisfit(misfit: Misfit, isPair: boolean): Text {
  if (misfit.kind === "too-long")
    return text("That is too long for an algorithm.", "这太长了，不像一个公式。", "這太長了，不像一個公式。");
  if (misfit.kind === "nothing")
    return text(
      "Those moves leave the cube as it was.",
      "这些步骤做完，魔方没有变化。",
      "這些步驟做完，方塊沒有變化。",
    );
  if (!("case" in misfit))
    return isPair
      ? text(
          "Those moves break the cross or another pair. Is one missing?",
          "这些步骤会破坏十字或别的槽。是不是漏了一步？",
          "這些步驟會破壞十字或別的槽。是不是漏了一步？",
        )
      : text(
          "Those moves break what is solved below. Is one missing?",
          "这些步骤会破坏下面已拼好的部分。是不是漏了一步？",
          "這些步驟會破壞下面已拼好的部分。是不是漏了一步？",
        );
  const { en, cn, tw } = caseTitle(misfit.case);
  if (misfit.kind === "other-slot")
    return text(
      `Those moves solve ${en} in another slot. Write them for the front right, with a y first if they need one.`,
      `这些步骤解的是别的槽里的 ${cn}。请按右前槽来写，需要的话先加 y。`,
      `這些步驟解的是別的槽裡的 ${tw}。請依右前槽來寫，需要的話先加 y。`,
    );
  return misfit.isBackwards
    ? text(
        `Those moves solve ${en}. Backwards, they would solve this case.`,
        `这些步骤解的是 ${cn}。倒着做才是这种情况。`,
        `這些步驟解的是 ${tw}。倒著做才是這種情況。`,
      )
    : text(
        `Those moves solve ${en}, not this case.`,
        `这些步骤解的是 ${cn}，不是这种情况。`,
        `這些步驟解的是 ${tw}，不是這種情況。`,
      );
}

export const drillText = {
  title: text("Drill", "练习", "練習"),
  finish: text("Finish", "结束", "結束"),
  next: text("Next", "下一个", "下一個"),
  again: text("Again", "再来", "再來"),
  skip: text("Skip", "跳过", "跳過"),
  count: (count: number): Text => text(`${count} done`, `已练 ${count} 个`, `已練 ${count} 個`),
  tasks: {
    cross: text("Plan the cross, and then make it.", "先想好十字，再动手。", "先想好十字，再動手。"),
    f2l: text("Solve the last pair.", "拼好最后一组。", "拼好最後一組。"),
    eo: text("Make the cross on top.", "拼出顶面十字。", "拼出頂面十字。"),
    oll: text("Make the top one colour.", "拼好顶面。", "拼好頂面。"),
    cp: text("Get headlights on every side.", "让四面都有车灯。", "讓四面都有車燈。"),
    pll: text("Solve the cube.", "还原魔方。", "還原方塊。"),
    ortega: text("Make the top one colour.", "拼好顶面。", "拼好頂面。"),
    pbl: text("Solve the cube.", "还原魔方。", "還原方塊。"),
    cll: text("Solve the cube.", "还原魔方。", "還原方塊。"),
  },
  timing: text(
    "Recognition runs until your first turn. Hint shows the answer.",
    "观察时间算到你转第一步为止。“提示”会给出答案。",
    "觀察時間算到你轉第一步為止。「提示」會給出答案。",
  ),
  taught: text(
    "A new case. Follow the arrows; next time, from memory.",
    "新的情况。先跟着箭头做，下一次凭记忆。",
    "新的情況。先跟著箭頭做，下一次憑記憶。",
  ),
  strayed: text(
    "That left the algorithm. Follow the arrow back.",
    "这一步不在公式里，跟着箭头退回去。",
    "這一步不在公式裡，跟著箭頭退回去。",
  ),
  notYet: text("not yet", "还不熟", "還不熟"),
  solved: text("Solved", "完成", "完成"),
  withHint: text(
    "With help. It will come again soon.",
    "用了提示，等会儿再来一次。",
    "用了提示，等一下再來一次。",
  ),
  longWay: (turns: number, par: number): Text =>
    text(
      `That took ${turns} turns, and the algorithm has ${par}.`,
      `你用了 ${turns} 步，公式是 ${par} 步。`,
      `你用了 ${turns} 步，公式是 ${par} 步。`,
    ),
  crossTurns: (turns: number, par: number): Text =>
    turns <= par
      ? text(
          `${plural(turns, "turn")}: the fewest.`,
          `${turns} 步，正是最少步数。`,
          `${turns} 步，正是最少步數。`,
        )
      : text(
          `${turns} turns. These ${par} would have done:`,
          `你用了 ${turns} 步。最少只要 ${par} 步：`,
          `你用了 ${turns} 步。最少只要 ${par} 步：`,
        ),
  nowKnown: text("Three in a row: you know it.", "连续三次做对，你会了。", "連續三次做對，你會了。"),

  setUp: (size: number, { en, cn, tw }: Text): Text =>
    text(
      `Hold a solved ${size}×${size} with ${en} underneath, and make this scramble.`,
      `拿一个还原的 ${size}×${size}，${cn}朝下，照下面打乱。`,
      `拿一顆還原的 ${size}×${size}，${tw}朝下，照下面打亂。`,
    ),
  straightOn: ({ en, cn, tw }: Text): Text =>
    text(
      `Go straight on from the last case, with ${en} underneath.`,
      `接着上一个继续打乱就行，${cn}朝下。`,
      `接著上一個繼續打亂就行，${tw}朝下。`,
    ),
  space: text(
    "Press Space, let go to start, and stop with any key.",
    "按下空格，松开开始，按任意键停止。",
    "按下空白鍵，放開開始，按任意鍵停止。",
  ),
  showCase: text("Show the answer", "看答案", "看答案"),
  lastCase: text("The last one", "上一个", "上一個"),
  forgot: text("I forgot it", "刚才忘了", "剛才忘了"),
  discard: text("Don't count it", "这次不算", "這次不算"),

  whichCase: text("Which case is this?", "这是哪种情况？", "這是哪種情況？"),
  twoSides: text(
    "The top and two sides are enough. Keys 1 to 6 answer too.",
    "看顶面和两个侧面就够了。也可以按 1 到 6 回答。",
    "看頂面和兩個側面就夠了。也可以按 1 到 6 回答。",
  ),
  right: text("Right", "对了", "對了"),
  wrong: ({ en, cn, tw }: Text): Text => text(`Not ${en}`, `不是 ${cn}`, `不是 ${tw}`),
  noCrosses: text(
    "A cross has no case to recognise. Drill it on screen or on a real cube.",
    "十字没有可认的情况，请在屏幕上或用真魔方练。",
    "十字沒有可認的情況，請在螢幕上或用真的方塊練。",
  ),

  over: text("That's it for now", "先练到这里", "先練到這裡"),
  score: (clean: number, all: number): Text =>
    text(
      `${clean} of ${all} from memory.`,
      `${all} 次里有 ${clean} 次凭记忆做对。`,
      `${all} 次裡有 ${clean} 次憑記憶做對。`,
    ),
  caseColumn: text("Case", "情况", "情況"),
  timeColumn: text("Time", "用时", "時間"),
  rightColumn: text("Right", "做对", "做對"),
  done: text("Done", "完成", "完成"),
  oneMore: text("Go round again", "再练一轮", "再練一輪"),
} as const;

export const nextText = {
  nextToLearn: text("Next to learn", "下一个要学的", "下一個要學的"),
  estimate: (oneIn: number, turns: number, savesLook: boolean): Text => {
    const [en, cn, tw] = [
      [turns > 0 && plural(turns, "turn"), savesLook && "a look"].filter(Boolean).join(" and "),
      [turns > 0 && ` ${turns} 步`, savesLook && "一次观察"].filter(Boolean).join("和"),
      [turns > 0 && ` ${turns} 步`, savesLook && "一次觀察"].filter(Boolean).join("和"),
    ];
    return en
      ? text(
          `It comes in 1 solve of ${oneIn}, and saves ${en} each time.`,
          `每 ${oneIn} 次还原遇到 1 次，每次省下${cn}。`,
          `每 ${oneIn} 次還原遇到 1 次，每次省下${tw}。`,
        )
      : text(
          `It comes in 1 solve of ${oneIn}. By heart, it needs no thought.`,
          `每 ${oneIn} 次还原遇到 1 次，背熟就不用想了。`,
          `每 ${oneIn} 次還原遇到 1 次，背熟就不用想了。`,
        );
  },
  measured: (seconds: string): Text =>
    text(
      `In your own solves it costs most: ${seconds} s a solve.`,
      `在你的还原记录里它最费时间：平均每次 ${seconds} 秒。`,
      `在你的還原紀錄裡它最花時間：平均每次 ${seconds} 秒。`,
    ),
  dueFirst: (count: number): Text =>
    text(`First, ${plural(count, "case")} to go over.`, `先复习 ${count} 个。`, `先複習 ${count} 個。`),
  goOver: text("Go over your algorithms", "复习公式", "複習公式"),
  onlyThis: text("Only this case", "只学这个", "只學這個"),
  nothingDue: text("Nothing is due today.", "今天没有要复习的。", "今天沒有要複習的。"),
  door: {
    name: text("Algorithms", "公式", "公式"),
    note: text("Look them up, and drill them", "查公式，练公式", "查公式，練公式"),
  },
} as const;
