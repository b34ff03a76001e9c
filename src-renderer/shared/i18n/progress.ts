import { plural, type Text, text } from "../../core/language/text";
import type { OutlierFound } from "../../core/progress/outliers";
import { formatResult } from "../../core/timer/result";

const digits = (count: number): string => count.toLocaleString("en");

export const progressText = {
  back: text("Back to the Clock", "回到计时", "回到計時"),
  overview: text("Overview", "概览", "總覽"),
  allSessions: text("All sessions", "全部分组", "全部分組"),
  wins: text("Wins in Play", "玩魔方", "玩方塊"),
  easyWins: text("Easy wins in Play", "玩魔方（简单打乱）", "玩方塊（簡單打亂）"),
  none: text("No solves of this event yet.", "这个项目还没有成绩。", "這個項目還沒有成績。"),
  change: (figure: string, from: string, to: string, since?: string): Text =>
    text(
      `Your ${figure} has gone from ${from} to ${to}${since ? ` since ${since}` : ""}.`,
      `${since ? `自 ${since} 以来，` : ""}你的 ${figure} 从 ${from} 到了 ${to}。`,
      `${since ? `自 ${since} 以來，` : ""}你的 ${figure} 從 ${from} 到了 ${to}。`,
    ),
  solves: (count: number) => text(plural(count, "solve"), `${digits(count)} 次`, `${digits(count)} 次`),
  days: (count: number) => text(plural(count, "day"), `${count} 天`, `${count} 天`),
  hours: (count: number) =>
    text(`${plural(count, "hour")} of solving`, `累计 ${count} 小时`, `累計 ${count} 小時`),
  mean: (mean: string) => text(`mean ${mean}`, `总平均 ${mean}`, `總平均 ${mean}`),
  outlier({ result, adds }: OutlierFound): Text {
    const [time, more] = [result, Math.max(0, Math.round(adds))].map(formatResult);
    return adds > 0
      ? text(
          `${time} is far slower than the solves around it, and adds ${more} to the mean.`,
          `${time} 比前后的成绩慢得多，使总平均多了 ${more}。`,
          `${time} 比前後的成績慢得多，使總平均多了 ${more}。`,
        )
      : text(
          `${time} is far faster than the solves around it. Was it a real solve?`,
          `${time} 比前后的成绩快得多，是误触吗？`,
          `${time} 比前後的成績快得多，是誤觸嗎？`,
        );
  },
  show: text("Show It", "查看", "查看"),
  trend: text("Trend", "走势", "走勢"),
  trendHelp: text(
    "Drag across the chart to zoom. Click a point for its solve.",
    "在图上拖动可放大，点击可查看那次成绩。",
    "在圖上拖曳可放大，點一下可查看那次成績。",
  ),
  trendKeys: text(
    "Trend. The arrow keys go from solve to solve, Enter opens one, and plus and minus zoom.",
    "走势。方向键切换成绩，回车键打开，加号和减号缩放。",
    "走勢。方向鍵切換成績，Enter 鍵開啟，加號和減號縮放。",
  ),
  week: text("Week", "一周", "一週"),
  month: text("Month", "一个月", "一個月"),
  year: text("Year", "一年", "一年"),
  all: text("All", "全部", "全部"),
  bests: text("Bests", "最好成绩", "最佳成績"),
  historyOf: (figure: Text) =>
    text(`Every best ${figure.en}`, `${figure.cn} 的历次纪录`, `${figure.tw} 的歷次紀錄`),
  gain: text("gain", "提高", "進步"),
  date: text("date", "日期", "日期"),
  spread: (count: number) =>
    text(`The last ${plural(count, "time")}`, `最近 ${count} 次的分布`, `最近 ${count} 次的分布`),
  practice: text("Practice", "练习日历", "練習日曆"),
  earlier: text("The year before", "上一年", "上一年"),
  later: text("The year after", "下一年", "下一年"),
  search: text("Search", "搜索", "搜尋"),
  searchHint: text(
    "Search: 12.3, DNF, 2024-03, a comment, moves",
    "搜索：12.3、DNF、2024-03、备注、打乱",
    "搜尋：12.3、DNF、2024-03、備註、打亂",
  ),
  nothingFound: text("Nothing matches.", "没有找到。", "找不到符合的項目。"),
};
