import { afterEach, describe, expect, test, vi } from "vitest";
import { caseOn } from "../../../src-renderer/core/cases/recognise";
import { CASES, caseCalled } from "../../../src-renderer/core/cases/sets";
import { lessonsOf } from "../../../src-renderer/core/course/paths";
import { faceMove, layerMove } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { crossLength } from "../../../src-renderer/core/search/cross";
import { movesOf } from "../../../src-renderer/core/teaching/solution";
import { inRounds } from "../../../src-renderer/core/trainer/order";
import { CROSS_NAMES, topicNamed } from "../../../src-renderer/core/trainer/topic";
import { createTrainer } from "../../../src-renderer/features/trainer";
import { takeAlgorithm } from "../../../src-renderer/features/trainer/library/own-algorithm";
import ALGORITHMS from "../../../src-renderer/shared/documents/algorithms";
import TRAINER from "../../../src-renderer/shared/documents/trainer";
import { newDisk } from "../app/stand-in";
import { inLearn } from "../course/learner";
import { lineOf, withCubeEntered } from "../my-cube/player";

const DAY_MS = 86_400_000;
afterEach(() => vi.useRealTimers());

async function training(options = undefined) {
  const mofang = await inLearn(options);
  const { app, outside, settled } = mofang;
  const { trainer } = app.features.get(createTrainer);
  const drill = () => trainer.drill.value;
  const turn = (moves) => {
    app.turns.enter({ moves, at: outside.now });
    return settled();
  };
  /** Looks for a while, and then makes the algorithm at ten turns a second. */
  async function solve(lookMs = 1000) {
    const { topic, firstColour } = drill().question.value;
    outside.now += lookMs - 100;
    for (const move of movesOf(topic.solution(mofang.state(), firstColour))) {
      outside.now += 100;
      await turn([move]);
    }
  }
  return { ...mofang, trainer, progress: trainer.progress, drill, turn, solve };
}

test("every topic is dealt unsolved, and its solution solves it from any hold", () => {
  const random = seededRandom(1);
  for (const name of [...CASES.map((each) => each.name), ...CROSS_NAMES]) {
    const topic = topicNamed(name);
    const dealt = topic.deal(random);
    const cube = applyMoves(dealt, algorithm("y", topic.size));
    expect(topic.isDone(cube, "D"), name).toBe(false);
    expect(topic.isDone(applyMoves(cube, movesOf(topic.solution(cube, "D"))), "D"), name).toBe(true);
    if (!topic.case) expect(crossLength(dealt, "D")).toBe(topic.par);
  }
});

test("every case comes once before any repeats, and the slow and the forgotten come more often", () => {
  const topics = ["PLL T", "PLL Y", "PLL H", "PLL Z", "PLL F"].map((name) => topicNamed(name));
  const tried = (executionMs, isClean = true) => [{ at: 0, mode: "real", isClean, executionMs }];
  const tries = {
    "PLL T": tried(2000),
    "PLL Y": tried(2100),
    "PLL H": tried(1900),
    "PLL Z": tried(5000),
    "PLL F": tried(2000, false),
  };
  const order = [...inRounds(topics, () => ({ tries, cases: {} }), "real", seededRandom(2), 3)].map(
    ({ name }) => name,
  );
  expect(new Set(order.slice(0, 5)).size).toBe(5);
  expect(topics.map(({ name }) => order.filter((each) => each === name).length)).toEqual([3, 3, 3, 6, 6]);
  expect(order.filter((name, index) => name === order[index + 1])).toEqual([]);
});

describe("on screen", () => {
  test("recognition is timed apart from execution, and three in a row make a case known", async () => {
    const { run, press, solve, progress, disk, drill } = await training();
    await run("trainer.drill", { cases: ["OLL 45"] });
    await solve(1500);
    expect(drill().result.value).toMatchObject({ isClean: true, recognitionMs: 1500 });
    expect([500, 600]).toContain(drill().result.value.executionMs);
    expect(progress.statusOf("OLL 45")).toBe("learning");
    for (let count = 0; count < 2; count++) {
      await press("Space");
      await solve();
    }
    const again = await training({ disk });
    expect(again.progress.statusOf("OLL 45")).toBe("known");
    expect(again.progress.training.content.value.tries["OLL 45"]).toHaveLength(3);
  });

  test("a hint is the case's own algorithm, leads back from a slip, and makes the try a miss", async () => {
    const mofang = await training();
    const { app, run, turn, drill, state } = mofang;
    await run("trainer.drill", { cases: ["OLL 57"] });
    await turn(algorithm("F D"));
    await run("solve.hint");
    expect(formatMoves(3, drill().guidance.value.ahead)).toMatch(/^D' F' (U['2]? )?R U R' U' M' U R U' Rw'$/);
    while (app.shown.arrow.value) await turn([app.shown.arrow.value]);
    expect(caseOn("oll", state(), "U")).toBeUndefined();
    expect(drill().result.value.isClean).toBe(false);
  });

  test("two looks are the long way round, but a wide turn made in two is not", async () => {
    const { run, turn, drill, state } = await training();
    await run("trainer.drill", { cases: ["OLL 49"] });
    const inTwoLooks = methodFor({ id: "cfop", size: 3, repertoire: { known: [] } });
    const { topic } = drill().question.value;
    const layers = (move) =>
      move.last === 2 ? [faceMove("R", move.turns), layerMove(3, "R", 2, 2, move.turns)] : move;
    await turn(movesOf(topic.solution(state(), "U")).flatMap(layers));
    expect(drill().result.value.isClean).toBe(true);
    await run("trainer.drill", { cases: ["OLL 20"] });
    await turn(inTwoLooks.solve(state(), { firstColour: "U" }).steps[2].moves);
    expect(drill().result.value.isClean).toBe(false);
  });

  test("a drill outlasts a visit to another place, and a lesson that it interrupted is kept", async () => {
    const { run, act, course, solve, drill, trainer } = await training();
    await act(() => course.open(course.learner.nextLesson()));
    await run("trainer.drill", { cases: ["CLL T 3"] });
    await run("place.play");
    await run("place.learn");
    await solve();
    expect(drill().result.value.isClean).toBe(true);
    await run("help.method");
    expect([trainer.isOpen.value, course.aside.value.index]).toEqual([false, 0]);
  });
});

test("on a real cube, the scramble gives the case and the space bar times it", async () => {
  const { run, progress, drill, settled } = await training();
  progress.training.change({ mode: "real" });
  await run("trainer.drill", { cases: ["PLL Aa"] });
  const { scramble } = drill().question.value;
  expect(caseOn("pll", applyMoves(solvedState(3), scramble), "D").name).toBe("PLL Aa");
  expect(scramble.length).toBeGreaterThan(12);
  drill().press(true, 0);
  drill().release(true, 400);
  drill().press(false, 2900);
  await settled();
  const tries = () => progress.training.content.value.tries["PLL Aa"];
  expect(tries()).toMatchObject([{ mode: "real", isClean: true, executionMs: 2500 }]);
  drill().forgotLast();
  expect(tries()).toMatchObject([{ isClean: false }]);
  drill().discardLast();
  expect([tries(), progress.statusOf("PLL Aa")]).toEqual([undefined, "new"]);
});

test("recognition alone is answered by a key", async () => {
  const { run, press, progress, drill, outside } = await training();
  progress.training.change({ mode: "recognition", set: "pll" });
  await run("trainer.drill");
  const { topic, answers, cube } = drill().question.value;
  expect(caseOn("pll", cube, "U").name).toBe(topic.name);
  outside.now += 800;
  await press(`${1 + answers.findIndex(({ name }) => name === topic.name)}`);
  expect(drill().result.value).toMatchObject({ isClean: true, recognitionMs: 800 });
});

test("what is known, and the player's own algorithm, is what Hint and Solve go by", async () => {
  const { app, run, paste, progress } = await training({ settings: { method: "cfop" } });
  const each = caseCalled("OLL 33");
  expect(takeAlgorithm(progress, each, "F R U R' U' F'").en).toContain("OLL 45");
  expect(takeAlgorithm(progress, each, "R U Q").en).toContain("Q");
  expect(takeAlgorithm(progress, each, "(L’ U’ L U) (L F’ L’ F)")).toBeUndefined();
  const solution = async () => {
    await paste(applyMoves(solvedState(3), algorithm("z2 F R' F' R U R U' R' U2")));
    await run("solve.play");
    return formatMoves(3, app.playback.timeline.value.moves);
  };
  expect(await solution()).toMatch(/^(U['2]? )?F R U R' U' F'/);
  progress.setStatus(["OLL 33"], "known");
  expect(await solution()).toMatch(/^L' U' L U L F' L' F/);
});

test("Solve My Cube goes by what is known from its first solution on", async () => {
  const disk = newDisk({ method: "cfop" });
  disk.documents["mofang-algorithms"] = { statuses: { "OLL 33": "known" }, own: {} };
  const mofang = await withCubeEntered(applyMoves(solvedState(3), algorithm("F R' F' R U R U' R'")), {
    disk,
  });
  await mofang.run("solve.play");
  expect(formatMoves(3, lineOf(mofang).moves)).toBe("R U R' U' R' F R F'");
});

test("today's few minutes go over what is due, and then teach one new case", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { run, press, solve, progress, drill } = await training();
  await run("trainer.drill", { cases: ["PLL T"] });
  await solve();
  expect(progress.due()).toEqual([]);
  vi.setSystemTime(Date.now() + DAY_MS);
  await run("trainer.today");
  const asked = [];
  while (!drill().sitting.isOver.value) {
    const { topic, isTaught } = drill().question.value;
    asked.push(isTaught ? `teach ${topic.name}` : topic.name);
    await solve();
    await press("Enter");
  }
  const fresh = asked[1].replace("teach ", "");
  expect([asked[0], asked[1], asked.filter((name) => name === fresh).length]).toEqual([
    "PLL T",
    `teach ${fresh}`,
    3,
  ]);
  expect([progress.statusOf(fresh), progress.due()]).toEqual(["known", []]);
});

test("a restored backup adds its cases and tries, and takes nothing away", () => {
  const here = { statuses: { "PLL T": "learning", "PLL Y": "known" }, own: { "PLL T": "mine" } };
  const restored = {
    statuses: { "PLL T": "known", "PLL Y": "learning" },
    own: { "PLL T": "old", "PLL H": "kept" },
  };
  expect(ALGORITHMS.merge(here, restored)).toEqual({
    statuses: { "PLL T": "known", "PLL Y": "known" },
    own: { "PLL T": "mine", "PLL H": "kept" },
  });
  const record = (...times) => ({
    tries: { "PLL T": times.map((at) => ({ at, mode: "real", isClean: true })) },
    cases: {},
  });
  expect(TRAINER.merge(record(2, 3), record(1, 2)).tries).toEqual(record(1, 2, 3).tries);
});

test("the road begins with the bridge only after the seven steps, and hands over to the trainer", async () => {
  const { app, act, course, drill } = await training({ settings: { method: "cfop" } });
  const { learner } = course;
  expect(learner.nextLesson().id).toBe("cfop/3/fingers");
  learner.document.change({ lessons: ["seven/3/alone"] });
  expect(learner.nextLesson().id).toBe("cfop/3/bridge");
  await act(() => course.open(lessonsOf(learner.path).find(({ id }) => id === "cfop/3/oll/t")));
  expect(drill().question.value).toMatchObject({ isTaught: true, topic: { name: "OLL 33" } });
  expect(app.shown.arrow.value).toBeDefined();
});
