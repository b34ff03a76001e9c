import { averageName } from "./averages";
import { formatFigure, formatInFull } from "./result";
import type { Average } from "./statistics";

/** An average as cubers post it: the dropped results in brackets, and each solve with its scramble. */
export function averageAsText({ result, solves, dropped }: Average): string {
  const lines = solves.map((solve, place) => {
    const time = dropped.includes(place) ? `(${formatInFull(solve)})` : formatInFull(solve);
    const comment = solve.comment && `[${solve.comment}]`;
    return `${place + 1}. ${time}${comment}   ${solve.scramble}`.replace(/\s*\n\s*/g, " ").trimEnd();
  });
  return [
    `${averageName(solves.length)}: ${formatFigure(result, solves[0]?.puzzle, solves.length)}`,
    "",
    ...lines,
  ].join("\n");
}
