import fc from "fast-check";
import { expect, test } from "vitest";
import { drawPlan, exitGap, penFor, roomCentre } from "../../../src-renderer/core/maze/draw-plan";
import { generate, hasDoor, LARGEST_SIZE, SMALLEST_SIZE } from "../../../src-renderer/core/maze/generate";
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
