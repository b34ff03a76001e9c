import uPlot from "uplot";
import { DAY_MS } from "../../../core/day";
import "uplot/dist/uPlot.min.css";
import type { Span, Trend } from "../../../core/progress/progress";
import { formatResult } from "../../../core/timer/result";

export interface PlotSettings {
  readonly language: string;
  /** One for each series. */
  readonly colours: readonly string[];
  onHover(point: number | undefined): void;
  onZoom(span: Span): void;
}

/** In hundredths: steps that make round labels. */
const RESULT_STEPS = [
  1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 1500, 3000, 6000, 12_000, 30_000, 60_000, 180_000, 360_000,
];
const COUNT_STEPS = [0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));

/** How many times the usual result the chart reaches at most. */
const FARTHEST = 12;

function dateLabels(language: string): uPlot.Axis["values"] {
  return (_, dates, __, ___, step) => {
    const month = { month: "short" } as const;
    const options: Intl.DateTimeFormatOptions =
      step >= 28 * DAY_MS
        ? { year: "numeric", ...(step < 365 * DAY_MS && month) }
        : { ...month, day: "numeric", ...(step < DAY_MS && { hour: "numeric", minute: "2-digit" }) };
    return dates.map(new Intl.DateTimeFormat(language, options).format);
  };
}

/** One solve that was left running must not flatten the rest. */
function resultRange({ series }: Trend): [number, number] {
  const sorted = series[0].results.filter((result) => result !== null).sort((a, b) => a - b);
  const [fast = 0, usual = 100, slow = 100] = [0, 0.5, 0.99].map(
    (share) => sorted[Math.round((sorted.length - 1) * share)],
  );
  const top = Math.min(sorted.at(-1) ?? 0, 2 * slow - usual, usual * FARTHEST);
  const margin = (top - fast) * 0.05 + 5;
  return [Math.max(0, fast - margin), top + margin];
}

/** Draws the singles as dots and the averages as lines, in the holder's own colours. */
export function plot(
  holder: HTMLElement,
  trend: Trend,
  { language, colours, onHover, onZoom }: PlotSettings,
): uPlot {
  const { color, borderColor, fontFamily } = getComputedStyle(holder);
  const axis: uPlot.Axis = {
    stroke: color,
    font: `12px ${fontFamily}`,
    ticks: { show: false },
    grid: { stroke: borderColor, width: 1 },
  };
  const dot = trend.places.length > 300 ? 3 : 6;
  // Before there is an average, the singles are the line.
  const joined = colours.length > 1 && { paths: () => null };
  const zoom = (chart: uPlot): void => {
    const { left, width } = chart.select;
    if (width > 0) onZoom({ from: chart.posToVal(left, "x"), to: chart.posToVal(left + width, "x") });
  };
  return new uPlot(
    {
      width: holder.clientWidth,
      height: holder.clientHeight,
      padding: [8, 28, 0, 0],
      ms: 1,
      legend: { show: false },
      cursor: { y: false, drag: { setScale: false, dist: 6 } },
      scales: { x: { time: trend.isByDate }, y: { range: resultRange(trend) } },
      axes: [
        {
          ...axis,
          size: 26,
          space: 110,
          ...(trend.isByDate ? { values: dateLabels(language) } : { incrs: COUNT_STEPS }),
        },
        {
          ...axis,
          size: 46,
          space: 32,
          incrs: RESULT_STEPS,
          values: (_, results) => results.map((result) => formatResult(result).replace(/\.00$/, "")),
        },
      ],
      series: [
        {},
        ...colours.map(
          (stroke, index): uPlot.Series =>
            index === 0
              ? {
                  stroke,
                  ...joined,
                  spanGaps: true,
                  points: { show: true, size: dot, width: 0, fill: stroke },
                }
              : {
                  stroke,
                  width: index === colours.length - 1 ? 2.5 : 1.25,
                  spanGaps: true,
                  points: { show: false },
                },
        ),
      ],
      hooks: { setCursor: [({ cursor }) => onHover(cursor.idx ?? undefined)], setSelect: [zoom] },
    },
    [trend.places, ...trend.series.map(({ results }) => results)],
    holder,
  );
}
