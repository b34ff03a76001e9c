import type { Picture } from "../picture";
import { CASING_WIDTH, casingFor } from "./casing";
import { classicSearch } from "./classic-search";
import type { Ends } from "./ends";
import { cellAt, floorOf, pointOf } from "./grid";
import type { Plane } from "./plane";
import { lineWidthIn, type MazeRoute, paintRoute, routeAlong } from "./route";
import { shortestSearch } from "./shortest-search";
import { floorsNear, joinToLines } from "./snap";
import type { Survey } from "./survey";

export interface Maze extends Survey {
  /** 1 for the cells along the middle of the corridors. */
  readonly lines: Uint8Array;
}

export const SEARCHES = ["shortest", "classic"] as const;
export type Search = (typeof SEARCHES)[number];

export type Routes = Readonly<Record<Search, MazeRoute>>;

/** Every step of the classic search, for watching. */
export interface Exploration {
  /** The pixel that each step is on, as y × width + x; complemented (`~`) for a step back. */
  readonly steps: Int32Array;
  readonly lineWidth: number;
}

/** In cells. In a narrower corridor every cell is as central as any other, and the shortest route may use them all. */
const NARROWEST_WITH_A_MIDDLE = 3;

interface Course {
  readonly lines: Plane;
  readonly start: number;
  readonly goal: number;
  /** Absent when walls part the ends. */
  readonly shortest?: Int32Array;
}

function courseBetween(maze: Maze, start: number, goal: number): Course {
  const { grid } = maze;
  const lines = { width: grid.width, height: grid.height, values: maze.lines.slice() };
  joinToLines(grid, lines.values, start);
  joinToLines(grid, lines.values, goal);
  const ways = grid.corridor < NARROWEST_WITH_A_MIDDLE ? floorOf(grid) : lines;
  return { lines, start, goal, shortest: shortestSearch(ways, start, goal) };
}

function courseFor(maze: Maze, ends: Ends): Course {
  const goals = floorsNear(maze, ends.exit);
  const [first, ...others] = floorsNear(maze, ends.entrance).flatMap((start) =>
    goals.map((goal) => ({ start, goal })),
  );
  let course = courseBetween(maze, first.start, first.goal);
  for (const { start, goal } of others) if (!course.shortest) course = courseBetween(maze, start, goal);
  return course;
}

/** Both routes, or none when walls part the ends. An end that is not on the floor moves to the floor near it. */
export function solve(maze: Maze, ends: Ends): Routes | undefined {
  const { grid } = maze;
  const { lines, start, goal, shortest } = courseFor(maze, ends);
  const classic = shortest && classicSearch(lines, start, goal);
  return classic && { shortest: routeAlong(grid, shortest), classic: routeAlong(grid, classic) };
}

export function explore(maze: Maze, ends: Ends): Exploration {
  const { grid } = maze;
  const { lines, start, goal } = courseFor(maze, ends);
  const pictureWidth = (grid.width - 2 * grid.border) / grid.scale;
  const steps: number[] = [];
  classicSearch(lines, start, goal, (cell, isBackingUp) => {
    const { x, y } = pointOf(grid, cell);
    const pixel = Math.round(y) * pictureWidth + Math.round(x);
    steps.push(isBackingUp ? ~pixel : pixel);
  });
  return { steps: Int32Array.from(steps), lineWidth: lineWidthIn(grid) };
}

/** Draws a route through `maze`, in pure red, on the picture that it was read from. */
export function drawRoute(picture: Picture, { grid }: Maze, route: MazeRoute): void {
  const isClear = (x: number, y: number): boolean => grid.clearance[cellAt(grid, { x, y })] > 0;
  const casing = casingFor(picture);
  const grey = casing === "white" ? 255 : 0;
  if (casing)
    paintRoute(picture, { ...route, width: CASING_WIDTH * route.width }, [grey, grey, grey], isClear);
  paintRoute(picture, route, [255, 0, 0], isClear);
}
