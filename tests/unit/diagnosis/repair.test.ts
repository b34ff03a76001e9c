import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { repairsFor } from "../../../src-renderer/core/cube/diagnosis/repair";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { describeRepair } from "../../../src-renderer/shared/i18n/faults";
import {
  after,
  cycled,
  painted,
  randomState,
  relettered,
  withExchangedFaces,
  withRotatedFace,
  withSwappedStickers,
  withWrongSticker,
} from "./cubes";

const CUBES = Number(process.env.REPAIR_CUBES ?? 100);

/** Of the slips that leave an impossible cube, the share whose true cube is among the first three repairs. */
function repairRate(size, slip) {
  const random = seededRandom(size);
  let [tried, found] = [0, 0];
  while (tried < CUBES) {
    const truth = relettered(random, randomState(random, size));
    const entered = slip(random, truth);
    if (isSolvable(entered)) continue;
    tried++;
    if (
      repairsFor(entered)
        .slice(0, 3)
        .some(({ state }) => state === truth)
    )
      found++;
  }
  if (process.env.REPAIR_CUBES) console.log(`${size}×${size} ${slip.name}: ${found} of ${tried}`);
  return found / tried;
}

describe.each([2, 3])("on size %i the true cube is among the first three", (size) => {
  test.each([
    ["one wrong sticker", withWrongSticker, 0.95],
    ["a rotated face", withRotatedFace, 0.95],
    ["two exchanged faces", withExchangedFaces, 0.95],
    // Swapping the two stickers of an edge flips it, and then nothing shows which edge it was.
    ["two swapped stickers", withSwappedStickers, 0.85],
  ])("after %s", (_, slip, rate) => expect(repairRate(size, slip)).toBeGreaterThanOrEqual(rate));
});

test("a solvable cube needs no repair", () => expect(repairsFor(after("R U"))).toEqual([]));

test("of equal repairs, the one nearest to solved comes first", () => {
  expect(repairsFor(cycled(after("R"), [7, 19]))[0]).toMatchObject({ state: after("R"), stickers: [7, 19] });
});

test("a repair says what to change", () => {
  const truth = after("R U F' L2 D B");
  const firstRepair = (state) => describeRepair(repairsFor(state)[0], STANDARD_PALETTE).en;
  expect(firstRepair(painted(truth, 22, "B"))).toBe(
    "Change row 2, column 2 of the front face from blue to green.",
  );
  const [repair] = repairsFor(painted(truth, 18, truth[18] === "B" ? "F" : "B"));
  expect(describeRepair(repair, STANDARD_PALETTE, { namesCentres: true }).en).toContain(
    "front face (green centre)",
  );
  const clockwise = cycled(cycled(truth, [9, 11, 17, 15]), [10, 14, 16, 12]);
  expect(firstRepair(clockwise)).toMatch(/right face .* quarter turn counter-clockwise/);
});
