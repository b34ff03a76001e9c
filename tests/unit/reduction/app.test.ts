import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { launch } from "../app/stand-in";
import { randomState, relettered } from "../diagnosis/cubes";

test.each([
  [4, "solve.sevenShort"],
  [5, "solve.seven"],
  [6, "solve.seven"],
  [7, "solve.seven"],
])(
  "a pasted %i-layer cube in any scheme gets a hint, and %s solves it",
  async (size, command) => {
    const random = seededRandom(size);
    const { app, outside, paste, run, state } = await launch();
    await paste(relettered(random, randomState(random, size)));
    const pasted = state();
    await run("solve.hint");
    expect(state()).toBe(pasted);
    expect(app.desks.play.game.value.marks.assisted).toBe(true);
    await run(command);
    await run("playback.end");
    expect(state()).toHaveLength(pasted.length);
    expect(isSolved(state())).toBe(true);
    expect(outside.errors).toEqual([]);
  },
  30_000,
);
