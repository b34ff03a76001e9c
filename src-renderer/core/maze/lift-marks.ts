import { areaOf, type Box, boxOf, extentOf } from "./box";
import { FLOOR, WALL } from "./grid";
import { COVERED, wallsUnder } from "./hidden-walls";
import { wallThickness } from "./ink";
import type { Mark } from "./marks";
import { type Plane, sideSteps } from "./plane";

/** In corridors. A coloured thing that is longer, is mostly gaps and joins the walls is a wall. */
const LONGEST_STROKE = 2.5;
const SOLID = 0.4;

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

/** Makes floor of the coloured marks in `ink`, and lists them. Coloured stretches of wall stay. */
export function liftMarks(ink: Plane, marks: readonly Mark[], corridor: number, scale: number): LiftedMark[] {
  const { width, values } = ink;
  const steps = sideSteps(width);
  const wall = wallThickness(ink, (cell) => values[cell] === WALL);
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
      : wallsUnder(ink, cover, corridor, wall);
    for (const cell of cells) values[cell] = FLOOR;
    for (const cell of hidden) values[cell] = WALL;
    return isWall ? [] : [{ ...mark, cover }];
  });
}
