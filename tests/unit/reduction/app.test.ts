import { expect, test } from "vitest";
import { lessonWithId } from "../../../src-renderer/core/course/paths";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { relettered as inColours } from "../../../src-renderer/core/teaching/relevance";
import { createCourse } from "../../../src-renderer/features/course";
import { launch } from "../app/stand-in";
import { followArrows } from "../course/learner";
import { randomState, relettered } from "../diagnosis/cubes";

test.each([
  [4, "solve.play"],
  [5, "solve.seven"],
  [6, "solve.seven"],
  [7, "solve.seven"],
])(
  "a pasted %i-layer cube in any scheme gets a hint, and %s solves it",
  async (size, command) => {
    const random = seededRandom(size);
    const { app, outside, paste, run, state } = await launch({ settings: { solveBy: "seven-short" } });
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

async function inLesson(id) {
  const mofang = await launch();
  await mofang.run("place.learn");
  const { course } = mofang.app.features.get(createCourse);
  mofang.app.queue.enqueue(() => course.open(lessonWithId("seven", `reduction/${id}`)));
  await mofang.settled();
  return { ...mofang, course };
}

test.each(["4/bar-in", "4/centre-single", "4/edge-pair", "4/parity-swap", "5/bar-fetch", "5/edge-parity"])(
  "%s ends with a picture of the cube on the stage",
  async (id) => {
    const mofang = await inLesson(id);
    await followArrows(mofang);
    const { outcome, firstColour } = mofang.course.sitting.value;
    const cube = mofang.state();
    const drawn = inColours(outcome.picture.state, firstColour, cube);
    expect(drawn).toBe(Array.from(cube, (letter, at) => (drawn[at] === "?" ? "?" : letter)).join(""));
    expect(outcome.picture.marked.length).toBeGreaterThan(0);
    for (const at of outcome.picture.marked) expect(drawn[at]).not.toBe("?");
  },
  30_000,
);

test("the keys can choose a corner of which one sticker is asked for", async () => {
  const { course } = await inLesson("4/colour-order");
  const { onKey } = course.sitting.value.exercise.activity;
  for (let piece = 0; piece < 4 * 4; piece++) onKey({ chord: "ArrowRight" });
  onKey({ chord: "Enter" });
  expect(course.sitting.value.outcome).toBeDefined();
});
