import { afterAll, describe, expect, test } from "vitest";
import { cubiesAfter, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { invertMoves, sameMove } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { Axis } from "../../../src-renderer/core/search/optimal/axis";
import { openLargeTable } from "../../../src-renderer/core/search/optimal/large-table";
import { LastTurns } from "../../../src-renderer/core/search/optimal/last-turns";
import { OPENINGS, Proof } from "../../../src-renderer/core/search/optimal/proof";
import { shippedTable } from "../../../src-renderer/core/search/optimal/pruning-table";
import { searchWithin } from "../../../src-renderer/core/search/two-phase/search";
import { plainStarts } from "../../../src-renderer/core/search/two-phase/starts";
import { diagonalSymmetries } from "../../../src-renderer/core/search/two-phase/symmetry";
import { ALL_TURNS, TURNS } from "../../../src-renderer/core/search/two-phase/turns";
import { viewsOf } from "../../../src-renderer/core/search/two-phase/views";
import { after, wander } from "../short/oracle";
import { tables } from "../tables";
import { make, roomyMachine, storeOn } from "./machine";

const store = storeOn(roomyMachine(afterAll));
await make(store);
const large = openLargeTable(tables(), (await store.load()).value);
const lastTurns = new LastTurns(tables());

/** The proof alone, with no hunt to find the solution for it. */
function firstUnrefuted(table, cubies) {
  let moves = [];
  const watcher = { found: (solution) => (moves = solution), shouldStop: () => false };
  const proof = new Proof(tables(), table, lastTurns, viewsOf(tables(), cubies)[0], watcher);
  for (let length = 2; length <= 12; length++)
    if (!OPENINGS.every((opening) => proof.rulesOut(length, opening))) return moves;
}

describe.each([
  ["shipped", shippedTable(tables())],
  ["large", large],
])("with the %s table", (_, table) => {
  test("the proof stops at the length that the two-phase search, run to its end, finds shortest", () => {
    const random = seededRandom(1);
    for (let count = 0; count < 40; count++) {
      // Turns of phase two make the cubes that look solved on an axis.
      const scramble = wander(random, count % 3 === 0 ? TURNS.slice(0, 10) : TURNS, 6 + (count % 5));
      const cubies = cubiesAfter(scramble);
      const moves = firstUnrefuted(table, cubies);
      expect(moves.length).toBe(searchWithin(tables(), plainStarts(tables(), cubies), 10).length);
      expect(isSolved(after(3, [...scramble, ...moves]))).toBe(true);
    }
  });

  test.each([
    ["U2 D2 F2 B2 L2 R2", 6],
    ["U D' R L' F B' U D'", 8],
    ["R2 U R U R' U' R' U' R' U R'", 9],
    ["R U2 R' U' R U2 L' U R' U' L", 10],
    ["F D2 B2 D F2 D' B2 D F2 D F'", 10],
  ])("the pattern %s needs %i moves", (moves, length) => {
    expect(firstUnrefuted(table, cubiesAfter(algorithm(moves)))).toHaveLength(length);
  });

  test("a distance followed along a path is the one read afresh", () => {
    const random = seededRandom(2);
    for (const rotation of diagonalSymmetries()) {
      const scramble = wander(random, TURNS, 20);
      const axis = new Axis(tables(), table, rotation, cubiesAfter(scramble));
      invertMoves(scramble).forEach((move, step) => {
        axis.survey(step, ALL_TURNS);
        axis.advance(
          step,
          TURNS.findIndex((turn) => sameMove(turn, move)),
        );
        const afresh = new Axis(tables(), table, rotation, cubiesAfter(scramble.slice(0, -step - 1)));
        expect(axis.stops[step + 1].distance).toBe(afresh.stops[0].distance);
      });
      expect(axis.stops[20].distance).toBe(0);
    }
  });
});

test("the large table sees the order of the slice's edges, which the shipped one does not", () => {
  const distance = (table, cubies) =>
    new Axis(tables(), table, diagonalSymmetries()[0], cubies).stops[0].distance;
  const swapped = cubiesAfter(algorithm("R2 F2"));
  expect([distance(shippedTable(tables()), swapped), distance(large, swapped)]).toEqual([0, 2]);
  const random = seededRandom(3);
  const distances = Array.from({ length: 60 }, () => distance(large, randomCubies(random)));
  expect(Math.max(...distances)).toBe(large.far);
});

test("a stopped proof rules nothing out", () => {
  const view = viewsOf(tables(), randomCubies(seededRandom(4)))[0];
  const proof = new Proof(tables(), shippedTable(tables()), lastTurns, view, {
    found() {},
    shouldStop: () => true,
  });
  expect(proof.rulesOut(16, OPENINGS[0])).toBe(false);
});
