import { describe, expect, test } from "vitest";
import { dealCase, withFirstColour } from "../../../src-renderer/core/cases/deal";
import { caseCalled, FOUR_LOOKS } from "../../../src-renderer/core/cases/sets";
import { lessonsOf } from "../../../src-renderer/core/course/paths";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { isRotation } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor, methodWithId } from "../../../src-renderer/core/methods";
import { nextToLearn, savingOf } from "../../../src-renderer/core/methods/cfop/savings";
import { crossLength } from "../../../src-renderer/core/search/cross";
import { scramble } from "../../../src-renderer/core/search/scramble";
import { advise } from "../../../src-renderer/core/teaching/advise";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { drillState } from "../../../src-renderer/core/teaching/drill";
import { explainCard, settingOf } from "../../../src-renderer/core/teaching/explain";
import { solveByWords } from "./reader";

const cfop = (repertoire = undefined, size = 3) => methodFor({ id: "cfop", size, repertoire });
const cubes = (seed, count) => {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => fromCubies(randomCubies(random)));
};
const dealt = (name) => withFirstColour(dealCase(caseCalled(name), seededRandom(3)), "U");
const casesIn = ({ steps }, step = undefined) =>
  steps.filter(({ id }) => !step || id === step).flatMap(({ parts }) => parts.map((part) => part.case));
const setting = settingOf(3, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });

describe("solving", () => {
  test.each([
    [undefined, 63],
    [["f2l"], 72],
  ])("knowing %s takes the shortest cross, and at most %i turns on average", (known, most) => {
    const lengths = cubes(1, 60).map((cube) => {
      const { moves, steps } = cfop({ known }).solve(cube);
      const turns = (some) => some.filter((move) => !isRotation(3, move)).length;
      expect(isSolved(applyMoves(cube, moves))).toBe(true);
      expect(turns(steps[0].moves)).toBe(crossLength(cube, "U"));
      return turns(moves);
    });
    expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThanOrEqual(most);
  });

  test("a beginner meets only the four looks' cards", () => {
    const learnt = FOUR_LOOKS.map(({ name }) => name);
    for (const cube of cubes(2, 40)) {
      const solution = cfop({ known: [] }).solve(cube);
      expect(isSolved(applyMoves(cube, solution.moves))).toBe(true);
      expect(casesIn(solution).filter((id) => /^[A-Z]/.test(id) && !learnt.includes(id))).toEqual([]);
    }
  });

  test("one look where the case is learnt, and two where it is not", () => {
    expect(casesIn(cfop({ known: ["OLL 9"] }).solve(dealt("OLL 9")), "oll")).toEqual(["OLL 9"]);
    expect(casesIn(cfop({ known: ["OLL 9"] }).solve(dealt("OLL 10")), "oll")).toEqual([
      "EO L",
      expect.stringMatching(/OLL 2[1-7]/),
    ]);
  });

  test("by the learner's own algorithm, from its own side and with words to match", () => {
    const own = "L U L' U L U2 L'";
    const method = cfop({ algorithms: { "OLL 27": own, "F2L 3": "y' R' U' R" } });
    for (const name of ["OLL 27", "F2L 3"])
      expect(isSolved(applyMoves(dealt(name), method.solve(dealt(name)).moves))).toBe(true);
    expect(method.solve(dealt("OLL 27")).steps[2].parts[0].algorithm).toBe(own);
    expect(
      explainCard(method.words, "OLL 27", "oll", setting)
        .before.map(({ en }) => en)
        .join(),
    ).not.toContain("front left");
  });

  test("finished work is kept, in any colour", () => {
    const cube = applyMoves(solvedState(3), algorithm("R U R' U R U2 R' x"));
    const solution = cfop().solve(cube);
    expect(solution.firstColour).toBe("D");
    expect(casesIn(solution).slice(0, 2)).toEqual(["hold.down", "OLL 26"]);
  });

  test("a lesson makes every turn as the card says, and elsewhere two turns of the top are one", () => {
    const cube = applyMoves(withFirstColour(solvedState(3), "U"), algorithm("R U R' U' U'"));
    const pair = (options) =>
      formatMoves(3, cfop({ known: [] }).solve(cube, { firstColour: "U", ...options }).steps[1].moves);
    expect([pair({ isLesson: true }), pair({})]).toEqual(["U U R U' R'", "U2 R U' R'"]);
  });

  test("it finishes a 4×4, parities and all", () => {
    const random = seededRandom(4);
    for (let count = 0; count < 4; count++) {
      const cube = applyMoves(solvedState(4), scramble(4, random, undefined));
      expect(isSolved(applyMoves(cube, cfop({ known: [] }, 4).solve(cube).moves))).toBe(true);
    }
  });

  test.each([
    ["OLL 27", undefined, 3],
    ["PLL T", undefined, 6],
    ["F2L 19", [], 2],
    ["F2L 6", [], 3],
  ])("a hint part-way through %s carries on", (name, known, count) => {
    const method = cfop({ known });
    const start = dealt(name);
    const { moves } = method.solve(start);
    const recent = moves.slice(0, count);
    const { next, slip } = advise(method, { position: applyMoves(start, recent), recent }, {});
    expect([formatMoves(3, [next]), slip]).toEqual([formatMoves(3, [moves[count]]), undefined]);
  });
});

describe("the road", () => {
  const lessons = lessonsOf(methodWithId("cfop").paths()[0]);

  test("the four looks' words alone solve any cube", () => {
    const { cards, words } = cfop();
    const cardOf = (id) => {
      const card = cards.find((each) => each.id === id);
      const { before } = explainCard(words, id, card.step, setting);
      return {
        words: before.map(({ en }) => en).join(" "),
        algorithm: card.algorithm && notationOf(card.algorithm),
      };
    };
    for (const cube of cubes(5, 60)) expect(isSolved(solveByWords(cube, cardOf)), cube).toBe(true);
  });

  test("every lesson's case can be dealt, and comes first", () => {
    const random = seededRandom(6);
    for (const { card } of lessons.flatMap(({ tasks }) => tasks).filter(({ kind }) => kind === "case")) {
      const method = cfop({ known: [card] });
      const { step } = method.cards.find(({ id }) => id === card);
      expect(
        casesIn(method.solve(drillState(method, { step, card }, "U", random), { firstColour: "U" }))[0],
      ).toBe(card);
    }
  });

  test("it says what a case saves, and measured seconds come before the estimate", () => {
    const beginner = { known: [] };
    expect(savingOf(caseCalled("PLL Jb"), beginner)).toMatchObject({ chance: 1 / 18, looks: 1 });
    expect(nextToLearn({ known: ["f2l", "oll"] }).case.stage).toBe("pll");
    const measured = new Map([
      ["OLL 20", 0.4],
      ["OLL 27", 2],
    ]);
    expect(nextToLearn(beginner, measured)).toMatchObject({
      case: { name: "OLL 20" },
      seconds: 0.4,
      isMeasured: true,
    });
    expect(nextToLearn({})).toBeUndefined();
  });
});
