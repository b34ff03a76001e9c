import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves } from "../../../src-renderer/core/cube/state";
import { follow, routeFrom } from "../../../src-renderer/core/game/follow";
import { methodFor } from "../../../src-renderer/core/methods";
import { isFinished, newPlan } from "../../../src-renderer/core/teaching/following";
import { keepUp } from "../../../src-renderer/core/teaching/keep-up";
import { movesOf } from "../../../src-renderer/core/teaching/solution";
import { after } from "../diagnosis/cubes";

const method = methodFor({ id: "seven", size: 4 });

/** Where the tutor thinks the player stands after these moves, made one by one. */
function following(start, moves, assignment = {}) {
  return moves.reduce(
    (before, _, index) => {
      const recent = moves.slice(0, index + 1);
      return keepUp(method, before, { position: applyMoves(start, recent), recent }, assignment);
    },
    newPlan(method, start, assignment),
  );
}

test.each(["centres", "edges"])("in the %s step, turning outer layers is no slip", (step) => {
  const start = method.practice(step, "U", seededRandom(3));
  expect(following(start, algorithm("B L' x F2 R", 4)).slip).toBeUndefined();
});

test("cutting the finished centres is a slip", () => {
  const start = method.practice("edges", "U", seededRandom(3));
  expect(following(start, algorithm("2F", 4)).slip.wayBack).toEqual(algorithm("2F'", 4));
});

test("joining any edge finishes the drill, not only the one that the tutor had in mind", () => {
  const mixed = after("Dw R U R' Dw' x2 Dw R U R' Dw' z Dw R U R' Dw'", 4);
  const assignment = { scope: { step: "edges", card: "edge-pair" } };
  const looks = ["z", "x2 y", "z' y"].map((rotations) => {
    const turned = algorithm(rotations, 4);
    return [...turned, ...movesOf(method.solve(applyMoves(mixed, turned)).steps[1].parts.slice(0, 1))];
  });
  for (const moves of [...looks, algorithm("Dw R U' R' Dw'", 4), algorithm("2D R U' R' 2D'", 4)])
    expect(isFinished(following(mixed, moves, assignment))).toBe(true);
});

test.each([
  ["M", "2L", "2R'"],
  ["Rw'", "2R'", "R'"],
  ["E2", "2D 2U2", "2D"],
])("%s may be made a layer at a time", (turn, made, left) => {
  const start = method.practice("centres", "U", seededRandom(3));
  const route = routeFrom(start, algorithm(turn, 4));
  const standing = (moves) => follow(route, 0, applyMoves(start, algorithm(moves, 4)));
  expect(standing(made)).toEqual({ index: 0, next: algorithm(left, 4)[0] });
  expect(standing(`${made} ${left}`)).toEqual({ index: 1, next: undefined });
  expect(standing(`${made} F`)).toBeUndefined();
});
