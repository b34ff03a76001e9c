import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { adviceOver } from "../../../src-renderer/core/review/advice/advice";
import { costOfHardCrosses } from "../../../src-renderer/core/review/advice/crosses";
import { digestOf } from "../../../src-renderer/core/review/advice/digest";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { algorithmOf, ROUX_SOLVE, solveOf, withLastLayer } from "./solves";

const times = (count, solve) => Array(count).fill(digestOf(solve, {}));
const fluent = withLastLayer(`500 ${algorithmOf("OLL 27")}`);
const twoLooks = (second, wait) =>
  withLastLayer(`500 ${algorithmOf("OLL 45")} ${wait} ${algorithmOf(second)}`);
const caseOf = (solve) => digestOf(solve, {}).steps[5].case;

test("advice waits for enough solves", () => {
  const slow = solveOf(CFOP_SOLVE.with(2, `4500 ${CFOP_SOLVE[2]}`));
  expect(adviceOver(times(11, slow))).toMatchObject({ solves: 11, costs: [] });
  expect(adviceOver(times(12, slow)).costs[0]).toMatchObject({
    kind: "pauses",
    step: "f2l",
    msPerSolve: 4500,
  });
});

test("cases are ranked by what they cost in a mean solve, however long ago they came", () => {
  const [often, seldom] = [twoLooks("OLL 22", 1000), twoLooks("OLL 24", 3000)];
  const { cases, costs } = adviceOver([...times(30, often), ...times(2, seldom), ...times(100, fluent)]);
  expect(cases).toMatchObject([often, seldom].map((solve) => ({ case: caseOf(solve), fault: "two-looks" })));
  expect(cases[0].takesMs).toBeLessThan(cases[1].takesMs);
  expect(costs.find(({ kind }) => kind === "two-looks").cases).toHaveLength(2);
});

test("later solves show that a case has been learnt", () => {
  const before = twoLooks("OLL 22", 1000);
  const name = caseOf(before);
  const after = (count) =>
    adviceOver([
      ...times(12, fluent),
      ...times(5, before),
      ...times(count, withLastLayer(`500 ${algorithmOf(name)}`)),
    ]);
  expect(after(1)).toMatchObject({ cases: [{ case: name }], learnt: [] });
  const { cases, learnt } = after(2);
  expect([cases, learnt[0].case, learnt[0].afterMs < learnt[0].beforeMs]).toEqual([[], name, true]);
});

test("a habit that has been mended shows in the latest solves", () => {
  const slow = solveOf(CFOP_SOLVE.with(2, `2000 ${CFOP_SOLVE[2]}`));
  const { costs } = adviceOver([...times(20, slow), ...times(20, solveOf(CFOP_SOLVE))]);
  expect(costs[0]).toMatchObject({ step: "f2l", msPerSolve: 1000, latelyMs: 0 });
});

test("advice is for the method that the player now uses", () => {
  const roux = solveOf(ROUX_SOLVE.with(2, `2000 ${ROUX_SOLVE[2]}`));
  const advice = adviceOver([...times(200, fluent), ...times(30, roux)]);
  expect([advice.method, advice.solves, advice.costs[0].step]).toEqual(["roux", 30, "cmll"]);
});

test("the cost of hard crosses is found beside a player's improving, and is not made up", () => {
  const history = (cost, count) => {
    const random = seededRandom(4);
    return Array.from({ length: count }, (_, number) => {
      const length = 5 + (number % 3);
      return { length, ms: 30_000 - 10 * number + 4000 * random() + (length === 7 ? cost : 0) };
    });
  };
  const found = costOfHardCrosses([...history(1500, 999), { length: 7, ms: 9_999_990 }], "U");
  expect([found.isSure, Math.abs(found.ms - 1500) < 250]).toEqual([true, true]);
  expect(costOfHardCrosses(history(0, 999), "U").isSure).toBe(false);
  expect(costOfHardCrosses(history(1500, 20), "U")).toBeUndefined();
});
