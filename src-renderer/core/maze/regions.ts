import { floodsOf } from "./flood";
import { FLOOR, type Grid, OUTSIDE, touchesOutside } from "./grid";
import { sideSteps } from "./picture";

const VISITED = 3;
const MOUTH = 4;
/** In square corridors. A region that is open to the outside and smaller is a dent in the outline. */
const LARGEST_DENT = 2;

/** A connected piece of floor. */
export interface Region {
  readonly area: number;
  /** The middle cell of each gap to the outside. */
  readonly openings: readonly number[];
  /** The cell furthest from any wall. */
  readonly roomiest: number;
}

/** The floor's regions, largest first. Dents in the outline become outside. */
export function regionsOf(grid: Grid): Region[] {
  const { width, clearance, corridor } = grid;
  const marks = grid.values.slice();
  const floodRegion = floodsOf({ ...grid, values: marks }, "sides");
  const floodMouth = floodsOf({ ...grid, values: marks }, "corners");

  const regions: Region[] = [];
  for (let seed = 0; seed < marks.length; seed++) {
    if (marks[seed] !== FLOOR) continue;
    const cells = floodRegion([seed], FLOOR, VISITED);
    const shore: number[] = [];
    for (let index = 0; index < cells.length; index++)
      if (touchesOutside(marks, cells[index], width)) shore.push(cells[index]);
    if (shore.length > 0 && cells.length < LARGEST_DENT * (corridor - 1) ** 2 + shore.length) {
      for (const cell of cells) grid.values[cell] = OUTSIDE;
      continue;
    }
    for (const cell of shore) marks[cell] = MOUTH;
    const openings: number[] = [];
    for (const cell of shore) {
      if (marks[cell] !== MOUTH) continue;
      openings.push(doorstepOf(grid, roomiestOf(floodMouth([cell], MOUTH, VISITED), clearance)));
    }
    regions.push({ area: cells.length, openings, roomiest: roomiestOf(cells, clearance) });
  }
  return regions.sort((a, b) => b.area - a.area);
}

/** The ball dips a little into every gap. This wins back the floor out to where the gap starts to widen. */
function doorstepOf({ width, values, clearance }: Grid, mouth: number): number {
  const [outward] = sideSteps(width)
    .filter((step) => values[mouth + step] === OUTSIDE)
    .sort((a, b) => clearance[mouth + b] - clearance[mouth + a]);
  let cell = mouth;
  while (values[cell + outward] === OUTSIDE && clearance[cell + outward] <= clearance[cell]) {
    cell += outward;
    values[cell] = FLOOR;
  }
  return cell;
}

function roomiestOf(cells: Int32Array, clearance: Uint16Array): number {
  let best = cells[0];
  for (let index = 1; index < cells.length; index++)
    if (clearance[cells[index]] > clearance[best]) best = cells[index];
  return best;
}
