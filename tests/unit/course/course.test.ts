import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cardWithId } from "../../../src-renderer/core/course/path";
import { lessonsOf, lessonWithId, pathsFor } from "../../../src-renderer/core/course/paths";
import { dueCases, NEW_LEARNER, withStumble, withSuccess } from "../../../src-renderer/core/course/record";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { isSolved, sizeOf } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { progressOf } from "../../../src-renderer/features/tutor";
import COURSE from "../../../src-renderer/shared/documents/course";
import { after } from "../seven-step/stickers";
import { followArrows, inLearn } from "./learner";

const sevenOn = (state) => methodFor({ id: "seven", size: sizeOf(state) });

const DAY_MS = 86_400_000;
afterEach(() => vi.useRealTimers());

/** Does the task on show by asking for hints, as often as that takes. */
async function doTask(mofang) {
  const { lesson, index } = mofang.course.sitting.value;
  const task = lesson.tasks[index];
  if (task.kind === "heart") {
    const { algorithm } = cardWithId(methodFor({ id: lesson.method, size: lesson.size }), task.card);
    for (let runs = 0; runs < 3; runs++) await mofang.pressMoves(notationOf(algorithm));
    return;
  }
  for (let hints = 0; hints < 100 && !mofang.outcome(); hints++) {
    if (!mofang.app.shown.arrow.value) await mofang.run("solve.hint");
    await followArrows(mofang);
  }
}

/** Makes the next case's moves with no help. */
function doCase({ paste, state }) {
  const [part] = sevenOn(state())
    .solve(state(), { firstColour: "U" })
    .steps.flatMap(({ parts }) => parts);
  return paste(formatMoves(3, part.moves));
}

test("lessons have ids of their own", () => {
  for (const path of pathsFor("seven"))
    expect(new Set(lessonsOf(path).map(({ id }) => id)).size).toBe(lessonsOf(path).length);
});

test.each([
  ["cfop", 3],
  ["layers", 3],
  ["seven", 3],
  ["seven", 2],
])(
  "every lesson of %s at size %i can be done, one after another",
  async (method, size) => {
    const mofang = await inLearn();
    const { act, app, course, disk } = mofang;
    app.settings.change({ method });
    course.learner.document.change({ size });
    await act(() => course.open(course.learner.nextLesson()));
    while (course.sitting.value) {
      await doTask(mofang);
      expect(mofang.outcome(), course.sitting.value.lesson.id).toBeDefined();
      await act(() => course.next());
    }
    // What was to be done alone, and was done by hints, gets no tick.
    const isAlone = ({ tasks: [task] }) => ["step", "solve"].includes(task.kind) && !task.help;
    const earned = lessonsOf(course.learner.path).filter(
      (lesson) => !lesson.cases && !lesson.onlyAfter && !isAlone(lesson),
    );
    expect(disk.documents["mofang-course"].lessons).toEqual(earned.map(({ id }) => id));
  },
  60_000,
);

test("the 2×2's first corner may be any white one", async () => {
  const { act, course, outcome, paste, state } = await inLearn();
  for (let cube = 0; cube < 12; cube++) {
    await act(() => course.open(lessonWithId("seven", "seven/2/pocket.right")));
    const side = Math.floor(state().lastIndexOf("U") / 4);
    await paste(["", "z'", "x", "x2", "z", "x'"][side]);
    expect(outcome(), state()).toBeDefined();
  }
});

test("a whole solve keeps to white, though another colour is further on", async () => {
  const { act, app, course } = await inLearn();
  await act(() => course.open(lessonWithId("seven", "seven/3/alone")));
  const game = app.desk.value.game.value;
  const position = after("R U R' U R U2 R'");
  expect(sevenOn(position).progress(position).firstColour).not.toBe("U");
  expect(progressOf(app, { ...game, position }).firstColour).toBe("U");
});

test("a piece can be found by the keys alone", async () => {
  const { act, course, outcome, press } = await inLearn();
  await act(() => course.open(lessonWithId("seven", "basics/3/pieces")));
  await press("ArrowRight", "Enter");
  expect(outcome()).toBeUndefined();
  await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
  expect(outcome()).toBeDefined();
});

test("a first turn that goes wrong is turned back", async () => {
  const { act, course, outcome, pressMoves, settled, state } = await inLearn();
  await act(() => course.open(lessonWithId("seven", "basics/3/turning")));
  await pressMoves("U");
  await settled();
  expect(isSolved(state())).toBe(true);
  await pressMoves("R R'");
  expect(outcome()).toBeDefined();
});

test("a drill stops at its step, also when it is watched, and Again gives another cube", async () => {
  const { act, course, outcome, run, state } = await inLearn();
  const done = () => sevenOn(state()).progress(state()).done;
  await run("course.practise", { step: "first-edges" });
  const first = state();
  await run("solve.seven");
  await run("playback.end");
  expect([done(), outcome() !== undefined]).toEqual([2, true]);
  expect(course.learner.nextLesson().id).toBe("basics/3/pieces");
  await act(() => course.again());
  expect([done(), outcome(), state() === first]).toEqual([1, undefined, false]);
});

test("a task that was left goes on with its cube", async () => {
  const before = await inLearn();
  await before.act(() => before.course.open(lessonWithId("seven", "seven/3/middle.right"), 3));
  const mofang = await inLearn({ disk: before.disk });
  expect([mofang.state(), mofang.course.sitting.value.index]).toEqual([before.state(), 3]);
  await doCase(mofang);
  expect(mofang.outcome()).toBeDefined();
});

test("a returning learner is greeted with the cases that are due, those that needed a hint first", async () => {
  const before = await inLearn();
  await before.act(() => before.course.open(lessonWithId("seven", "seven/3/corner.right"), 3));
  await doCase(before);
  await before.act(() => before.course.open(lessonWithId("seven", "seven/3/middle.left"), 2));
  await doTask(before);
  expect(before.course.learner.review()).toBeUndefined();

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + DAY_MS });
  const mofang = await inLearn({ disk: before.disk });
  const review = mofang.course.learner.review();
  expect(review.tasks.map(({ card }) => card)).toEqual(["middle.left", "corner.right"]);
  for (const index of [0, 1]) {
    await mofang.act(() => mofang.course.open(review, index));
    await doCase(mofang);
  }
  expect(mofang.course.learner.review()).toBeUndefined();
});

describe("the record", () => {
  test("brings a case back at longer and longer intervals, and soon after a stumble", () => {
    let record = NEW_LEARNER;
    const days = [];
    for (let day = 0; day < 70; day++) {
      if (day > 0 && dueCases(record, ["case"], day).length === 0) continue;
      days.push(day);
      record = (day === 27 ? withStumble : withSuccess)(record, "case", day);
    }
    expect(days).toEqual([0, 1, 4, 11, 27, 28, 29, 32, 39, 55]);
  });

  test("is not moved on by repeating a case on the same day", () => {
    const once = withSuccess(NEW_LEARNER, "case", 5);
    expect(withSuccess(once, "case", 5)).toEqual(once);
  });

  test("of version 1 opens, and a backup adds to it", () => {
    const stored = {
      lessons: ["3/pieces"],
      cases: { "3/flip.h": { streak: 2, due: 9, stumbles: 1 } },
      size: 3,
    };
    const backup = {
      lessons: ["2/pieces"],
      cases: { "3/flip.h": { streak: 0, due: 3, stumbles: 1 } },
      size: 2,
    };
    expect(COURSE.merge(v.parse(COURSE.schema, stored), backup)).toEqual({
      ...stored,
      lessons: ["3/pieces", "2/pieces"],
    });
  });
});
