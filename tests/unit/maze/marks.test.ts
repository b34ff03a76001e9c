import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { MazeReader } from "../../../src-renderer/core/maze/read";
import { sightOf } from "../../../src-renderer/core/maze/sight";
import { BLACK, colourAt, drawn, isInk, ONE_PIXEL, painted, pointsOf, THIN, WHITE } from "./drawings";
import { isRightRoute, MARKS_AT_WALLS, SCENES } from "./scenes";

const readerOf = (picture) => new MazeReader(sightOf(picture));
const edited = (picture, change) =>
  painted(picture.width, picture.height, (x, y) => change(x, y) || colourAt(picture, x, y));

test.each(Object.keys(SCENES))("%s: the route passes through just the right rooms", (kind) => {
  const scene = SCENES[kind](1);
  const { routes } = readerOf(scene.picture).solve(scene.clicks);
  expect(isRightRoute(scene, pointsOf(routes.shortest))).toBe(true);
});

test("green is the entrance and red the exit, wherever they are", () => {
  const { picture, ends } = SCENES["coloured dots"](2);
  const upsideDown = edited(picture, (x, y) =>
    colourAt(picture, picture.width - 1 - x, picture.height - 1 - y),
  );
  expect(readerOf(picture).solve().maze.verdict).toEqual({ kind: "marked", ends });
  expect(readerOf(upsideDown).solve().ends.entrance.y).toBe(picture.height - 1 - ends.entrance.y);
});

test("single coloured pixels are the ends of a one-pixel maze", () => {
  const { picture } = drawn({ size: 20, seed: 3 }, ONE_PIXEL);
  const dotted = edited(picture, (x, y) => x === y && { 5: [0, 0, 255, 255], 31: [255, 0, 0, 255] }[x]);
  expect(readerOf(dotted).solve().ends).toEqual({ entrance: { x: 5, y: 5 }, exit: { x: 31, y: 31 } });
});

test("a click anywhere on a dot that touches a wall stays in the dot's corridor", () => {
  const scene = SCENES["clicks on dots at a wall"](2);
  const reader = readerOf(scene.picture);
  for (let angle = 0; angle < 6; angle++) {
    const reach = 0.27 * scene.corridor;
    const off = ({ x, y }) => ({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) });
    const { routes } = reader.solve({ entrance: off(scene.ends.entrance), exit: off(scene.ends.exit) });
    expect(isRightRoute(scene, pointsOf(routes.shortest))).toBe(true);
  }
});

test.each(Object.keys(MARKS_AT_WALLS))("%s: no end crosses the wall", (kind) => {
  for (const seed of [8, 14, 18]) {
    const scene = MARKS_AT_WALLS[kind](seed);
    const { routes } = readerOf(scene.picture).solve(scene.clicks);
    expect(isRightRoute(scene, pointsOf(routes.shortest)), `seed ${seed}`).toBe(true);
  }
});

test("a black dot at the wall of a walled-up room has no route", () => {
  const { corridor, ends, picture, stamp } = SCENES["clicks on dots at a wall"](3);
  const radius = corridor / 2 + 3;
  const room = { x: ends.exit.x, y: ends.exit.y - 0.22 * corridor };
  stamp(room, radius, (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 1 - 3 / radius, BLACK);
  expect(readerOf(picture).solve(ends).routes).toBeUndefined();
});

test.each(["filled squares", "hedges with figures inside"])(
  "%s: light, thick walls are not taken for floor",
  (kind) => {
    const scene = SCENES[kind](2);
    const negative = edited(scene.picture, (x, y) =>
      colourAt(scene.picture, x, y).map((part, channel) => (channel < 3 ? 255 - part : part)),
    );
    expect(isRightRoute(scene, pointsOf(readerOf(negative).solve().routes.shortest))).toBe(true);
  },
);

test("a mark in a walled-up room has no route", () => {
  const scene = SCENES["coloured dots"](3);
  const { corridor, ends, stamp } = scene;
  const radius = corridor / 2 + 3;
  stamp(ends.exit, radius, (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 1 - 3 / radius, BLACK);
  const solution = readerOf(scene.picture).solve();
  expect(solution.ends).toEqual(ends);
  expect(solution.routes).toBeUndefined();
});

describe("other readings", () => {
  const maze = drawn({ size: 12, seed: 6 }, THIN);
  const isSolved = (picture, clicks?) =>
    isRightRoute({ ...maze, pen: THIN }, pointsOf(readerOf(picture).solve(clicks).routes.shortest));

  test("walls in every colour of the rainbow are not marks", () => {
    const hue = (turn) => [...[0, 2, 4].map((phase) => 100 + 100 * Math.cos(turn + phase)), 255];
    expect(isSolved(edited(maze.picture, (x, y) => isInk(maze.picture, x, y) && hue((x + y) / 70)))).toBe(
      true,
    );
  });

  test("red walls on a green floor of the same brightness", () => {
    const picture = edited(maze.picture, (x, y) =>
      isInk(maze.picture, x, y) ? [255, 0, 0, 255] : [0, 130, 0, 255],
    );
    expect(isSolved(picture)).toBe(true);
  });

  test("a door as narrow as a crack is used when there is no other way", () => {
    const isBar = (x, y) => x === 107 && y > 12 && y < maze.picture.height - 13;
    const isSlit = (y) => (y - 21) % 17 === 0;
    const picture = edited(maze.picture, (x, y) => isBar(x + 1, y) && !isSlit(y) && BLACK);
    expect(readerOf(picture).solve(maze.ends).maze.reading.sealCracks).toBe(false);
    expect(isSolved(picture, maze.ends)).toBe(true);
  });

  test("a grainy photo is smoothed", () => {
    const random = seededRandom(1);
    const grain = (x, y) => (isInk(picture, x, y) ? 110 * random() : 120 + 135 * random());
    const { picture, ...scene } = SCENES.plain(4);
    const { routes } = readerOf(edited(picture, (x, y) => [...Array(3).fill(grain(x, y)), 255])).solve();
    expect(isRightRoute(scene, pointsOf(routes.shortest))).toBe(true);
  });

  test("ends are taken even on a picture that looked like no maze", () => {
    const random = seededRandom(4);
    const reader = readerOf(painted(120, 120, () => [...Array(3).fill(255 * random()), WHITE[3]]));
    const ends = { entrance: { x: 20, y: 20 }, exit: { x: 90, y: 90 } };
    expect(reader.solve()).toEqual({ fault: "not-a-drawing" });
    expect(reader.solve(ends).ends).toEqual(ends);
  });
});
