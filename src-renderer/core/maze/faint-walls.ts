// In a shrunken picture a wall that falls between pixels is too faint for the threshold, but a route across it still darkens.
import { distanceBetween } from "../picture";
import { extentOf, middleOf } from "./box";
import type { Plane } from "./plane";
import { type MazeRoute, pixelsAlong } from "./route";
import type { Survey } from "./survey";
import { twoTonesOf } from "./tone";

/** In pixels. The walls of wider corridors are drawn boldly enough to be seen whole. */
const WIDEST_IN_DOUBT = 7;
/** A dip of this share of the step from floor to wall is a wall. */
const DIP = 0.3;
/** More are no letters or pictures, but pieces of broken walls. */
const MOST_FIGURES = 4;

/** Whether a route passes over something between floor and wall in tone, away from its ends and from marks. */
export function crossesFaintWall(tones: Plane, maze: Survey, route: MazeRoute): boolean {
  const corridor = maze.grid.corridor / maze.grid.scale;
  if (maze.isCrisp || corridor >= WIDEST_IN_DOUBT) return false;
  const { dark, light } = twoTonesOf(tones);
  const sign = maze.reading.shade === "dark" ? 1 : -1;
  const pixels = pixelsAlong(route).map(([x, y]) => ({ x, y }));
  const lightness = pixels.map(({ x, y }) => sign * tones.values[y * tones.width + x]);
  const reach = Math.ceil(corridor);
  const figures = maze.figures.length > MOST_FIGURES ? maze.marks : maze.figures;
  const isUnderFigure = (index: number): boolean =>
    figures.some((box) => distanceBetween(middleOf(box), pixels[index]) < extentOf(box) + reach);
  return lightness.some((here, index) => {
    if (index < 2 * reach || index >= pixels.length - 2 * reach) return false;
    const before = Math.max(...lightness.slice(index - reach, index));
    const after = Math.max(...lightness.slice(index + 1, index + reach + 1));
    return Math.min(before, after) - here > DIP * (light - dark) && !isUnderFigure(index);
  });
}
