import fc from "fast-check";
import { expect, test } from "vitest";
import { drawPlan, exitGap, penFor, roomCentre } from "../../../src-renderer/core/maze/draw-plan";
import {
  generate,
  hasDoor,
  LARGEST_SIZE,
  SMALLEST_SIZE,
  shortestWay,
} from "../../../src-renderer/core/maze/generate";
import { LEVELS, levelOf, mergedResults, recipeOf, starsFor } from "../../../src-renderer/core/maze/levels";
import { solve } from "../../../src-renderer/core/maze/solve";
import { pointsOf, read, roomsAlong, roomsBetween } from "./drawings";

test("a maze is entered on the left, reaches every room, and has loops only when asked", () => {
  const recipes = fc.record({
    size: fc.integer({ min: SMALLEST_SIZE, max: 9 }),
    seed: fc.nat(),
    loops: fc.boolean(),
  });
  const holds = (recipe) => {
    const plan = generate(recipe);
    const rooms = [...plan.doors.keys()];
    expect([plan.entrance % plan.size, plan.exit % plan.size]).toEqual([0, plan.size - 1]);
    expect(rooms.filter((room) => !roomsBetween(plan, plan.entrance, room))).toEqual([]);
    const doors = rooms.flatMap((room) =>
      [0, 1].filter((direction) => hasDoor(plan, room, direction)),
    ).length;
    expect(doors > rooms.length - 1).toBe(recipe.loops);
  };
  fc.assert(fc.property(recipes, holds), { seed: 1, numRuns: 40 });
});

test("no way out is a straight corridor, and par is its length", () => {
  for (let seed = 17_900; seed < 18_100; seed++) {
    const plan = generate({ size: 5 + (seed % 4), seed, loops: seed % 3 === 0 });
    const rooms = roomsBetween(plan, plan.entrance, plan.exit);
    const rowsApart = Math.abs(Math.floor(plan.entrance / plan.size) - Math.floor(plan.exit / plan.size));
    expect(rooms.length).toBeGreaterThan(plan.size + rowsApart);
    expect(shortestWay(plan)).toHaveLength(rooms.length);
  }
});

test("the levels grow, and keep their best results", () => {
  const sizes = LEVELS.map((level) => recipeOf(level).size);
  expect([sizes[0], sizes.at(-1), new Set(sizes).size]).toEqual([5, 60, LEVELS.length]);
  expect([levelOf(recipeOf(7)), levelOf({ ...recipeOf(7), loops: true })]).toEqual([7, undefined]);
  expect([20, 30, 31].map((steps) => starsFor(20, steps, false))).toEqual([3, 2, 1]);
  expect(starsFor(20, 20, true)).toBe(1);
  expect(mergedResults({ 1: { stars: 3, ms: 900 } }, { 1: { stars: 2, ms: 700 }, 2: { stars: 1 } })).toEqual({
    1: { stars: 3, ms: 700 },
    2: { stars: 1 },
  });
});

test("the seed decides the maze", () => {
  const recipe = { size: 12, seed: 7, loops: false };
  expect(generate(recipe)).toEqual(generate({ ...recipe }));
  expect(generate({ ...recipe, seed: 8 }).doors).not.toEqual(generate(recipe).doors);
});

test.each([SMALLEST_SIZE, LARGEST_SIZE])(
  "the route from any room of a size %i maze leads to the exit",
  (size) => {
    const plan = generate({ size, seed: 3, loops: false });
    const pen = penFor(plan);
    const room = Math.floor(size ** 2 / 3);
    const routes = solve(read(drawPlan(plan, pen)), {
      entrance: roomCentre(plan, pen, room),
      exit: exitGap(plan, pen),
    });
    expect(roomsAlong(pointsOf(routes.shortest), plan, pen)).toEqual(roomsBetween(plan, room, plan.exit));
  },
);
