// What a lesson does around its tasks: the drill, slips, ticks, other screens, and the learner's own cube.
import { describe, expect, test, vi } from "vitest";
import { lessonsOf, lessonWithId, pathFor } from "../../../src-renderer/core/course/paths";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { newGame } from "../../../src-renderer/core/game/game";
import { movesOf } from "../../../src-renderer/core/game/history";
import { methodFor } from "../../../src-renderer/core/methods";
import { createEditor } from "../../../src-renderer/features/editor";
import { keptProgressOf } from "../../../src-renderer/features/tutor";
import { launch } from "../app/stand-in";
import { after } from "../seven-step/stickers";
import { followArrows, inLearn } from "./learner";

const layers = methodFor({ id: "layers", size: 3 });
const solutionOf = (state) => layers.solve(state, { firstColour: "U", isLesson: true });

async function inLesson(name, task = 0) {
  const mofang = await inLearn({ settings: { method: "layers" } });
  await mofang.act(() => mofang.course.open(lessonWithId("layers", `layers/3/${name}`), task));
  return mofang;
}

test.each(["layers", "seven"])("the path of %s stops for praise at most 35 times", (id) => {
  expect(lessonsOf(pathFor({ id, size: 3 })).length).toBeLessThanOrEqual(35);
});

test("choosing a way in makes it the method of every help", async () => {
  const { app, course, paste, run } = await inLearn({ settings: { solveBy: "seven-short" } });
  expect(course.learner.isNew).toBe(true);
  course.learner.choose(course.learner.ways[0]);
  await run("place.play");
  await paste(after("R U F2 L D B"));
  await run("solve.play");
  expect(app.desk.value.game.value.marks.help.method).toBe("layers");
});

test("within a lesson, the next task follows by itself", async () => {
  const mofang = await inLesson("trigger.right");
  await followArrows(mofang);
  await vi.waitFor(() => expect(mofang.course.sitting.value.index).toBe(1), 5000);
});

test("an algorithm is known after two runs in a row from memory", async () => {
  const { outcome, pressMoves, settled } = await inLesson("trigger.right", 1);
  await pressMoves("R U R' U' R U R' U' R U F");
  await settled();
  await pressMoves("R' U' R U R' U'");
  expect(outcome()).toBeUndefined();
  await pressMoves("R U R' U'");
  expect(outcome()).toBeDefined();
});

test.each([
  ["with the card", "send.right", 2],
  ["alone", "middle", 0],
])("a look underneath, %s, leaves the keys as they were", async (_, name, task) => {
  const { app, press, state } = await inLesson(name, task);
  const before = state();
  await press("ArrowUp");
  expect([state(), app.camera.current.value.orbit.hold.F]).toEqual([before, "D"]);
  await press("U");
  expect(formatMoves(3, movesOf(app.desk.value.game.value.history))).toBe("U");
});

describe("all by yourself", () => {
  test("outlasts the cheat sheet and the list of lessons", async () => {
    const { act, course, pressMoves, run, press, state } = await inLesson("alone");
    await pressMoves("R U");
    const cube = state();
    await run("course.sheet");
    await press("Escape");
    expect([course.sitting.value.lesson.id, state()]).toEqual(["layers/3/alone", cube]);
    await run("course.paths");
    await act(() => course.start(lessonWithId("layers", "layers/3/alone")));
    expect(state()).toBe(cube);
  });

  test("keeps its ticks after a slip in the last algorithm, and a hint leads back", async () => {
    const mofang = await inLesson("alone");
    const { app, act, course, pressMoves, run } = mofang;
    const cube = newGame(after("z2 R2 U R U R' U' R' U' R' U R'"), [], app.desk.value.game.value.marks);
    await act(() => course.open(course.sitting.value.lesson, 0, { cube }));
    await pressMoves("R U' R U F U R");
    expect(keptProgressOf(app, app.desk.value.game.value)).toMatchObject({ done: 6, hasSlipped: true });
    await run("solve.hint");
    expect(await followArrows(mofang)).toBe("R' U' F' R U R U' R' U' R2");
  });

  test("takes away the marks, and is celebrated as a first only once", async () => {
    const { act, course, paste, state } = await inLesson("alone");
    const marked = lessonWithId("layers", "layers/3/sune.one");
    course.learner.note(layers, "sune.two", "badly");
    expect(course.learner.needsPractice(marked)).toBe(true);
    for (const isFirstSolve of [true, false]) {
      await paste(formatMoves(3, solutionOf(state()).moves));
      expect(course.sitting.value).toMatchObject({ isFirstSolve, outcome: { feat: "unaided" } });
      await act(() => course.again());
    }
    expect(course.learner.needsPractice(marked)).toBe(false);
  });
});

describe("on one's own cube", () => {
  test("a set-up leads from a solved cube to the task's", async () => {
    const mofang = await inLesson("sune.one");
    const { act, app, course, ownCube, settled, state } = mofang;
    const dealt = state();
    await act(() => ownCube.setUp(course.sitting.value));
    expect(isSolved(state())).toBe(true);
    while (!course.sitting.value.isOwnCube) {
      app.turns.make({ moves: [app.shown.arrow.value], at: 0 });
      await settled();
      await settled();
    }
    expect(state()).toBe(dealt);
    await followArrows(mofang);
    expect(mofang.disk.documents["mofang-course"].ownCube.state).toBe(state());
  });

  test("a scan comes back to the step that the cube has reached, and goes on from there", async () => {
    const { act, app, course, outcome, ownCube, paste, state } = await inLesson("cross");
    const cube = after("z2 R U R' U' R' F R2 U' R' U' R U R' F'");
    await act(() => ownCube.scan(course.sitting.value));
    const { editor } = app.features.get(createEditor);
    await paste(cube);
    await act(() => editor.proceed());
    await act(() => undefined);
    expect([app.places.id.value, course.sitting.value.lesson.id, state(), editor.errand.value]).toEqual([
      "learn",
      "layers/3/top-corners",
      cube,
      undefined,
    ]);
    await paste(formatMoves(3, solutionOf(cube).steps[5].moves));
    expect(outcome()).toBeDefined();
    const reached = state();
    await act(() => ownCube.goOn());
    expect([course.sitting.value.lesson.id, state()]).toEqual(["layers/3/top-edges", reached]);
  });
});

test.each(["solve.hint", "solve.guided", "solve.play"])(
  "%s by the seven steps does not break a yellow face without a word",
  async (command) => {
    const { app, messages, paste, run, settled, state } = await launch();
    const cube = after(
      "z2 R U R' U' R' F R2 U' R' U' R U R' F' U2 R U R' U' R' F R2 U' R' U' R U R' F' U R' F R' B2 R F' R' B2 R2",
    );
    await paste(cube);
    await run(command);
    expect(messages().at(-1)).toMatch(/^You have the yellow face.*would undo/);
    app.notices.shown.value.at(-1).offer.accept();
    await settled();
    expect([app.settings.method.value, messages().join()]).toEqual([
      "layers",
      expect.not.stringContaining("undo"),
    ]);
    expect(layers.progress(state()).done).toBeGreaterThanOrEqual(5);
  },
);
