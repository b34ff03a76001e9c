import { describe, expect, test } from "vitest";
import { schemeOfPieces } from "../../../src-renderer/core/cube/diagnosis/scheme";
import { relabel } from "../../../src-renderer/core/cube/letters";
import { invertMoves, lengthOf } from "../../../src-renderer/core/cube/move";
import { algorithm, formatAsKey, formatMoves } from "../../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { isPaired, linesOf } from "../../../src-renderer/core/methods/reduction/edges/lines";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { movesInRole, movesOf } from "../../../src-renderer/core/teaching/solution";
import { after, relettered } from "../diagnosis/cubes";
import { anyMoves, leavesSolved, wholeCentres, wholeRims } from "./cubes";

const MORE = Number(process.env.REDUCTION_CUBES ?? 1);
const partsOf = (solution) => solution.steps.flatMap((step) => step.parts);
const casesOf = (solution) => partsOf(solution).map((part) => part.case);

describe.each([
  [4, 130, 8],
  [5, 240, 5],
  [6, 400, 2],
  [7, 590, 2],
])("the %i-layer lesson", { timeout: 60_000 * MORE }, (size, limit, count) => {
  const method = methodFor({ id: "seven", size });
  const random = seededRandom(size, 14);
  let solvedCubes = null;
  /** Random cubes in any colour scheme and hold, with their lessons. */
  const cubes = () => {
    solvedCubes ??= Array.from({ length: count * MORE }, () => {
      const scramble = anyMoves(random, size, 30 * size);
      const state = applyMoves(relettered(random, solvedState(size)), scramble);
      return { scramble, state, solution: method.solve(state) };
    });
    return solvedCubes;
  };

  test("solves random cubes, on an independent model, within its length", async () => {
    let total = 0;
    for (const { scramble, solution } of cubes()) {
      expect(await leavesSolved(size, [...scramble, ...solution.moves])).toBe(true);
      expect(await leavesSolved(size, [...scramble, ...solution.moves.slice(0, -1)])).toBe(false);
      total += lengthOf(size, movesOf(solution.steps.slice(0, 2)));
    }
    expect(total / cubes().length).toBeLessThanOrEqual(limit);
  });

  test("each step reaches its goal, and no part undoes a centre or an edge", () => {
    const paired = (state) => linesOf(size, relabel(state, schemeOfPieces(state))).filter(isPaired).length;
    for (const { state: start, solution } of cubes()) {
      let state = start;
      for (const [index, step] of solution.steps.entries()) {
        for (const part of step.parts) {
          const next = applyMoves(state, part.moves);
          if (index > 0) expect(wholeCentres(next)).toHaveLength(6);
          if (index > 0) expect(paired(next)).toBeGreaterThanOrEqual(paired(state));
          // A 4×4's four pieces may meet by chance in the wrong place, which is no finished centre.
          if (size > 4) expect(wholeCentres(next)).toEqual(expect.arrayContaining(wholeCentres(state)));
          state = next;
        }
        if (index > 0) expect(wholeRims(state)).toBe(24);
        expect(method.progress(state, { firstColour: solution.firstColour }).done).toBeGreaterThan(index);
      }
    }
  });

  test("every part is on a card, with the card's algorithm, and points at its own pieces", () => {
    for (const { state: start, solution } of cubes()) {
      let state = start;
      for (const [index, step] of solution.steps.entries()) {
        for (const part of step.parts) {
          const card = method.cards.find(({ id }) => id === part.case);
          // A centre's card has an example, which the tutor follows with other layers but the same hand.
          if (index === 0) expect(movesInRole(part, "algorithm")[0].face).toBe("R");
          else expect(part.algorithm).toBe(card.algorithm ? notationOf(card.algorithm) : "");
          const shown = (moves) => moves.map((move) => formatAsKey(size, move)).join(" ");
          expect(shown(part.moves)).toContain(shown(algorithm(part.algorithm, size)));
          // No key or drag turns a range such as 2-3Rw.
          expect(shown(part.moves)).not.toContain("-");
          if (index < 2) expect(new Set(part.pieces.map((at) => state[at]))).toEqual(new Set(part.colours));
          state = applyMoves(state, part.moves);
        }
      }
    }
  });

  test("asked again after any part, it carries on the same way", () => {
    for (const { state, solution } of cubes()) {
      const parts = solution.steps.slice(0, 2).flatMap((step) => step.parts);
      const done = 1 + randomBelow(random, parts.length);
      const rest = method.solve(applyMoves(state, movesOf(parts.slice(0, done))));
      expect(partsOf(rest)).toEqual(partsOf(solution).slice(done));
    }
  });

  test("solves cubes left in the middle of a part, and cubes a few turns from solved", async () => {
    for (const { scramble, state, solution } of cubes()) {
      const begun = solution.moves.slice(0, randomBelow(random, solution.moves.length));
      const rest = method.solve(applyMoves(state, begun));
      expect(await leavesSolved(size, [...scramble, ...begun, ...rest.moves])).toBe(true);
      const near = applyMoves(solvedState(size), anyMoves(random, size, 1 + randomBelow(random, 4)));
      expect(isSolved(applyMoves(near, method.solve(near).moves))).toBe(true);
    }
  });

  test("a single turn is undone by a single turn", () => {
    for (const turn of ["R", "Uw'", "2F2"]) {
      const { moves } = method.solve(after(turn, size));
      expect(lengthOf(size, moves)).toBe(lengthOf(size, algorithm(turn, size)));
    }
  });

  test("a practice cube has every earlier step done and its own not, and the shortened steps solve it", () => {
    for (const [index, step] of method.steps.entries()) {
      const state = method.practice(step.id, "F", random);
      expect(method.progress(state, { firstColour: "F" }).done).toBe(index);
      if (index !== 2 && index < 6) continue;
      const solution = methodFor({ id: "seven-short", size }).solve(state, { firstColour: "F" });
      expect(isSolved(applyMoves(state, solution.moves))).toBe(true);
      expect(movesOf(solution.steps.slice(0, index))).toEqual([]);
    }
  });

  test("each parity is met by name, and mended with nothing else touched", () => {
    const parities = method.cards.filter(({ id }) => id.includes("parity"));
    expect(parities).toHaveLength({ 4: 2, 5: 1, 6: 3, 7: 3 }[size]);
    for (const card of parities) {
      const state = applyMoves(after("z2", size), invertMoves(algorithm(notationOf(card.algorithm), size)));
      for (const id of ["seven", "seven-short"]) {
        const solution = methodFor({ id, size }).solve(state);
        expect(casesOf(solution)).toEqual([card.id]);
        expect(isSolved(applyMoves(state, solution.moves))).toBe(true);
      }
    }
  });
});

test.each([4, 5])("on size %i, the tutor fetches edges as the cards do", (size) => {
  const method = methodFor({ id: "seven", size });
  const random = seededRandom(size);
  const cubes = Array.from({ length: 4 }, () => method.practice("edges", "U", random));
  const setUps = cubes.flatMap((cube) => method.solve(cube).steps[1].parts.flatMap((part) => part.segments));
  const ways = (chunk) =>
    setUps
      .filter((each) => each.chunk === chunk)
      .map(({ moves }) => formatMoves(size, moves).replace(/[2']/g, ""));
  expect(ways("fetch-piece").length).toBeGreaterThan(10);
  for (const way of ways("fetch-piece")) expect(way).toMatch(/^([UDB] ?)?(L ?)?((U )?B L)?$/);
  for (const way of ways("fetch-spare")) expect(way).toMatch(/^(D ?)?(B ?)?U?$/);
});

test("the tutor builds a 4×4's centres with its two cards' own moves", () => {
  const method = methodFor({ id: "seven", size: 4 });
  const random = seededRandom(9);
  const cubes = Array.from({ length: 6 }, () => method.practice("centres", "U", random));
  const parts = cubes.flatMap((cube) => method.solve(cube).steps[0].parts);
  expect(
    new Set(parts.map((part) => `${part.case}: ${formatMoves(4, movesInRole(part, "algorithm"))}`)),
  ).toEqual(
    new Set([
      "centre-single: Rw U Rw'",
      "centre-single: Rw2 U Rw2",
      "bar-in: Rw U2 Rw'",
      "bar-in: Rw2 U2 Rw2",
    ]),
  );
});

test.each([4, 6])("whole centres in the wrong order on size %i are not taken for finished", (size) => {
  const method = methodFor({ id: "seven", size });
  const area = size * size;
  const isInner = (at) =>
    [Math.floor(at / size) % size, at % size].every((index) => index > 0 && index < size - 1);
  const exchanged = { 1: "L", 4: "R" };
  const state = Array.from(
    solvedState(size),
    (letter, at) => (isInner(at) && exchanged[Math.floor(at / area)]) || letter,
  ).join("");
  expect(method.progress(state).done).toBe(0);
  expect(isSolved(applyMoves(state, method.solve(state).moves))).toBe(true);
});

test.each([
  [5, 2, "edge-parity"],
  [7, 2, "edge-last-two-out"],
  [7, 3, "edge-pair-out"],
])("on size %i, %i edges with their outer pieces the wrong way round need %s", (size, count, card) => {
  const method = methodFor({ id: "seven", size });
  const flip = notationOf(method.cards.find(({ id }) => id === "edge-parity").algorithm);
  const state = after(Array(count).fill(flip).join(" y "), size);
  const solution = method.solve(state);
  expect(casesOf(solution)[0]).toBe(card);
  expect(isSolved(applyMoves(state, solution.moves))).toBe(true);
});
