import { expect, test } from "vitest";
import { compose, cubiesAfter, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { BloomFilter } from "../../../src-renderer/core/search/two-phase/bloom-filter";
import { FLIP_SLICE, TWIST } from "../../../src-renderer/core/search/two-phase/coordinates";
import { Hunt } from "../../../src-renderer/core/search/two-phase/hunt";
import { placementsOf } from "../../../src-renderer/core/search/two-phase/phase-two-coordinates";
import { PiecePlaces } from "../../../src-renderer/core/search/two-phase/piece-places";
import { plainStarts } from "../../../src-renderer/core/search/two-phase/starts";
import { turnEffects } from "../../../src-renderer/core/search/two-phase/turns";
import { tables } from "../tables";
import { after } from "./oracle";

test("a turn put before a scramble gives the coordinates of the composed cube", () => {
  const random = seededRandom(1);
  const later = new PiecePlaces();
  const earlier = new PiecePlaces();
  for (let count = 0; count < 180; count++) {
    const cubies = randomCubies(random);
    later.set(cubies);
    earlier.setBefore(count % 18, later);
    const composed = compose(turnEffects()[count % 18], cubies);
    expect([earlier.twist(), earlier.flipSlice(), earlier.placements()]).toEqual([
      TWIST.of(composed),
      FLIP_SLICE.of(composed),
      placementsOf(composed),
    ]);
  }
});

test("the hunt finds a solution whose phase two lies five turns from one end and eight from the other", () => {
  const scramble = algorithm("F L' U B R U R2 D' F2 L B' U' R F D L' F");
  let shortest = [];
  const hunt = new Hunt(
    tables(),
    new BloomFilter(tables()),
    plainStarts(tables(), cubiesAfter(scramble)).slice(0, 1),
    17,
    {
      found: (moves) => (shortest = moves),
      shouldStop: () => shortest.length > 0,
    },
  );
  // One view has 18 tasks a length, and 1 and 18 for its first and its further pre-moves.
  const UP_TO_LENGTH_13 = 1 + 13 * 18 + 5 + 10 * 18;
  for (const task of [...hunt.tasks()].slice(0, UP_TO_LENGTH_13)) task();
  expect(isSolved(after(3, [...scramble, ...shortest]))).toBe(true);
});
