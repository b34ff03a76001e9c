import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { remedyFor } from "../../../src-renderer/core/cube/diagnosis/remedy";
import { anatomyOf } from "../../../src-renderer/core/cube/diagnosis/slots";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { describeRemedy } from "../../../src-renderer/shared/i18n/faults";
import { SCRAMBLED } from "../app/cubes";
import { launch } from "../app/stand-in";
import { cycled, randomState } from "../diagnosis/cubes";

test.each(SIZES)("on %i layers, each remedy mends one fault, however the cube is held", (size) => {
  const random = seededRandom(size);
  const { corners, edges } = anatomyOf(size);
  for (let round = 0; round < 8; round++) {
    const { stickers } = corners.slots[round];
    let state = cycled(randomState(random, size), round % 2 ? stickers : stickers.toReversed());
    const [one, other] = edges?.slots.slice(round) ?? [];
    if (edges)
      state = [one.stickers, ...[0, 1].map((side) => [one.stickers[side], other.stickers[side]])].reduce(
        (cube, cycle) => cycled(cube, cycle),
        state,
      );
    for (let faults = edges ? 3 : 1; faults > 0; faults--) state = remedyFor(state).state;
    expect([isSolvable(state), remedyFor(state)]).toEqual([true, undefined]);
  }
});

test("a corner that is plainly to blame is the one to twist, and its words are true", () => {
  // The yellow sticker of the back-left corner faces the back.
  const [down, back, left] = anatomyOf(3).corners.slots[6].stickers;
  const state = Object.assign([...solvedState(3)], { [down]: "L", [back]: "D", [left]: "B" }).join("");
  const remedy = remedyFor(state);
  expect(remedy.state).toBe(solvedState(3));
  expect(describeRemedy(remedy, state, STANDARD_PALETTE).en).toBe(
    "Twist the orange-yellow-blue corner counter-clockwise in its place, until its orange is where its blue is now.",
  );
});

test("in the editor the corner is marked, and one press carries on", async () => {
  const mofang = await launch();
  await mofang.paste(cycled(SCRAMBLED, [8, 9, 20]));
  const marked = mofang.app.shown.emphasis.value.flatMap((kind, at) => (kind === "piece" ? at : []));
  expect(marked).toEqual([8, 9, 20]);
  await mofang.press("Enter");
  expect([mofang.state(), mofang.app.commands.isEnabled("solve.short")]).toEqual([SCRAMBLED, true]);
});
