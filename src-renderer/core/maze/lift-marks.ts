import { areaOf, type Box, boxOf, extentOf } from "./box";
import { FLOOR, WALL } from "./grid";
import { wallThickness } from "./ink";
import type { Mark } from "./marks";
import { type Plane, sideSteps } from "./picture";

const COVERED = 3;
/** In corridors. A coloured thing that is longer, is mostly gaps and joins the walls is a wall. */
const LONGEST_STROKE = 2.5;
const SOLID = 0.4;
/** In corridors. A thicker band of ink on both sides of a mark is the two sides of its room. */
const THICKEST_HIDDEN_WALL = 0.6;

/** A mark, with the cells of the ink that it covers. */
export interface LiftedMark extends Mark {
  readonly cover: Box;
}

function cellsUnder({ pixels }: Mark, { width }: Plane, scale: number): number[] {
  const pictureWidth = (width - 2) / scale;
  const cells: number[] = [];
  for (const pixel of pixels) {
    const corner =
      (Math.floor(pixel / pictureWidth) * scale + 1) * width + (pixel % pictureWidth) * scale + 1;
    for (let y = 0; y < scale; y++) for (let x = 0; x < scale; x++) cells.push(corner + y * width + x);
  }
  return cells;
}

/** The covered cells of a row or a column, if a wall runs into them from both sides. */
function bridgeAlong({ values }: Plane, from: number, to: number, step: number, stub: number): number[] {
  const covered: number[] = [];
  for (let cell = from; cell <= to; cell += step) if (values[cell] === COVERED) covered.push(cell);
  for (let beyond = 1; beyond <= stub; beyond++) {
    const before = covered[0] - beyond * step;
    const after = covered[covered.length - 1] + beyond * step;
    if (values[before] !== WALL || values[after] !== WALL) return [];
  }
  return covered;
}

/** Of the bridges in parallel lines, those that form a thin band clear of the mark's middle. */
function thinBands(bridges: readonly number[][], corridor: number): number[] {
  const middle = (bridges.length - 1) / 2;
  const cells: number[][] = [];
  for (let first = 0, end = 0; first < bridges.length; first = end + 1) {
    for (end = first; bridges[end]?.length > 0; ) end++;
    const isAside = Math.max(first - middle, middle - end + 1) > corridor / 4;
    if (isAside && end - first <= THICKEST_HIDDEN_WALL * corridor) cells.push(...bridges.slice(first, end));
  }
  return cells.flat();
}

/** A mark that is wider than its corridor hides a stretch of wall, which must not become a door. */
function wallsUnder(ink: Plane, { left, top, right, bottom }: Box, corridor: number, stub: number): number[] {
  const { width } = ink;
  const rows: number[][] = [];
  const columns: number[][] = [];
  for (let y = top; y <= bottom; y++)
    rows.push(bridgeAlong(ink, y * width + left, y * width + right, 1, stub));
  for (let x = left; x <= right; x++)
    columns.push(bridgeAlong(ink, top * width + x, bottom * width + x, width, stub));
  return [...thinBands(rows, corridor), ...thinBands(columns, corridor)];
}

/** Makes floor of the coloured marks in `ink`, and lists them. Coloured stretches of wall stay. */
export function liftMarks(ink: Plane, marks: readonly Mark[], corridor: number, scale: number): LiftedMark[] {
  const { width, values } = ink;
  const steps = sideSteps(width);
  // A wall that runs into a mark shows more of itself than one that passes by.
  const stub = wallThickness(ink, (cell) => values[cell] === WALL) + 1;
  return marks.flatMap((mark) => {
    const cells = cellsUnder(mark, ink, scale);
    const cover = boxOf(cells, width);
    if (extentOf(cover) < corridor / 5) return [];
    const before = cells.map((cell) => values[cell]);
    for (const cell of cells) values[cell] = COVERED;
    const isWall =
      extentOf(cover) > LONGEST_STROKE * corridor &&
      cells.length < SOLID * Math.max(areaOf(cover), extentOf(cover) * corridor) &&
      cells.some((cell) => steps.some((step) => values[cell + step] === WALL));
    const hidden = isWall
      ? cells.filter((_, index) => before[index] === WALL)
      : wallsUnder(ink, cover, corridor, stub);
    for (const cell of cells) values[cell] = FLOOR;
    for (const cell of hidden) values[cell] = WALL;
    return isWall ? [] : [{ ...mark, cover }];
  });
}
