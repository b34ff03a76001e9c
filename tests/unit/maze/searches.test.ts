import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classicSearch } from "../../../src-renderer/core/maze/classic-search";
import { shortestSearch } from "../../../src-renderer/core/maze/shortest-search";
import { drawRoute, explore, solve } from "../../../src-renderer/core/maze/solve";
import {
  colourAt,
  drawn,
  isInk,
  ONE_PIXEL,
  painted,
  pointsOf,
  read,
  roomsAlong,
  THICK,
  THIN,
} from "./drawings";

/** "S" is the start and "G" the goal; the rest of the floor is ".". */
function course(...rows) {
  const cells = [...rows.join("")];
  const plane = {
    width: rows[0].length,
    height: rows.length,
    values: Uint8Array.from(cells, (cell) => cell !== "#"),
  };
  return [plane, cells.indexOf("S"), cells.indexOf("G")];
}

function headings(route, width) {
  const names = { 1: "E", [width]: "S", [-1]: "W", [-width]: "N" };
  return [...route]
    .slice(1)
    .map((cell, n) => names[cell - route[n]] ?? "?")
    .join("");
}

describe("the classic search", () => {
  test("tries east, south, west and north, and backs out of each dead end", () => {
    const [plane, start, goal] = course("#####", "##G##", "#.S.#", "##.##", "#####");
    const seen = [];
    classicSearch(plane, start, goal, (cell, isBackingUp) => seen.push([cell - start, isBackingUp]));
    const deadEnds = [1, 5, -1].flatMap((step) => [
      [step, false],
      [step, true],
    ]);
    expect(seen).toEqual([[0, false], ...deadEnds, [-5, false]]);
  });

  test("keeps the first way that wins, though another is shorter", () => {
    const ring = course("######", "#S...#", "#.##.#", "#G...#", "######");
    expect(headings(classicSearch(...ring), 6)).toBe("EEESSWWW");
    expect(headings(shortestSearch(...ring), 6)).toBe("SS");
  });

  test("is not trapped by loops when there is no way through", () => {
    const loops = course("#########", "#S....#G#", "#.#.#.###", "#.....###", "#########");
    expect(classicSearch(...loops)).toBeUndefined();
    expect(shortestSearch(...loops)).toBeUndefined();
  });

  test("goes 200,000 junctions deep", () => {
    const length = 400_000;
    const wall = "#".repeat(length + 4);
    const comb = course(wall, `#S${".".repeat(length)}G#`, `##${".#".repeat(length / 2)}##`, wall);
    expect(classicSearch(...comb)).toHaveLength(length + 2);
  });

  test("when watched, leaves just its route standing", () => {
    const { picture, ends } = drawn({ size: 15, seed: 6, loops: true }, ONE_PIXEL);
    const maze = read(picture);
    const { steps } = explore(maze, ends);
    const standing = [];
    for (const step of steps) {
      if (step >= 0) standing.push(step);
      else expect(standing.pop()).toBe(~step);
    }
    expect(steps.length).toBeGreaterThan(standing.length);
    expect(standing).toEqual(pointsOf(solve(maze, ends).classic).map(({ x, y }) => y * picture.width + x));
  });
});

test("with loops, both routes keep to the floor and the shortest is as short as the plan allows", () => {
  const recipes = fc.record({
    size: fc.integer({ min: 5, max: 25 }),
    seed: fc.nat(),
    loops: fc.constant(true),
  });
  const holds = (recipe) => {
    const { picture, ends, rooms } = drawn(recipe, ONE_PIXEL);
    const maze = read(picture);
    expect(maze.verdict.kind).toBe("found");
    const { shortest, classic } = solve(maze, ends);
    expect(shortest.length).toBe(2 * rooms.length);
    for (const points of [shortest, classic].map(pointsOf)) {
      expect([points[0], points.at(-1)]).toEqual([ends.entrance, ends.exit]);
      const cells = points.map(({ x, y }) => y * picture.width + x);
      expect(headings(cells, picture.width)).not.toContain("?");
      expect(new Set(cells).size).toBe(cells.length);
      expect(points.filter(({ x, y }) => isInk(picture, x, y))).toEqual([]);
    }
  };
  fc.assert(fc.property(recipes, holds), { seed: 1, numRuns: 60 });
});

test("corridors two pixels wide have no middle, and the shortest route cuts their corners", () => {
  const { picture, ends, rooms } = drawn(
    { size: 20, seed: 2, loops: true },
    { corridor: 2, wall: 2, margin: 0 },
  );
  expect(solve(read(picture), ends).shortest.length).toBeLessThan(4 * rooms.length);
});

describe.each([
  ["thin", THIN],
  ["thick", THICK],
])("between %s walls", (_, pen) => {
  const { plan, picture, ends, rooms, pitch } = drawn({ size: 12, seed: 9, loops: true }, pen);
  const maze = read(picture);
  const { shortest } = solve(maze, ends);

  test("the shortest route passes through the fewest rooms", () => {
    expect(roomsAlong(pointsOf(shortest), plan, pen)).toHaveLength(rooms.length);
  });

  test("the route keeps to the middle", () => {
    const offCentre = (position) => {
      const within = (position - pen.margin - pen.wall + pitch) % pitch;
      return Math.abs(within - (pen.corridor - 1) / 2);
    };
    const strays = pointsOf(shortest).map(({ x, y }) => Math.min(offCentre(x), offCentre(y)));
    expect(Math.max(...strays)).toBeLessThan(pen.corridor / 3);
    expect(strays.reduce((sum, stray) => sum + stray) / strays.length).toBeLessThan(pen.corridor / 10);
  });

  test.each([
    [0, "255,255,255,255"],
    [255, "0,0,0,255"],
  ])("between red walls on a floor of grey %i, it is pure red within a border", (grey, border) => {
    const colour = (x, y) => (isInk(picture, x, y) ? [220, 20, 20, 255] : [grey, grey, grey, 255]);
    const copy = painted(picture.width, picture.height, colour);
    drawRoute(copy, maze, shortest);
    const changed = Array.from({ length: picture.width * picture.height }, (_, n) => [
      n % picture.width,
      Math.floor(n / picture.width),
    ]).filter(([x, y]) => `${colourAt(copy, x, y)}` !== `${colour(x, y)}`);
    expect(new Set(changed.map(([x, y]) => `${colourAt(copy, x, y)}`))).toEqual(
      new Set(["255,0,0,255", border]),
    );
    expect(changed.filter(([x, y]) => isInk(picture, x, y))).toEqual([]);
  });

  test("drawing it changes pixels only to pure red, and none beside a wall", () => {
    const copy = painted(picture.width, picture.height, (x, y) => colourAt(picture, x, y));
    drawRoute(copy, maze, shortest);
    const changed = Array.from({ length: picture.width * picture.height }, (_, n) => [
      n % picture.width,
      Math.floor(n / picture.width),
    ]).filter(([x, y]) => `${colourAt(copy, x, y)}` !== `${colourAt(picture, x, y)}`);
    expect(changed.length).toBeGreaterThan(2 * shortest.length);
    expect(new Set(changed.map(([x, y]) => `${colourAt(copy, x, y)}`))).toEqual(new Set(["255,0,0,255"]));
    const touchesWall = ([x, y]) =>
      [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isInk(picture, x + dx, y + dy)));
    expect(changed.filter(touchesWall)).toEqual([]);
  });
});
