import { expect, onTestFinished, test, vi } from "vitest";
import { SolverService } from "../../../src-main/solver/service";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { scramble } from "../../../src-renderer/core/search/scramble";
import { createSolver } from "../../../src-renderer/features/solver";
import { typedPattern } from "../../../src-renderer/features/solver/typed-pattern";
import { launch } from "../app/stand-in";
import { shortTables } from "../tables";
import { BUILT, roomyMachine } from "./machine";

vi.stubEnv("MOFANG_TABLE", "stand-in");

const after = (moves, size = 3) => applyMoves(solvedState(size), algorithm(moves, size));
const DEPTH_13 = after("R D R F R' F' B D R' U' B' U D2");
const DEPTH_18 = after("D L' D' B2 U2 L F2 D2 R' U' D2 F' L2 F B' L2 D B'");

/** The app, joined to the real solver service. */
async function launchWith(cube, options = {}) {
  const service = new SolverService(BUILT, roomyMachine(onTestFinished), 2, (name, payload) =>
    game.send(name, payload),
  );
  const names = ["search", "stopSearch", "tableStatus", "makeTable", "stopMakingTable", "removeTable"];
  const requests = Object.fromEntries(names.map((name) => [name, service[name].bind(service)]));
  const game = await launch({ ...options, requests: { ...requests, ...options.requests } });
  const solver = game.app.features.get(createSolver);
  onTestFinished(async () => {
    game.app.jobs.cancel();
    await expect.poll(() => game.app.jobs.searching.value).toBe(false);
    service.close();
  });
  if (cube) await game.paste(cube);
  return { ...game, solver, solution: () => solver.shown.value };
}

test("the proof has a solution at once, and ends with the shortest on show, proven", async () => {
  const { app, run, state, solution } = await launchWith(DEPTH_13);
  await run("solve.optimal");
  expect(solution().moves.value.length).toBeLessThanOrEqual(20);
  await expect.poll(() => solution().isProven.value && !solution().hasShorter.value).toBe(true);
  expect(app.playback.timeline.value.moves).toHaveLength(13);
  expect(app.commands.isEnabled("solve.optimal")).toBe(false);
  await run("playback.end");
  expect(isSolved(state())).toBe(true);
});

test("stopping keeps the best so far and its bound, and a turn of the player's own ends the search", async () => {
  const { app, run, pressMoves, solution } = await launchWith(DEPTH_18);
  await run("solve.optimal");
  await expect.poll(() => solution().best.value.atLeast).toBeGreaterThan(12);
  await run("solve.cancel");
  await expect.poll(() => solution().search.value).toBeUndefined();
  const { moves, atLeast } = solution().best.value;
  expect(isSolved(applyMoves(DEPTH_18, moves))).toBe(true);
  expect(solution().isProven.value).toBe(false);

  await run("solve.optimal");
  expect([solution().search.value.aim, solution().best.value.atLeast]).toEqual(["optimal", atLeast]);
  await pressMoves("R");
  await expect.poll(() => app.jobs.searching.value).toBe(false);
});

test("a proof is back after a restart, and whenever that cube comes up again", async () => {
  const { disk, run, solution } = await launchWith(DEPTH_13);
  await run("solve.optimal");
  await expect.poll(() => solution().isProven.value && !solution().hasShorter.value).toBe(true);
  const again = await launchWith(undefined, { disk });
  await expect.poll(() => again.solution()?.isProven.value).toBe(true);
  await again.pressMoves("R R'");
  await again.run("solve.optimal");
  expect([again.solution().moves.value.length, again.solution().isProven.value]).toEqual([13, true]);
});

test("a bound is back after a restart, is searched on from, and says nothing of another cube", async () => {
  const { disk, run, solution } = await launchWith(DEPTH_18);
  await run("solve.optimal");
  await expect.poll(() => solution().best.value.atLeast).toBeGreaterThan(12);
  await run("solve.cancel");
  await expect.poll(() => solution().search.value).toBeUndefined();
  const best = solution().best.value;

  const again = await launchWith(undefined, { disk });
  await expect.poll(() => again.solution()?.best.value).toEqual(best);
  expect(again.solution().isClosingIn.value).toBe(true);
  const heard = [];
  again.app.main.listen({ searchProgress: (progress) => heard.push(progress.best) });
  await again.run("solve.optimal");
  await expect.poll(() => heard[0]?.atLeast).toBe(best.atLeast);
  await again.pressMoves("R");
  await again.run("solve.short", { paused: true });
  expect(again.solution().best.value.atLeast).toBeLessThan(best.atLeast);
});

test("a shorter solution does not pull the cube from under a player who is following the moves", async () => {
  const { app, run, send, state, solution } = await launchWith(DEPTH_18, {
    requests: {
      search: ({ ms }) =>
        ms === 0
          ? {
              ok: true,
              value: { moves: algorithm("U U' B D' L2 B F' L2 F D2 U R D2 F2 L' U2 B2 D L D'"), atLeast: 9 },
            }
          : new Promise((resolve) => (answer = resolve)),
      stopSearch: () => answer({ ok: true, value: undefined }),
    },
  });
  let answer = (_) => {};
  await run("solve.optimal");
  await run("playback.forward");
  const midway = state();
  const best = { moves: solution().moves.value.slice(2), atLeast: 17 };
  await send("searchProgress", { state: DEPTH_13, best: { moves: [], atLeast: 0 }, done: 0 });
  await send("searchProgress", { state: DEPTH_18, best, done: 0 });
  expect([state(), solution().found.value, solution().hasShorter.value]).toEqual([midway, 18, true]);
  solution().showBest();
  expect([state(), app.playback.timeline.value.moves]).toEqual([DEPTH_18, best.moves]);
});

test("Look for a Shorter One improves a short solution, which is back after a restart", async () => {
  const { run, disk, solution } = await launchWith(DEPTH_13);
  await run("solve.short", { paused: true });
  await run("solve.shorter");
  await expect.poll(() => solution().isProven.value && solution().moves.value.length).toBe(13);
  const again = await launchWith(undefined, { disk });
  await expect.poll(() => again.solution()?.moves.value).toEqual(solution().moves.value);
});

test("a big cube's search can be stopped, and its best so far is taken", async () => {
  // A cube that is only a few turns deep is answered before there is anything to stop.
  const { app, run, state, solution } = await launchWith(
    applyMoves(solvedState(5), scramble(5, seededRandom(1), shortTables)),
  );
  app.main.listen({ searchProgress: ({ best }) => best && app.commands.run("solve.cancel") });
  await run("solve.short");
  await expect.poll(solution).toBeDefined();
  expect([solution().request.method, app.playback.isPlaying.value]).toEqual(["short", false]);
  expect(app.commands.isEnabled("solve.optimal")).toBe(false);
  await run("playback.end");
  expect(isSolved(state())).toBe(true);
});

test("a big cube's search holds up only what needs its solution, and a turn ends it", async () => {
  let end = null;
  const found = { ok: true, value: { moves: algorithm("Rw'", 7), atLeast: 0 } };
  const requests = {
    search: () => new Promise((resolve) => (end = () => resolve(found))),
    stopSearch: () => end(),
  };
  const { app, press, run, state, solution } = await launchWith(after("Rw", 7), { requests });
  await run("solve.short");
  await press("F8");
  expect([app.places.id.value, app.jobs.searching.value]).toEqual(["timer", true]);
  await run("place.play");
  const jumped = run("playback.end");
  end();
  await jumped;
  expect(isSolved(state())).toBe(true);

  await press("f");
  await run("solve.short");
  await press("u");
  await expect.poll(() => app.jobs.searching.value).toBe(false);
  expect([solution(), state()]).toEqual([undefined, after("F U", 7)]);
});

test("a search outlasts Esc in another place or over a sheet, and goes on after another search", async () => {
  const searches = [];
  const found = { ok: true, value: { moves: algorithm("B D' L2 B F' L2 F D2 U R D2 F2"), atLeast: 9 } };
  const endLast = () => searches.at(-1)?.end(found);
  const { app, press, run, solution, solver } = await launchWith(DEPTH_18, {
    requests: {
      search({ state, ms }) {
        endLast();
        return ms === 0 ? found : new Promise((end) => searches.push({ state, end }));
      },
      stopSearch: endLast,
    },
  });
  await run("solve.optimal");
  await run("game.settings");
  await press("Escape");
  expect(app.sheet.value).toBeUndefined();
  await press("F7");
  await press("Escape");
  const other = solver.findShort(DEPTH_13);
  endLast();
  await other;
  await expect.poll(() => searches.map(({ state }) => state)).toEqual([DEPTH_18, DEPTH_13, DEPTH_18]);
  await press("F5");
  expect(solution().search.value.aim).toBe("optimal");
  await press("Escape");
  await expect.poll(() => solution().search.value).toBeUndefined();
});

test("the way from the solved cube to a pattern is back after a restart", async () => {
  const { app, disk, run } = await launchWith(undefined);
  await run("solve.pattern");
  app.sheet.value().props.onChoose(undefined, after("R U"));
  await expect.poll(() => app.playback.timeline.value?.moves).toEqual(algorithm("R U"));
  const again = await launchWith(undefined, { disk });
  expect(again.solution().moves.value).toEqual(algorithm("R U"));
});

test("the large table is made, and removed", async () => {
  const { solver, messages } = await launchWith(undefined);
  await solver.table.refresh();
  expect(solver.table.status.value.state).toBe("absent");
  expect(await solver.table.make()).toBe(true);
  expect(messages()).toEqual(["The large table is ready."]);
  await solver.table.remove();
  expect(solver.table.status.value.state).toBe("absent");
});

test("a solver process that dies is told of, and changes nothing", async () => {
  const requests = { search: () => Promise.reject(new Error("gone")) };
  const { run, state, messages, solution } = await launchWith(DEPTH_13, { requests });
  await run("solve.short");
  expect([state(), solution(), messages()]).toEqual([
    DEPTH_13,
    undefined,
    [expect.stringContaining("try again")],
  ]);
});

test("a pattern is typed as a cube or as moves, and a wrong one is explained", () => {
  const read = (text) => typedPattern(text, { state: DEPTH_13 }, "standard");
  expect(read("M2 E2 S2")).toEqual({ ok: true, value: after("M2 E2 S2") });
  expect(read(DEPTH_18)).toEqual({ ok: true, value: DEPTH_18 });
  expect(read(after("R", 2)).message.en).toContain("2×2");
  expect(read(`R${DEPTH_18.slice(1)}`).message.en).toContain("not a possible cube");
  expect(read("R Q").ok).toBe(false);
});
