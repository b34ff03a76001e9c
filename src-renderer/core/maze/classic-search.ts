import { waysFrom } from "./centre-lines";
import { type Plane, sideSteps } from "./plane";

/** Told of each cell as the search steps on to it, and again as it backs off it. */
export type Watcher = (cell: number, isBackingUp: boolean) => void;

const DIRECTIONS = 4;

function reverse(direction: number): number {
  return (direction + 2) % DIRECTIONS;
}

/**
 * The classic search, over the cells that hold 1: run along the corridor to the next junction, try east,
 * south, west and north from there, and back up from dead ends and from junctions already marked.
 * What would be its recursion is a list, so no maze is too deep for it.
 */
export function classicSearch(
  { width, values }: Plane,
  start: number,
  goal: number,
  watch?: Watcher,
): Int32Array | undefined {
  const steps = sideSteps(width);
  /** Zero until a junction is marked; then one more than the direction being tried, at last the winning one. */
  const trying = new Uint8Array(values.length);
  const isStop = (cell: number): boolean =>
    cell === start || cell === goal || waysFrom(values, cell, width) !== 2;

  /** Follows a corridor round its bends, and gives the cell where it stops. */
  const run = (from: number, direction: number, visit?: (cell: number) => void): number => {
    let cell = from;
    for (let heading = direction; ; ) {
      cell += steps[heading];
      visit?.(cell);
      if (isStop(cell)) return cell;
      const back = reverse(heading);
      heading = 0;
      while (heading === back || values[cell + steps[heading]] !== 1) heading++;
    }
  };

  const corridorFrom = (junction: number): number[] => {
    const cells: number[] = [];
    run(junction, trying[junction] - 1, (cell) => cells.push(cell));
    return cells;
  };

  const backUpTo = (junction: number): void => {
    if (watch) for (const cell of corridorFrom(junction).reverse()) watch(cell, true);
  };

  const junctions = [start];
  /** For each of `junctions`, the cell it was entered from: that way is not tried. */
  const entries = [-1];
  let [previous, latest] = [start, start];
  const advance = (cell: number): void => {
    previous = latest;
    latest = cell;
    watch?.(cell, false);
  };

  watch?.(start, false);
  while (junctions.length > 0) {
    const junction = junctions[junctions.length - 1];
    if (junction === goal) return Int32Array.from([start, ...junctions.slice(0, -1).flatMap(corridorFrom)]);
    if (trying[junction] === DIRECTIONS) {
      junctions.pop();
      entries.pop();
      if (junctions.length > 0) backUpTo(junctions[junctions.length - 1]);
      continue;
    }
    const direction = trying[junction]++;
    const first = junction + steps[direction];
    if (values[first] !== 1 || first === entries[entries.length - 1]) continue;
    latest = junction;
    const reached = run(junction, direction, advance);
    if (trying[reached] > 0) {
      backUpTo(junction);
    } else {
      junctions.push(reached);
      entries.push(previous);
    }
  }
  return undefined;
}
