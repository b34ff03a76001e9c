// Apart from the rest, so that the chart library is loaded only when a chart is shown.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";

/** Draws into `holder`, in the colours of the legend's keys, and gives the function that removes it. */
export function plot(
  holder: HTMLElement,
  data: [numbers: number[], ...seconds: (number | null)[][]],
  colours: readonly string[],
): () => void {
  const { color, borderColor } = getComputedStyle(holder);
  const axis: uPlot.Axis = {
    stroke: color,
    font: "11px system-ui",
    ticks: { show: false },
    grid: { stroke: borderColor, width: 1 },
  };
  const chart = new uPlot(
    {
      width: holder.clientWidth,
      height: holder.clientHeight,
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false } },
      axes: [
        {
          ...axis,
          size: 24,
          space: 56,
          incrs: [0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power)),
        },
        { ...axis, size: 38, space: 24 },
      ],
      series: [
        {},
        ...colours.map((stroke, index) => ({
          stroke,
          width: index === 0 ? 1 : 2,
          spanGaps: index === 0,
          points: { show: index === 0 && data[0].length <= 60, size: 4, fill: stroke },
        })),
      ],
    },
    data,
    holder,
  );
  return () => chart.destroy();
}
