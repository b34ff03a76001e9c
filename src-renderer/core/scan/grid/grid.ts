import type { Size } from "../../cube/state";
import type { Point } from "../../picture";
import { turnCells } from "../cells";
import { cheapest, range } from "../numbers";
import { type Corners, perspectiveOnto, project } from "./perspective";

/** Where a face lies in a picture. Places are shares of the picture's width and height. */
export interface Grid {
  readonly size: Size;
  readonly corners: Corners;
  /** The middle of each sticker, row by row. A big cube's outer rows are often wider than the rest. */
  readonly middles: readonly Point[];
  /** 1 if every cell is plainly a sticker and nothing beside them is. */
  readonly confidence: number;
}

/** How much speaks for a grid in all. A whole face outweighs any part of it. */
export function weightOf({ size, confidence }: Grid): number {
  return confidence * size * size;
}

/** A face and two rows of its background make a grid of the next size, but one that is less clear by this much. */
const WITH_BACKGROUND = 0.1;

/** The best grid of each size, the likeliest first. */
export function bestOfEachSize(grids: readonly Grid[]): Grid[] {
  const ranked = grids.toSorted((a, b) => weightOf(b) - weightOf(a));
  const best = ranked.filter((grid) => grid === ranked.find(({ size }) => size === grid.size));
  const [first, second, ...rest] = best;
  const isOvergrown =
    second?.size === first?.size - 1 && second.confidence > first.confidence + WITH_BACKGROUND;
  return isOvergrown ? [second, first, ...rest] : best;
}

/** Lists the same grid from the corner that is nearest the picture's top left. */
export function upright(grid: Grid): Grid {
  const { corners, middles } = grid;
  if (cheapest(corners, ({ x, y }) => x + y) === corners[0]) return grid;
  return upright({
    ...grid,
    corners: [corners[3], ...corners.slice(0, 3)],
    middles: turnCells(middles, 1),
  });
}

/** The even grid between corners that the player has placed. */
export function gridBetween(corners: Corners, size: Size): Grid {
  const perspective = perspectiveOnto(corners, size);
  const middles = range(size * size).map((cell) =>
    project(perspective, { x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 }),
  );
  return { size, corners, middles, confidence: 1 };
}
