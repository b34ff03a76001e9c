import { areaOf, type Box, holds } from "./box";
import { PIXEL } from "./distance";
import { floodsOf } from "./flood";
import { FLOOR, type Grid, OUTSIDE, pointOf, touchesOutside, WALL } from "./grid";
import { sideSteps } from "./plane";

const VISITED = 3;
const MOUTH = 4;
/** In square corridors. A region that is open to the outside and smaller is a dent in the outline. */
const LARGEST_DENT = 2;
/** In corridors. A small closed region that is narrower is the hollow of a letter or a ring, not a room. */
const WIDEST_HOLLOW = 0.8;

/** A connected piece of floor. */
export interface Region {
  /** In cells, leaving out the middle of wide rooms and of blank paper. */
  readonly area: number;
  /** The middle cell of each gap to the outside. */
  readonly openings: readonly number[];
  /** The cell furthest from any wall. */
  readonly roomiest: number;
}

/** The floor's regions, largest first. Dents in the outline become outside, and the hollows of `figures` wall. */
export function regionsOf(grid: Grid, figures: readonly Box[]): Region[] {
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
    const roomiest = roomiestOf(cells, clearance);
    if (shore.length === 0 && isHollow(grid, cells.length, roomiest, figures)) {
      for (const cell of cells) grid.values[cell] = WALL;
      continue;
    }
    let area = 0;
    for (let index = 0; index < cells.length; index++)
      if (clearance[cells[index]] <= corridor * PIXEL) area++;
    for (const cell of shore) marks[cell] = MOUTH;
    const openings: number[] = [];
    for (const cell of shore) {
      if (marks[cell] !== MOUTH) continue;
      openings.push(doorstepOf(grid, roomiestOf(floodMouth([cell], MOUTH, VISITED), clearance)));
    }
    regions.push({ area, openings, roomiest });
  }
  return regions.sort((a, b) => b.area - a.area);
}

function isHollow(grid: Grid, area: number, roomiest: number, figures: readonly Box[]): boolean {
  const { clearance, corridor, scale } = grid;
  if (area < corridor ** 2 && (2 * clearance[roomiest]) / PIXEL < WIDEST_HOLLOW * corridor) return true;
  const middle = pointOf(grid, roomiest);
  return figures.some((figure) => holds(figure, middle) && area < areaOf(figure) * scale ** 2);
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
