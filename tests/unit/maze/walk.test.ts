import { expect, test } from "vitest";
import { generate } from "../../../src-renderer/core/maze/generate";
import { runFrom, stepFrom, trailAfter, wayTo } from "../../../src-renderer/core/maze/walk";
import { roomsBetween } from "./drawings";

const [EAST, SOUTH, WEST, NORTH] = [1, 2, 4, 8];
// 0 ─ 1   2
//     │   │
// 3 ─ 4 ─ 5
//         │
// 6 ─ 7 ─ 8
const doors = [
  EAST,
  WEST | SOUTH,
  SOUTH,
  EAST,
  WEST | NORTH | EAST,
  WEST | NORTH | SOUTH,
  EAST,
  WEST | EAST,
  WEST | NORTH,
];
const plan = { size: 3, doors: Uint8Array.from(doors), entrance: 0, exit: 7 };

test("a step goes through a door and not through a wall, and a retraced one shortens the trail", () => {
  expect(stepFrom(plan, 0, 0)).toEqual([1]);
  expect(stepFrom(plan, 0, 1)).toEqual([]);
  expect(trailAfter([0, 1], [4, 3, 4, 5])).toEqual([0, 1, 4, 5]);
});

test("a run follows bends, and stops at a junction or the exit", () => {
  expect(runFrom(plan, 0, 0)).toEqual([1, 4]);
  expect(runFrom(plan, 5, 1)).toEqual([8, 7]);
  expect(runFrom(plan, 0, 3)).toEqual([]);
});

test("the pointer leads round a wall that is close by, and never past the exit", () => {
  expect(wayTo(plan, 0, 3)).toEqual([1, 4, 3]);
  expect(wayTo(plan, 8, 6)).toEqual([7]);
});

test("pointing at the exit does not solve the maze, but tracing the way does", () => {
  const large = generate({ size: 15, seed: 1, loops: false });
  const [start, ...rooms] = roomsBetween(large, large.entrance, large.exit);
  expect(wayTo(large, start, large.exit)).toEqual([]);
  const traced = rooms
    .filter((room, index) => index % 2 === 0 || room === large.exit)
    .reduce((trail, room) => trailAfter(trail, wayTo(large, trail.at(-1), room)), [start]);
  expect(traced).toEqual([start, ...rooms]);
});
