import { expect, test } from "vitest";
import { lessonsOf, pathsFor } from "../../../src-renderer/core/course/paths";
import { isRotation } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { holdOf, reportedFor, upright } from "../../../src-renderer/core/devices/centres";
import { newGame } from "../../../src-renderer/core/game/game";
import { movesOf } from "../../../src-renderer/core/game/history";
import { createCourse } from "../../../src-renderer/features/course";
import { puzzlesOf } from "../../../src-renderer/features/puzzles/puzzles";
import { createTrainer } from "../../../src-renderer/features/trainer";
import { GanGen2 } from "../../hardware/gan";
import { launchAmong } from "./radio";

const printed = (moves) => formatMoves(3, moves);
const offAxis = (face) => ("UD".includes(face) ? "R" : "U");

async function withCube(mixedBy = "", before = async (_player) => {}) {
  const cube = new GanGen2();
  cube.turn(mixedBy);
  const player = await launchAmong([cube]);
  const { app, pass, state } = player;
  await before(player);
  await player.connect(cube);
  const turn = (moves, how = {}) => player.turn(cube, moves, how);
  const act = (task) => {
    app.queue.enqueue(task);
    return pass();
  };
  /** Makes a move as it is named on screen, in the hold that the screen shows. */
  const make = (move, afterRotations = []) =>
    isRotation(3, move)
      ? pass(1600)
      : turn(printed(reportedFor(holdOf(applyMoves(state(), afterRotations)), move)), { ms: 50 });
  /** Follows the arrows, for as long as there are any and `goesOn`. */
  async function follow(goesOn = () => true) {
    const made = [];
    while (app.shown.arrow.value && goesOn() && made.length < 400) {
      made.push(app.shown.arrow.value);
      await make(made.at(-1));
    }
    return printed(made);
  }
  const run = (id, argument = undefined) => act(() => app.commands.perform(id, argument));
  return {
    ...player,
    cube,
    turn,
    act,
    make,
    follow,
    run,
    isLed: () => app.devices.detour.value !== undefined,
  };
}

test("in Play the cube in hand becomes the game, and the one that was there comes back", async () => {
  const { app, attached, cube, pass, state, turn } = await withCube("F D", ({ pressMoves }) =>
    pressMoves("R U"),
  );
  await turn("L");
  expect(state()).toBe(cube.state);
  attached().remove(attached().cube.value);
  await pass();
  expect(printed(movesOf(app.desks.play.game.value.history))).toBe("R U");
});

test("a scramble that was never turned is among the recent games for as long as the cube has its place", async () => {
  const { attached, disk, pass } = await withCube("F D", ({ run }) => run("game.easyScramble"));
  expect([...disk.recentGames.values()]).toMatchObject([{ history: [{ by: "scramble" }] }]);
  attached().remove(attached().cube.value);
  await pass();
  expect(disk.recentGames.size).toBe(0);
});

test("a bigger cube's game stays where it is", async () => {
  const { app, cube, run, state } = await withCube("F D", async ({ pressMoves, run }) => {
    await run("size.4");
    await pressMoves("R U");
  });
  expect(state()).toBe(cube.state);
  await run("size.4");
  expect(printed(movesOf(app.desks.play.game.value.history))).toBe("R U");
});

test("a scramble is led to, with wrong turns undone, and only then does the game begin", async () => {
  const { app, cube, follow, isLed, run, state, turn } = await withCube();
  await run("game.scramble");
  const game = app.desks.play.game.value;
  const [first] = movesOf(game.history);
  expect([state(), app.shown.arrow.value]).toEqual([cube.state, first]);
  const wrong = offAxis(first.face);
  await turn(wrong);
  expect(printed([app.shown.arrow.value])).toBe(`${wrong}'`);
  expect(state()).toBe(cube.state);
  await follow(isLed);
  expect([cube.state, app.desks.play.game.value, app.desks.play.clock.isRunning.value]).toEqual([
    game.position,
    game,
    false,
  ]);
});

test("Undo asks for the real cube to be turned back", async () => {
  const { follow, run, state, turn } = await withCube();
  await turn("R U");
  await run("edit.undo");
  expect([await follow(), state()]).toEqual(["U'", applyMoves(solvedState(3), algorithm("R"))]);
});

test("the cube on screen tilts with the one in hand, from the way that it first faced", async () => {
  const { app, cube, pass } = await withCube();
  const heading = async (degrees) => {
    cube.tilt({ z: Math.sin((degrees * Math.PI) / 360), w: Math.cos((degrees * Math.PI) / 360) });
    await pass();
    return app.camera.hold.value.U + app.camera.hold.value.F;
  };
  expect([await heading(130), await heading(40), await heading(220)]).toEqual(["UF", "UR", "UL"]);
  cube.tilt({ x: 1, w: 0 });
  await pass();
  expect(app.camera.hold.value.U).toBe("D");
});

test("slices, wide turns and rotations count as what was asked for, in any hold", async () => {
  const { act, app, make, pass, run, turn } = await withCube("B");
  await run("place.learn");
  const desk = app.desks.learn;
  const asked = algorithm("M' U Rw y R M E' S x' Fw' D");
  const ahead = () => asked.slice(desk.game.value.cursor);
  const { course } = app.features.get(createCourse);
  await act(() => course.open(lessonsOf(course.learner.path)[1]));
  await act(() => desk.begin(newGame(applyMoves(solvedState(3), algorithm("z2 y")))));
  await act(() => desk.start({ asked: ahead, arrow: () => ahead()[0] }));
  for (const move of asked) await make(move);
  expect(printed(movesOf(desk.game.value.history))).toBe(printed(asked));
  // One side of a slice is a turn of its own, once the other has failed to come.
  asked.push(...algorithm("M"));
  await turn(printed(reportedFor(holdOf(desk.game.value.position), algorithm("R")[0])));
  await pass(2000);
  expect(printed(movesOf(desk.game.value.history).slice(-1))).toBe("R");
});

test("lessons are done one after another with no key pressed, whatever the real cube looks like", async () => {
  const { act, app, follow, pass, run, turn } = await withCube("R U F");
  await run("place.learn");
  const { course } = app.features.get(createCourse);
  app.settings.change({ method: "layers" });
  const lesson = lessonsOf(pathsFor("layers")[0]).find(({ tasks }) =>
    tasks.some(({ kind }) => kind === "case"),
  );
  const tasks = lesson.tasks.filter(({ kind, help }) => kind === "case" && help).slice(0, 1);
  await act(() => course.open({ ...lesson, tasks }));
  expect(await follow()).not.toBe("");
  expect(course.sitting.value.outcome).toBeDefined();
  await pass(1000);
  await turn("U U'");
  expect([course.sitting.value.outcome, app.desks.learn.game.value.cursor]).toEqual([undefined, 0]);
});

test("the trainer's cases follow one another with no solving between, wide turns and slices included", async () => {
  const { app, make, pass, run, turn } = await withCube("R U F");
  const { trainer } = app.features.get(createTrainer);
  await run("trainer.open");
  trainer.progress.training.change({ mode: "real" });
  await run("trainer.drill", { cases: ["PLL H", "OLL 28", "OLL 5", "PLL Aa"] });
  const drill = trainer.drill.value;
  const made = [];
  for (let cases = 0; cases < 4; cases++) {
    while (!drill.result.value && made.length < 100) {
      made.push(drill.guidance.value.ahead.find((move) => !isRotation(3, move)));
      const rotations = drill.guidance.value.ahead.slice(0, drill.guidance.value.ahead.indexOf(made.at(-1)));
      await make(made.at(-1), rotations);
    }
    await pass(1000);
    await turn("D D'");
  }
  expect(drill.sitting.results.value.map(({ isClean }) => isClean)).toEqual([true, true, true, true]);
  expect(printed(made)).toMatch(/(?=.*M)(?=.*w)/);
});

test("a wrong turn in a lesson is caught, and has to be turned back", async () => {
  const { act, app, follow, isLed, run, turn } = await withCube();
  await run("place.learn");
  const { course } = app.features.get(createCourse);
  const lesson = lessonsOf(course.learner.path).find(
    ({ tasks }) => tasks[0].kind === "turn" && tasks[0].help,
  );
  await act(() => course.open(lesson));
  const asked = app.shown.arrow.value;
  await turn(asked.face === "B" ? "D" : "B");
  expect([isLed(), await follow(isLed), app.shown.arrow.value]).toEqual([
    true,
    asked.face === "B" ? "D'" : "B'",
    asked,
  ]);
  await follow();
  expect(course.sitting.value.outcome).toBeDefined();
});

test("a puzzle leads to its start without giving itself away", async () => {
  const { app, cube, follow, isLed, run } = await withCube();
  await run("game.puzzle");
  const way = await follow(isLed);
  const { position, moveCount } = app.desks.puzzles.game.value;
  expect([cube.state, moveCount, way.split(" ").length >= 10]).toEqual([upright(position), 0, true]);
  await follow();
  expect(Object.keys(puzzlesOf(app).document.content.value.fewest)).toHaveLength(1);
});

test("Solve My Cube needs no scan, goes on at each move, and catches a slip at once", async () => {
  const { app, cube, follow, isLed, pass, run, state, turn } = await withCube("R U F' L D2 B");
  await run("place.myCube");
  await pass();
  const cursor = () => app.desks.myCube.game.value.cursor;
  await follow(() => cursor() < 5 || isRotation(3, app.shown.arrow.value));
  const [before, asked] = [cursor(), app.shown.arrow.value];
  const wrong = offAxis(holdOf(state())[asked.face]);
  await turn(wrong);
  expect([isLed(), upright(state()), cursor()]).toEqual([true, cube.state, before]);
  await turn(`${wrong}'`);
  expect([isLed(), app.shown.arrow.value]).toEqual([false, asked]);
  await follow();
  expect([isSolved(cube.state), isSolved(state())]).toEqual([true, true]);

  await turn("R U F D L");
  await pass(2000);
  expect([upright(state()), cursor(), isLed()]).toEqual([cube.state, 0, false]);
  await turn("B L' D F' R U B' L");
  await pass(2000);
  expect([upright(state()), isLed()]).toEqual([cube.state, false]);
});
