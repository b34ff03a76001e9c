import { describe, expect, test } from "vitest";
import { compose, cubiesAfter, randomCubies, SOLVED_CUBIES } from "../../../src-renderer/core/cube/cubies";
import { faceMove } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { PhaseOne, phaseOneStart } from "../../../src-renderer/core/search/two-phase/phase-one";
import { StopCheck } from "../../../src-renderer/core/search/two-phase/stop-check";
import {
  conjugate,
  diagonalSymmetries,
  uprightSymmetries,
} from "../../../src-renderer/core/search/two-phase/symmetry";
import { openTables } from "../../../src-renderer/core/search/two-phase/tables";
import {
  ALL_TURNS,
  mayFollow,
  NO_TURN,
  PHASE_TWO_TURN_COUNT,
  TURNS,
  turnEffects,
} from "../../../src-renderer/core/search/two-phase/turns";
import { viewsOf } from "../../../src-renderer/core/search/two-phase/views";
import { readTableBytes, tables } from "../tables";
import { wander } from "./oracle";

const isAtGoal = ({ twists, flips, edges }) =>
  !twists.some(Boolean) && !flips.some(Boolean) && edges.slice(8).every((edge) => edge >= 8);

function listedPaths(cubies, length) {
  const paths = [];
  const phaseOne = new PhaseOne(tables(), new StopCheck(() => false), (path) =>
    paths.push([...path.subarray(0, length)]),
  );
  phaseOne.list(phaseOneStart(tables(), cubies), length, ALL_TURNS);
  return paths;
}

/** Phase one's paths, by trying everything. */
function allPaths(cubies, length, last = NO_TURN) {
  if (length === 0) return last >= PHASE_TWO_TURN_COUNT && isAtGoal(cubies) ? [[]] : [];
  return turnEffects().flatMap((effect, turn) =>
    mayFollow(last, turn)
      ? allPaths(compose(cubies, effect), length - 1, turn).map((rest) => [turn, ...rest])
      : [],
  );
}

describe("the tables' file", () => {
  test("is within 64 MB", () => {
    expect(readTableBytes().byteLength).toBeLessThanOrEqual(64e6);
  });

  test("is refused when cut short", () => {
    expect(() => openTables(readTableBytes().slice(0, 1000))).toThrow(/npm run build/);
  });
});

describe("symmetries", () => {
  test("do to a position what they do to its moves", () => {
    const moves = wander(seededRandom(1), TURNS, 30);
    for (const symmetry of [...uprightSymmetries(), ...diagonalSymmetries()]) {
      const images = moves.map(({ face, turns }) =>
        faceMove(symmetry.faces[face], symmetry.mirrored ? 4 - turns : turns),
      );
      expect(conjugate(cubiesAfter(moves), symmetry)).toEqual(cubiesAfter(images));
    }
  });

  test("spare a symmetric position its repeated views", () => {
    expect(viewsOf(tables(), randomCubies(seededRandom(2)))).toHaveLength(6);
    expect(viewsOf(tables(), { ...SOLVED_CUBIES, flips: SOLVED_CUBIES.flips.map(() => 1) })).toHaveLength(1);
  });
});

describe("phase one", () => {
  test.each([
    ["", 4],
    ["", 5],
    ["R", 4],
    ["F U R", 4],
    ["R L F B", 4],
  ])("lists just the paths that brute force finds after “%s”, of %i turns", (text, length) => {
    const cubies = cubiesAfter(algorithm(text));
    expect(listedPaths(cubies, length).sort()).toEqual(allPaths(cubies, length).sort());
  });

  test("reaches its goal from random cubes in exactly the distance that it names", () => {
    const random = seededRandom(3);
    for (let count = 0; count < 300; count++) {
      const cubies = randomCubies(random);
      const { distance } = phaseOneStart(tables(), cubies);
      const paths = listedPaths(cubies, distance);
      expect(paths).not.toEqual([]);
      for (const path of paths)
        expect(isAtGoal(path.reduce((cube, turn) => compose(cube, turnEffects()[turn]), cubies))).toBe(true);
    }
  });

  test("finds every neighbour of a cube within one of its distance", () => {
    const random = seededRandom(4);
    for (let count = 0; count < 300; count++) {
      const cubies = cubiesAfter(wander(random, TURNS, count % 20));
      const { distance } = phaseOneStart(tables(), cubies);
      const steps = turnEffects().map(
        (effect) => phaseOneStart(tables(), compose(cubies, effect)).distance - distance,
      );
      expect(Math.max(...steps.map(Math.abs))).toBeLessThanOrEqual(1);
    }
  });
});
