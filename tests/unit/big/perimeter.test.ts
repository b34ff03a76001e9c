import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { keepsAxes, keepsOneAxis } from "../../../src-renderer/core/search/big/phases/moves";
import { phase } from "../../../src-renderer/core/search/big/phases/phase";
import { axisCentres } from "../../../src-renderer/core/search/big/pieces/centres";
import { Batch } from "../../../src-renderer/core/search/big/search/batch";
import { beam } from "../../../src-renderer/core/search/big/search/beam";
import { NARROWEST } from "../../../src-renderer/core/search/big/search/search";
import { pick } from "../diagnosis/cubes";

const axesWithin = (radius) =>
  phase({ keep: (_, make) => make() }, { size: 5, from: keepsOneAxis, to: keepsAxes, radius }, (kit) =>
    [1, 2].map((column) => kit.distance(kit.list(axisCentres(5, [1, column], "UD")))),
  );
const [plain, withPerimeter] = [axesWithin(undefined), axesWithin(4)];

function isAtGoal(state) {
  const batch = new Batch(plain);
  batch.read(state);
  return batch.scores[0] === 0;
}

const waysOf = (through, state) =>
  beam(through)([{ state, length: 0 }].values(), {
    width: NARROWEST,
    mostWays: Infinity,
    isLate: () => false,
  }).map(({ moves }) => moves);

test.each([3, 6, 12, 100])("after %i moves, a perimeter gives true ways, and none longer", (length) => {
  const random = seededRandom(length);
  for (let cube = 0; cube < 4; cube++) {
    const mixing = Array.from({ length }, () => pick(random, plain.moves));
    const state = applyMoves(solvedState(5), mixing);
    const ways = waysOf(withPerimeter, state);
    const lengths = ways.map((way) => way.length);
    expect(ways.filter((way) => !isAtGoal(applyMoves(state, way)))).toEqual([]);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(lengths[0]).toBeLessThanOrEqual(Math.min(length, waysOf(plain, state)[0].length));
    expect(new Set(ways.map((way) => JSON.stringify(way))).size).toBe(ways.length);
  }
});
