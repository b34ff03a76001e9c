import { afterAll, describe, expect, test } from "vitest";
import { compose, cubiesAfter, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { invertMoves, sameMove } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { Axis, Stop } from "../../../src-renderer/core/search/optimal/axis";
import { InverseCells, InverseStop } from "../../../src-renderer/core/search/optimal/inverse-cells";
import { axisOf, contentsOf, sumsOf } from "../../../src-renderer/core/search/optimal/inverse-sums";
import { inverseTablesOf } from "../../../src-renderer/core/search/optimal/inverse-tables";
import { openLargeTable } from "../../../src-renderer/core/search/optimal/large-table";
import { LastTurns } from "../../../src-renderer/core/search/optimal/last-turns";
import { LookUps } from "../../../src-renderer/core/search/optimal/look-ups";
import { OPENINGS, Proof } from "../../../src-renderer/core/search/optimal/proof";
import { shippedTable } from "../../../src-renderer/core/search/optimal/pruning-table";
import { FLIP_SLICE, FLIPS, TWIST } from "../../../src-renderer/core/search/two-phase/coordinates";
import { searchWithin } from "../../../src-renderer/core/search/two-phase/search";
import { plainStarts } from "../../../src-renderer/core/search/two-phase/starts";
import { conjugate, diagonalSymmetries } from "../../../src-renderer/core/search/two-phase/symmetry";
import { ALL_TURNS, TURNS, turnEffects } from "../../../src-renderer/core/search/two-phase/turns";
import { invert, viewsOf } from "../../../src-renderer/core/search/two-phase/views";
import { after, wander } from "../short/oracle";
import { tables } from "../tables";
import { make, roomyMachine, storeOn } from "./machine";

const store = storeOn(roomyMachine(afterAll));
await make(store);
const large = openLargeTable(tables(), (await store.load()).value);
const lastTurns = new LastTurns(tables());

const turnOf = (move) => TURNS.findIndex((turn) => sameMove(turn, move));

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
      const axis = new Axis(tables(), table, rotation);
      const lookUps = new LookUps(table.entries, TURNS.length);
      let stop = axis.stopOf(cubiesAfter(scramble));
      invertMoves(scramble).forEach((move, step) => {
        lookUps.clear();
        axis.ask(stop, ALL_TURNS, lookUps);
        lookUps.fetch();
        axis.survey(stop, ALL_TURNS, lookUps);
        const next = new Stop();
        axis.advance(stop, turnOf(move), next);
        stop = next;
        expect(stop.distance).toBe(axis.stopOf(cubiesAfter(scramble.slice(0, -step - 1))).distance);
      });
      expect(stop.distance).toBe(0);
    }
  });
});

test("the large table sees the order of the slice's edges, which the shipped one does not", () => {
  const distance = (table, cubies) =>
    new Axis(tables(), table, diagonalSymmetries()[0]).stopOf(cubies).distance;
  const swapped = cubiesAfter(algorithm("R2 F2"));
  expect([distance(shippedTable(tables()), swapped), distance(large, swapped)]).toEqual([0, 2]);
  const random = seededRandom(3);
  const distances = Array.from({ length: 60 }, () => distance(large, randomCubies(random)));
  expect(Math.max(...distances)).toBe(large.far);
});

test("the sums that follow a cube's turns are the coordinates of its inverse", () => {
  const { turner } = inverseTablesOf(tables(), large);
  const random = seededRandom(5);
  TURNS.forEach((_, turn) => {
    const cube = randomCubies(random);
    const turned = compose(cube, turnEffects()[turn]);
    const [before, contents] = [Uint8Array.from(contentsOf(cube)), new Uint8Array(20)];
    turner.turnContents(before, turn, contents);
    expect([...contents]).toEqual(contentsOf(turned));
    diagonalSymmetries().forEach((rotation, axis) => {
      const sums = sumsOf(rotation, cube);
      if (axis !== axisOf(turn)) turner.turnSums(before, turn, (axis - axisOf(turn) + 2) % 3, sums, sums);
      const inverse = conjugate(invert(turned), rotation);
      expect(sums).toEqual(sumsOf(rotation, turned));
      expect([sums.twist, sums.edges % FLIPS]).toEqual([TWIST.of(inverse), FLIP_SLICE.of(inverse) % FLIPS]);
    });
  });
});

test("a bound read off the inverse's cell is its distance or nothing, also after a half turn", () => {
  const cells = new InverseCells(tables(), large, inverseTablesOf(tables(), large), 1);
  const random = seededRandom(6);
  const bounds = new Set();
  diagonalSymmetries().forEach((rotation, index) => {
    const axis = new Axis(tables(), large, rotation);
    const expectBound = (bound, cube) => {
      expect([0, axis.stopOf(invert(cube)).distance]).toContain(bound);
      bounds.add(bound);
    };
    for (let count = 0; count < 400; count++) {
      const cube = cubiesAfter(wander(random, TURNS, 1 + (count % 14)));
      const stop = Object.assign(new InverseStop(), sumsOf(rotation, cube));
      cells.locate([stop], 1);
      expectBound(cells.boundAt(stop), cube);
      const half = turnOf(algorithm(`${"URFDLB"[count % 6]}2`)[0]);
      expectBound(cells.boundAfter(stop, index, half), compose(cube, turnEffects()[half]));
    }
  });
  expect([...bounds].sort()).toEqual([0, large.far - 2, large.far - 1, large.far]);
});

test("a stopped proof rules nothing out", () => {
  const view = viewsOf(tables(), randomCubies(seededRandom(4)))[0];
  const proof = new Proof(tables(), shippedTable(tables()), lastTurns, view, {
    found() {},
    shouldStop: () => true,
  });
  expect(proof.rulesOut(16, OPENINGS[0])).toBe(false);
});
