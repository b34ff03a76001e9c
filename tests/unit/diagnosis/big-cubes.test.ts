import { describe, expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { diagnose, diagnoseDraft, isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { fillForced } from "../../../src-renderer/core/cube/diagnosis/forced";
import { repairsFor } from "../../../src-renderer/core/cube/diagnosis/repair";
import { anatomyOf } from "../../../src-renderer/core/cube/diagnosis/slots";
import { FACES } from "../../../src-renderer/core/cube/face";
import { randomBelow, seededRandom, shuffled } from "../../../src-renderer/core/cube/random";
import { readState } from "../../../src-renderer/core/cube/reading/state";
import { describeRepair, mendByHand } from "../../../src-renderer/shared/i18n/faults";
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

const erased = (state, stickers) => stickers.reduce((draft, at) => painted(draft, at, "?"), state);
const other = (letter) => FACES[(FACES.indexOf(letter) + 1) % 6];

function completions(draft) {
  if (!draft.includes("?")) return isSolvable(draft) ? [draft] : [];
  const left = FACES.filter((face) => draft.split(face).length <= draft.length / 6);
  return left.flatMap((face) => completions(draft.replace("?", face)));
}

describe.each([4, 5, 6, 7])("size %i, in any colour scheme", (size) => {
  const random = seededRandom(size);
  const anyCube = () => relettered(random, randomState(random, size));
  const { corners, wings, movableCentres } = anatomyOf(size);
  const repaired = (state) => repairsFor(state).map((repair) => repair.state);

  test.each([
    ["a wrong sticker", withWrongSticker],
    ["a rotated face", withRotatedFace],
    ["two exchanged faces", withExchangedFaces],
  ])("the true cube is offered after %s", (_, slip) => {
    for (let round = 0; round < 5; round++) {
      const truth = anyCube();
      const entered = slip(random, truth);
      expect(isSolvable(entered) ? [truth] : repaired(entered)).toContain(truth);
    }
  });

  test("two swapped stickers always have a repair, and neighbours come first", () => {
    for (let round = 0; round < 5; round++) {
      const truth = anyCube();
      const swapped = withSwappedStickers(random, truth);
      expect(isSolvable(swapped) || repaired(swapped).length > 0).toBe(true);
      const slipped = cycled(truth, [size, size + 1]);
      expect(slipped === truth ? [truth] : repaired(slipped).slice(0, 2)).toContain(truth);
    }
  });

  test("a fault names the wrong sticker, among a few", () => {
    for (let round = 0; round < 20; round++) {
      const truth = anyCube();
      const at = randomBelow(random, truth.length);
      const suspects = new Set(
        diagnose(painted(truth, at, other(truth[at]))).flatMap((fault) => fault.stickers),
      );
      expect(suspects).toContain(at);
      expect(suspects.size).toBeLessThanOrEqual(6);
    }
  });

  test("wrong stickers on two kinds of piece are mended together", () => {
    const truth = after("R U", size);
    const slips = [wings[0].slots[0].stickers[0], movableCentres[0][20]];
    const [repair] = repairsFor(slips.reduce((state, at) => painted(state, at, "L"), truth));
    expect(repair).toMatchObject({ slip: "wrong-stickers", state: truth });
    expect(describeRepair(repair, STANDARD_PALETTE).en).toMatch(
      /^Change .* top face to white; .* back face to blue/,
    );
  });

  test("gaps are filled exactly where all completions agree", () => {
    const stickers = [corners, wings[0]].flatMap(({ slots }) => slots.flatMap((slot) => slot.stickers));
    for (let round = 0; round < 4; round++) {
      const gaps = [
        ...shuffled(random, stickers).slice(0, 4),
        ...movableCentres[0].slice(0, 1 + (round % 2)),
      ];
      const draft = erased(anyCube(), gaps);
      const [first, ...others] = completions(draft);
      const agreed = Array.from(first, (letter, at) =>
        others.every((each) => each[at] === letter) ? letter : "?",
      );
      expect(fillForced(draft)).toBe(agreed.join(""));
    }
  });

  test("a true draft gets no guess and no blame, however little is painted", () => {
    for (let round = 0; round < 30; round++) {
      const truth = anyCube();
      const order =
        round % 2 ? [...Array(truth.length).keys()] : shuffled(random, [...Array(truth.length).keys()]);
      const draft = erased(truth, order.slice(randomBelow(random, truth.length)));
      expect(truth).toMatch(new RegExp(fillForced(draft).replaceAll("?", ".")));
      expect(diagnoseDraft(draft)).toEqual([]);
    }
  });

  test("a slip shows before the cube is complete", () => {
    const bottom = Array.from({ length: size * size }, (_, cell) => 3 * size * size + cell);
    const draft = erased(after("", size), bottom);
    const blamed = (at, letter) => diagnoseDraft(painted(draft, at, letter));
    expect(blamed(1, "B")).toMatchObject([{ fault: "no-such-piece", stickers: expect.arrayContaining([1]) }]);
    expect(blamed(size + 1, "R")).toMatchObject([{ fault: "centres", colours: ["R"] }]);
  });

  test("a sticker left out of a string is put back in its place", () => {
    const truth = after("R U F' L2 D B", size);
    const { draft } = readState(truth.slice(0, size * size - 1) + truth.slice(size * size));
    expect(fillForced(draft.state)).toBe(truth);
  });
});

test("only a middle edge piece can be flipped by hand", () => {
  const [fault] = diagnose(cycled(after("", 5), anatomyOf(5).edges.slots[0].stickers));
  expect(mendByHand(fault).en).toContain("any one middle edge piece");
});
