import { describe, expect, test } from "vitest";
import { cubiesAfter, fromCubies, randomCubies, SOLVED_CUBIES } from "../../../src-renderer/core/cube/cubies";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { faceMove, lengthOf, simplify } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, sizeOf } from "../../../src-renderer/core/cube/state";
import { shortestWithin, solveShort } from "../../../src-renderer/core/search/short";
import { ShortTables } from "../../../src-renderer/core/search/short-tables";
import { looksLike, uprightSymmetries } from "../../../src-renderer/core/search/two-phase/symmetry";
import { shortTables } from "../tables";
import { after, distanceOracle, turnsOf, wander } from "./oracle";

const ALL = turnsOf("URFDLB");
const HALF_TURNS = ALL.filter(({ turns }) => turns === 2);
const PHASE_TWO = ALL.filter(({ face, turns }) => turns === 2 || "UD".includes(face));
const SUPERFLIP = fromCubies({ ...SOLVED_CUBIES, flips: SOLVED_CUBIES.flips.map(() => 1) });

const tables = await shortTables.load(3);
const noTables = new ShortTables(() => expect.unreachable("The tables were asked for."));

/** A clock that moves on whenever it is read, so that tests do not depend on the machine. */
function ticking(stepMs) {
  let time = 5000;
  return () => (time += stepMs);
}

/** Solves, and checks what every solution promises. */
function solve(state, options = {}) {
  const size = sizeOf(state);
  const solution = solveShort(state, size === 2 ? noTables : tables, { now: () => 0, ...options });
  expect(isSolved(applyMoves(state, solution.moves))).toBe(true);
  expect(solution.moves.every(({ first, last }) => first === 1 && last === 1)).toBe(true);
  expect(lengthOf(size, simplify(solution.moves))).toBe(solution.moves.length);
  return solution;
}

const randomState = (random, size = 3) => fromCubies(randomCubies(random), size);

describe.each([2, 3])("a cube of size %i, in each of the 24 holds", (size) => {
  test("needs no move when solved", () => {
    for (const { rotations } of regrips(size))
      expect(solve(after(size, rotations))).toEqual({ moves: [], optimal: true });
  });

  test("is solved as it is held", () => {
    const random = seededRandom(1);
    for (const { rotations } of regrips(size)) solve(applyMoves(randomState(random, size), rotations));
  });

  test("is found near to solved only within the limit", () => {
    for (const { rotations } of regrips(size)) {
      const state = after(size, [...algorithm("R U2 F'"), ...rotations]);
      const source = size === 2 ? noTables : tables;
      expect(shortestWithin(state, source, 2)).toBeUndefined();
      expect(shortestWithin(state, source, 3)).toHaveLength(3);
      expect(isSolved(applyMoves(state, shortestWithin(state, source, 8)))).toBe(true);
    }
  });
});

describe("the 3×3", () => {
  test("takes at most 20 moves for random cubes, and claims no proof", () => {
    const random = seededRandom(2);
    for (let count = 0; count < 200; count++) {
      const { moves, optimal } = solve(randomState(random));
      expect(moves.length).toBeLessThanOrEqual(20);
      expect(optimal).toBe(false);
    }
  });

  test("gets a shortest solution within 8 moves", () => {
    const random = seededRandom(3);
    const distanceOf = distanceOracle(3, ALL, 4);
    const scrambles = [
      ...[ALL, PHASE_TWO, HALF_TURNS].flatMap((moves) =>
        [1, 3, 5, 6, 7, 8].map((length) => wander(random, moves, length)),
      ),
      // Longer than they need be, or with a detour from phase one's goal.
      ...["R2 U2 R2 U2 R2 U2 R2 U2", "R L' U2 R' L", "U R L' U2 R' L F2 U", "M2 E2 S2"].map((text) =>
        algorithm(text),
      ),
    ];
    for (const state of scrambles.map((moves) => after(3, moves))) {
      const { moves, optimal } = solve(state);
      expect([moves.length, optimal]).toEqual([distanceOf(state), true]);
    }
  });

  test("loses no solution to the symmetry of a position", () => {
    const random = seededRandom(10);
    // Moves on one axis commute, so moves followed by their own images tend to be symmetric.
    const axes = ["UD", "RL", "FB"].map(turnsOf);
    const symmetries = uprightSymmetries().slice(1);
    let symmetric = 0;
    for (let count = 0; count < 600; count++) {
      const { faces, mirrored } = symmetries[count % symmetries.length];
      const moves = shuffled(random, [...axes, axes[count % 3]]).flatMap((axis) => {
        const [move] = wander(random, axis, 1);
        return [move, faceMove(faces[move.face], mirrored ? 4 - move.turns : move.turns)];
      });
      const cubies = cubiesAfter(moves);
      if (!symmetries.some((symmetry) => looksLike(cubies, cubies, symmetry))) continue;
      symmetric++;
      expect(shortestWithin(after(3, moves), tables, simplify(moves).length)).toBeDefined();
    }
    expect(symmetric).toBeGreaterThan(200);
  });

  test("never answers 8 moves with more", () => {
    const random = seededRandom(4);
    for (const moves of [ALL, PHASE_TWO, turnsOf("RU")]) {
      for (let count = 0; count < 100; count++)
        expect(solve(after(3, wander(random, moves, 8))).moves.length).toBeLessThanOrEqual(8);
    }
  });

  test("takes at most 20 moves where phase one has nothing to do", () => {
    const random = seededRandom(5);
    for (const moves of [PHASE_TWO, HALF_TURNS])
      expect(solve(after(3, wander(random, moves, 60))).moves.length).toBeLessThanOrEqual(20);
  });

  test("finds the superflip's 20 moves, given time", () => {
    expect(solve(SUPERFLIP).moves).toHaveLength(20);
  });

  test("settles for 21 moves when time runs out", () => {
    const { moves, optimal } = solve(SUPERFLIP, { now: ticking(1000) });
    expect([moves.length, optimal]).toEqual([21, false]);
  });
});

describe("looking for a shorter solution", () => {
  test("reports each improvement, and regularly, until the time is up", () => {
    const state = randomState(seededRandom(6));
    const reports = [];
    const onProgress = (best, ms) => reports.push({ moves: best.moves, ms });
    const best = solve(state, { now: ticking(2), improveMs: 2000, onProgress });

    expect(best.moves.length).toBeLessThan(solve(state).moves.length);
    expect(reports.at(-1).moves).toEqual(best.moves);
    expect(Math.abs(reports.at(-1).ms - 2000)).toBeLessThan(110);
    reports.slice(1).forEach(({ moves, ms }, earlier) => {
      expect(isSolved(applyMoves(state, moves))).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(reports[earlier].moves.length);
      expect(ms - reports[earlier].ms).toBeLessThan(110);
    });
  });

  test("stops by itself at a proof, which no scramble beats", () => {
    const random = seededRandom(7);
    for (const length of [9, 10, 11, 12, 12, 13]) {
      const { moves, optimal } = solve(after(3, wander(random, ALL, length)), { improveMs: Infinity });
      expect(optimal).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(length);
    }
  });
});

describe("the 2×2", () => {
  test("gets a shortest solution", () => {
    const random = seededRandom(8);
    const distanceOf = distanceOracle(2, turnsOf("URF"), 5);
    for (let length = 1; length <= 30; length++) {
      const state = after(2, wander(random, turnsOf("URF"), length));
      const { moves, optimal } = solve(state);
      // What the oracle cannot reach is at the greatest distance, 11.
      expect([moves.length, optimal]).toEqual([distanceOf(state) ?? 11, true]);
    }
  });

  test("needs the known mean of 8.76 moves", () => {
    const random = seededRandom(9);
    const lengths = Array.from({ length: 1000 }, () => solve(randomState(random, 2)).moves.length);
    expect(Math.abs(lengths.reduce((sum, length) => sum + length) / 1000 - 8.76)).toBeLessThan(0.1);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(11);
  });
});
