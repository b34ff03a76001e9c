import { describe, expect, test } from "vitest";
import { invertMoves, isRotation, layerMove } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { advise } from "../../../src-renderer/core/teaching/advise";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { isFinished, newPlan } from "../../../src-renderer/core/teaching/following";
import { keepUp } from "../../../src-renderer/core/teaching/keep-up";
import { planOf } from "../../../src-renderer/core/teaching/plan";
import { movesInRole } from "../../../src-renderer/core/teaching/solution";
import { steadyProgress } from "../../../src-renderer/core/teaching/under-way";
import { after, relettered } from "../diagnosis/cubes";
import { anyMoves, wholeCentres } from "./cubes";

const situationOf = (start, recent) => ({ position: applyMoves(start, recent), recent });

/** As a mouse makes them: one layer at a time, the deepest first. */
function dragged(size, moves) {
  return moves.flatMap((move) => {
    const { face, first, last, turns } = move;
    const depths = Array.from({ length: last - first + 1 }, (_, index) => last - index);
    return isRotation(size, move) ? move : depths.map((depth) => layerMove(size, face, depth, depth, turns));
  });
}

/** The cube at the end of the part that help carries on with. */
function endOfAdvice(method, situation) {
  const { plan, index, next, slip } = advise(method, situation, {});
  expect(slip).toBeUndefined();
  expect(index > 0 || next !== plan.route.moves[0]).toBe(true);
  return plan.route.states[plan.spans[0].to];
}

function lessonOf(size, seed) {
  const random = seededRandom(seed);
  const start = applyMoves(relettered(random, solvedState(size)), anyMoves(random, size, 30 * size));
  const method = methodFor({ id: "seven", size });
  return planOf(method, start, method.solve(start));
}

describe.each([4, 5, 6, 7])("on size %i", { timeout: 60_000 }, (size) => {
  const method = methodFor({ id: "seven", size });

  test("part-way through each technique, dragged or keyed, help carries on and the ticks stay", () => {
    const { route, spans } = lessonOf(size, size);
    const isNew = ({ part }) => /^(bar|centre|edge|parity)-/.test(part.case);
    const longestLast = spans.filter(isNew).sort((a, b) => a.part.moves.length - b.part.moves.length);
    for (const { part, step, from, to } of new Map(
      longestLast.map((span) => [span.part.case, span]),
    ).values()) {
      const lead = movesInRole(part, "hold", "setup").length;
      const turns = part.moves.length - lead;
      for (const made of new Set([1, turns - 1].filter((count) => count > 0 && count < turns))) {
        const moves = route.moves.slice(Math.max(0, from - 6), from + lead + made);
        const recent = made === 1 ? moves : dragged(size, moves).slice(-60);
        const situation = { position: route.states[from + lead + made], recent };
        expect(endOfAdvice(method, situation), `${part.case} after ${made}`).toBe(route.states[to]);
        expect(method.steps[steadyProgress(method, situation).done].id).toBe(step);
      }
    }
  });

  test("the plan grows as it is followed, to the moves of the whole lesson", () => {
    const { route, spans } = lessonOf(size, 1);
    let following = newPlan(method, route.states[0], {});
    expect(following.plan.spans.length).toBeLessThan(5);
    const length = size === 4 ? route.moves.length : spans[10].to;
    for (let made = 0; made < length; made++) {
      expect(following.next).toEqual(route.moves[made]);
      const situation = { position: route.states[made + 1], recent: route.moves.slice(made, made + 1) };
      following = keepUp(method, following, situation, {});
    }
    expect(isFinished(following)).toBe(size === 4);
  });
});

test.each([
  [5, "Lw' U' Rw U Lw U' Rw'", 3],
  [5, "2R U 3R U' 2R' U 3R'", 4],
  [6, "Uw F 3D' F' Uw' F 3D", 5],
  [7, "3R2 U 2L2 U' 3R2 U 2L2", 2],
])("on size %i, the player's own %s is carried on with", (size, notation, made) => {
  const moves = algorithm(notation, size);
  const start = applyMoves(solvedState(size), invertMoves(moves));
  const end = endOfAdvice(methodFor({ id: "seven", size }), situationOf(start, moves.slice(0, made)));
  expect(wholeCentres(end)).toHaveLength(6);
});

test("half of a wide turn in a parity is carried on with", () => {
  const method = methodFor({ id: "seven", size: 6 });
  const moves = algorithm(notationOf(method.cards.find(({ id }) => id === "parity-flip").algorithm), 6);
  const start = applyMoves(after("z2", 6), invertMoves(moves));
  expect(isSolved(endOfAdvice(method, situationOf(start, algorithm("2R2 3R2 B2 U2 2L", 6))))).toBe(true);
});

test("after turns that cut finished centres, help offers the way back and its price", () => {
  const method = methodFor({ id: "seven", size: 5 });
  const { route, spans } = lessonOf(5, 2);
  const start = spans.map(({ to }) => route.states[to]).find((state) => wholeCentres(state).length === 4);
  const made = algorithm("Uw Fw R Dw Bw2", 5);
  const { slip } = advise(method, situationOf(start, made), {});
  expect(slip.wayBack).toEqual(invertMoves(made));
  expect(slip.extraMoves).toBeGreaterThan(10);
});

test("help with the centres stops when they are built", () => {
  const method = methodFor({ id: "seven", size: 4 });
  const assignment = { scope: { step: "centres" } };
  let position = method.practice("centres", "U", seededRandom(5));
  let following = newPlan(method, position, assignment);
  while (following.next) {
    const situation = situationOf(position, [following.next]);
    position = situation.position;
    following = keepUp(method, following, situation, assignment);
  }
  expect(method.progress(position).done).toBe(1);
  expect(following.plan.spans.at(-1).step).toBe("centres");
});
