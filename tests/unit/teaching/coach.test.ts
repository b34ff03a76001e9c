import { describe, expect, test } from "vitest";
import { rotation } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { advise } from "../../../src-renderer/core/teaching/advise";
import { drillState } from "../../../src-renderer/core/teaching/drill";
import { isFinished, newPlan } from "../../../src-renderer/core/teaching/following";
import { keepUp } from "../../../src-renderer/core/teaching/keep-up";
import { algorithmStart, spanAt } from "../../../src-renderer/core/teaching/plan";
import { steadyProgress } from "../../../src-renderer/core/teaching/under-way";

const method = methodFor({ id: "seven", size: 3 });
const printed = (moves) => formatMoves(3, moves);
const situation = (start, recent) => ({ position: applyMoves(start, recent), recent });

/** A cube on which a case is next, its plan, and the moves that come before and in its algorithm. */
function meeting(card, seed = 1, of = method) {
  const scope = { step: of.cards.find(({ id }) => id === card).step, card };
  const start = drillState(of, scope, "U", seededRandom(seed));
  const following = newPlan(of, start, { scope });
  const { moves } = following.plan.route;
  const split = algorithmStart(following.plan.spans[0]);
  return { start, scope, following, lead: moves.slice(0, split), turns: moves.slice(split) };
}

/** Makes the moves one by one under the coach's eye. */
function guided({ start, scope, following }, moves, of = method) {
  return moves.reduce(
    (before, _, index) => keepUp(of, before, situation(start, moves.slice(0, index + 1)), { scope }),
    following,
  );
}

describe.each([2, 3])("on a cube of size %i", (size) => {
  const own = methodFor({ id: "seven", size });
  const oneForEachAlgorithm = own.cards.filter(
    (card) => card.algorithm && card === own.cards.find((each) => each.algorithm === card.algorithm),
  );

  test.each(own.cards.filter((card) => !card.isAside))(
    "a drill of $id is that case, and ends with it",
    ({ id }) => {
      const met = meeting(id, 1, own);
      expect(met.following.plan.spans.map(({ part }) => part.case)).toEqual([id]);
      expect(isFinished(guided(met, [...met.lead, ...met.turns], own))).toBe(true);
    },
  );

  test.each(oneForEachAlgorithm)("part-way through $id, help says to carry on", ({ id, step }) => {
    const { start, lead, turns } = meeting(id, 2, own);
    const done = own.steps.findIndex((each) => each.id === step);
    for (let played = 1; played < turns.length; played++) {
      const now = situation(start, [...lead, ...turns.slice(0, played)]);
      const { plan, index, slip } = advise(own, now, {});
      if (own.progress(now.position).done === own.steps.length) continue;
      expect(slip).toBeUndefined();
      expect(printed(plan.route.moves.slice(index, spanAt(plan, index).to))).toBe(
        printed(turns.slice(played)),
      );
      expect(steadyProgress(own, now).done).toBe(done);
    }
  });
});

test("half of a half turn, and a look round the cube, are still part-way", () => {
  const { start, lead } = meeting("flip.h");
  const after = (moves) => advise(method, situation(start, [...lead, ...algorithm(moves)]), {});
  expect(printed([after("R' E' R").next])).toBe("R");
  expect(printed([after("R' E' R R E E R' y").next])).toBe("y'");
  expect(after("R' E' R R E E R' y").index).toBe(5);
});

test("an algorithm begun from the wrong side is finished too", () => {
  const { start, lead, turns } = meeting("flip.fish");
  const now = situation(start, [...lead, rotation(3, "U", 1), ...turns.slice(0, 5)]);
  expect(advise(method, now, {}).index).toBe(5);
  expect(steadyProgress(method, now).done).toBe(6);
});

test("after a slip, help offers the way back, and says what a new plan would cost", () => {
  const { start, lead, turns } = meeting("flip.h");
  const { slip, index } = advise(
    method,
    situation(start, [...lead, ...turns.slice(0, 4), ...algorithm("F U")]),
    {},
  );
  expect(printed(slip.wayBack)).toBe("U' F'");
  expect(index).toBe(4);
  expect(slip.extraMoves).toBeGreaterThan(40);
  expect(slip.newStep).toMatch(/^first/);
});

test("a wrong move is kept beside the right one until it is taken back", () => {
  const met = meeting("twist.one");
  const wrong = guided(met, [...met.lead, ...algorithm("R U'")]);
  expect(printed([wrong.slip.made, wrong.next, ...wrong.slip.wayBack])).toBe("U' U U");
  expect(guided(met, [...met.lead, ...algorithm("R U' U")]).slip).toBeUndefined();
});

test("another set-up that reaches the same case is right", () => {
  const seeds = Array.from({ length: 12 }, (_, seed) => seed);
  const withLead = (card, lead) =>
    seeds.map((seed) => meeting(card, seed)).find((met) => printed(met.lead) === lead);
  for (const [card, lead, other] of [
    ["twist.one", "y", "U"],
    ["twist.two", "y'", "y y y"],
    ["middle.line-up", "U", "U' U' U'"],
  ]) {
    const met = withLead(card, lead);
    expect(isFinished(guided(met, [...algorithm(other), ...met.turns])), `${card} by ${other}`).toBe(true);
  }
});

test("help stops at the step that is being practised", () => {
  const start = method.practice("middle-edges", "U", seededRandom(3));
  const { plan } = newPlan(method, start, { scope: { step: "middle-edges" } });
  expect(new Set(plan.spans.map(({ step }) => step))).toEqual(new Set(["middle-edges"]));
});
