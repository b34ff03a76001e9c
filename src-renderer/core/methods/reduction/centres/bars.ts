import { type Cells, countIn, type Grid } from "./grid";

/** More than any bar's length, so that one number holds both the finished bars and the next bar's pieces. */
const BAR = 8;

function standingAlong(grid: Grid, tally: number, firstLine: number): number {
  const { width, middle } = grid;
  // No bar can be put in through the fixed centre, so that one is built first.
  const throughMiddle = width % 2 === 1 ? countIn(tally, firstLine + middle) : width;
  if (throughMiddle < width) return throughMiddle;
  let bars = 0;
  let longest = 0;
  for (let line = firstLine; line < firstLine + width; line++) {
    const count = countIn(tally, line);
    if (count === width) bars++;
    else if (count > longest) longest = count;
  }
  return bars * BAR + longest;
}

/** How far a centre has come, given the cells that have its colour. More is better. */
export function standingOf(grid: Grid, cells: Cells): number {
  const tally = grid.tally(cells);
  return Math.max(standingAlong(grid, tally, 0), standingAlong(grid, tally, grid.width));
}

export function barsOf(standing: number): number {
  return Math.floor(standing / BAR);
}

/** The pieces in the fullest unfinished bar. */
export function begunOf(standing: number): number {
  return standing % BAR;
}

/** The lines of a centre that lie the way its bars do: the rows, the columns, or in a tie both. */
export function barLines(grid: Grid, cells: Cells): number[] {
  return [0, grid.width]
    .filter((first) => standingAlong(grid, grid.tally(cells), first) === standingOf(grid, cells))
    .flatMap((first) => Array.from({ length: grid.width }, (_, index) => first + index));
}

/** The lines of another face in which a bar for this centre can be built: as far from the rim as a missing one. */
export function usefulLines(grid: Grid, cells: Cells): number[] {
  const { width, middle } = grid;
  if (width % 2 === 1 && barsOf(standingOf(grid, cells)) === 0) return [];
  const offsetOf = (line: number): number => Math.abs((line % width) - middle);
  const missing = barLines(grid, cells).filter((line) => (grid.line(line) & ~cells) !== 0);
  return Array.from({ length: 2 * width }, (_, line) => line).filter((line) =>
    missing.some((other) => offsetOf(other) === offsetOf(line)),
  );
}

export function longestIn(grid: Grid, cells: Cells, lines: readonly number[]): number {
  const tally = grid.tally(cells);
  let longest = 0;
  for (const line of lines) longest = Math.max(longest, countIn(tally, line));
  return longest;
}

export function pieceCount(cells: Cells): number {
  return cells === 0 ? 0 : 1 + pieceCount(cells & (cells - 1));
}
