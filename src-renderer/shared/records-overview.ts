import { AVERAGE_COUNTS, resultOf, rollingAverages, statisticsOf } from "../core/game/statistics";
import { RECORDS_PER_PAGE, type RecordSummary, type RecordsOverview } from "./records";

/** The chart is no wider than this many pixels, so more points would not show. */
const MOST_CHART_POINTS = 400;

export type Figures = Pick<RecordsOverview, "statistics" | "chart">;

/** `records` are oldest first. Assisted solves count for nothing. */
export function figuresOf(records: readonly RecordSummary[]): Figures {
  const counted = [...records.keys()].filter((index) => !records[index].assisted);
  const results = counted.map((index) => resultOf(records[index]));
  const rolling = AVERAGE_COUNTS.map((count) => rollingAverages(results, count));
  const stride = Math.ceil(results.length / MOST_CHART_POINTS);
  const shown = [...results.keys()].filter((index) => (results.length - 1 - index) % stride === 0);
  const seconds = (series: ArrayLike<number>): (number | null)[] =>
    shown.map((index) => (Number.isFinite(series[index]) ? series[index] / 100 : null));
  return {
    statistics: statisticsOf(results, rolling),
    chart: [shown.map((index) => counted[index] + 1), ...[results, ...rolling].map(seconds)],
  };
}

export function pageOf(records: readonly RecordSummary[], page: number): RecordsOverview["rows"] {
  const end = Math.max(0, records.length - page * RECORDS_PER_PAGE);
  const start = Math.max(0, end - RECORDS_PER_PAGE);
  return records
    .slice(start, end)
    .map((record, offset) => ({ ...record, number: start + offset + 1 }))
    .reverse();
}
