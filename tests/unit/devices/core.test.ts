import { expect, test } from "vitest";
import { HOME, regrips } from "../../../src-renderer/core/cube/hold";
import { isRotation } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves, movesByName } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMove, applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import {
  heldAs,
  readAsAsked,
  reportedFor,
  upright,
  withSlices,
} from "../../../src-renderer/core/devices/centres";
import { fitTimes } from "../../../src-renderer/core/devices/clock-fit";
import {
  afterTurn,
  correctionOf,
  itineraryFrom,
  nextTurn,
} from "../../../src-renderer/core/devices/itinerary";
import { readingOf, StackmatDecoder } from "../../../src-renderer/core/devices/stackmat";
import { stackmatSound } from "../../hardware/stackmat";

const MIXED = applyMoves(solvedState(3), algorithm("R U F' L2 D B' R"));

test("in every hold, every move is what the cube reports for it, and is read back as that move", () => {
  for (const { hold } of regrips(3)) {
    for (const move of movesByName(3).values()) {
      const reported = reportedFor(hold, move);
      expect(applyMoves(MIXED, reported)).toBe(upright(applyMove(heldAs(MIXED, hold), move)));
      if (move.turns === 2 || isRotation(3, move)) continue;
      for (const turns of [reported, reported.toReversed()])
        expect(readAsAsked(hold, turns, [move])).toEqual({ moves: [move], rest: [] });
    }
  }
});

test.each([
  ["M", "R", undefined],
  ["M", "R U", "R"],
  ["M", "R'", "R'"],
  ["M2", "R' L", "M'"],
  ["M2", "R R L'", "M"],
  ["M2", "L L R", undefined],
  ["M2", "L L R R", "M2"],
  ["Rw U", "L", "Rw"],
  ["y R", "B", "y R"],
  ["y R", "R", "R"],
  ["", "L", "L"],
])("asked for %s, the turns %s are read as %s", (asked, turns, expected) => {
  const reading = readAsAsked(HOME, algorithm(turns), algorithm(asked));
  expect(reading && formatMoves(3, reading.moves)).toBe(expected);
});

test("opposite faces that turn together are a slice, and the turns after it keep the player's names", () => {
  const solve = withSlices(HOME, {
    moves: algorithm("R' L F R L' R L'"),
    times: [0, 20, 300, 600, 610, 900, 1200],
  });
  expect([formatMoves(3, solve.moves), solve.times]).toEqual(["M' U M R L'", [20, 300, 610, 900, 1200]]);
});

test.each([
  ["R", 1, "", "U2"],
  ["R U'", 1, "", "U'"],
  ["R D U U", 3, "", "F"],
  ["R U F", 1, "F'", "F'"],
  ["R F L", 1, "L' F'", "L'"],
  ["R F F'", 1, "", "U2"],
  ["R R'", 0, "", "R"],
  ["R'", 0, "R", "R"],
])("along R U2 D F, %s has made %i moves and needs [%s]; next is %s", (made, index, correction, next) => {
  const now = algorithm(made).reduce(afterTurn, itineraryFrom(solvedState(3), algorithm("R U2 D F")));
  expect([now.index, formatMoves(3, correctionOf(now)), formatMoves(3, [nextTurn(now)])]).toEqual([
    index,
    correction,
    next,
  ]);
});

test.each([0.991, 1, 1.002])("a clock that runs at %f is fitted to ours, whatever comes late", (rate) => {
  const random = seededRandom(7);
  const made = Array.from({ length: 60 }, (_, index) => 5000 + 300 * index + 100 * random());
  const turns = made.map((time, index) => ({
    at: time + 25 * random() + (index === 0 ? 250 : index >= 58 ? 600 : 0),
    // The clock starts again half way, as after a reconnection.
    stamp: index < 40 ? { run: 0, ms: time * rate } : { run: 1, ms: time * rate - 9000 },
  }));
  const times = fitTimes(turns);
  for (const [index, time] of times.entries())
    expect(Math.abs(time - times[0] - (made[index] - made[0]))).toBeLessThan(15);
});

test("without the cube's times, ours are used; over a moment, its own are", () => {
  expect(fitTimes([{ at: 10 }, { at: 250 }])).toEqual([10, 250]);
  const [first, last] = fitTimes([0, 300].map((ms) => ({ at: 1.2 * ms, stamp: { run: 0, ms } })));
  expect(last - first).toBe(300);
});

test.each([
  ["plain", {}],
  ["inverted", { gain: -0.4 }],
  ["quiet", { gain: 0.01, rate: 48_000 }],
  [
    "noisy",
    {
      noise: (
        (random) => () =>
          0.3 * (random() - 0.5)
      )(seededRandom(3)),
    },
  ],
  ["of an older model", { digits: 5, rate: 16_000 }],
])("a Stackmat's signal is read: %s", (_, how) => {
  const packets = [..."IA SLRC"].map((status, index) => [status, 77_770 * index]);
  const heard = new StackmatDecoder(how.rate ?? 44_100).hear(stackmatSound([["I", 0], ...packets], how));
  expect(heard.slice(-packets.length).map(({ status, ms }) => [status, ms])).toEqual(packets);
});

test("noise is no Stackmat", () => {
  const random = seededRandom(5);
  expect(
    new StackmatDecoder(44_100).hear(Float32Array.from({ length: 200_000 }, () => random() - 0.5)),
  ).toEqual([]);
});

test("a Stackmat that never says that it runs or stops is understood from its times", () => {
  let reading = readingOf({ status: "I", ms: 0 }, undefined);
  const phases = [0, 130, 260, 301, 301, 0].map((ms) => {
    reading = readingOf({ status: "I", ms }, reading);
    return reading.phase;
  });
  expect(phases).toEqual(["idle", "running", "running", "running", "stopped", "idle"]);
});
