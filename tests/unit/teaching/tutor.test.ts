import { expect, test } from "vitest";
import { algorithm, formatMove, formatMoves } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { methodFor } from "../../../src-renderer/core/methods";
import { progressOf } from "../../../src-renderer/features/tutor";
import { launch, newDisk } from "../app/stand-in";
import { followArrows } from "../course/learner";
import { after } from "../seven-step/stickers";

const SCRAMBLED = after("D2 F' L2 B U R' F2 D' B2 L U2 R F D' L' B' U R2 F' D");
const arrow = ({ app }) => app.shown.arrow.value && formatMove(app.shown.size.value, app.shown.arrow.value);

test("a hint shows the very next move, then its card, turns nothing, and ends with its piece", async () => {
  const mofang = await launch();
  const { app, paste, run, state } = mofang;
  const start = after("R' D' R D F D F' D2 L D L' B D' B'");
  await paste(start);
  await run("solve.hint");
  expect(app.shown.emphasis.value).toContain("piece");
  const [first] = methodFor({ id: "seven", size: 3 }).solve(start).steps[0].parts;
  expect([app.shown.arrow.value, app.desk.value.activity.value.Panel]).toEqual([first.moves[0], undefined]);
  await run("solve.hint");
  expect(app.desk.value.activity.value.Panel).toBeDefined();
  expect(state()).toBe(start);
  expect(await followArrows(mofang)).toBe(formatMoves(3, first.moves));
  expect(app.desk.value.activity.value).toBeUndefined();
});

test("five moves into step 7, the ticks stay and Hint says to carry on", async () => {
  const mofang = await launch();
  const { app, paste, pressMoves, run, state } = mofang;
  await paste(after("z2 R' E' R2 E2 R' U2 R E2 R2 E R U2"));
  await pressMoves("R' E' R2 E2 R'");
  expect(progressOf(app, app.desk.value.game.value).done).toBe(6);
  await run("solve.hint");
  expect(await followArrows(mofang)).toBe("U2 R E2 R2 E R U2");
  expect(isSolved(state())).toBe(true);
});

test("a guided solve outlasts a restart, leads back from a wrong move, and ends solved", async () => {
  const before = await launch();
  await before.paste(SCRAMBLED);
  await before.run("solve.guided");
  const first = arrow(before);

  const mofang = await launch({ disk: before.disk });
  expect(arrow(mofang)).toBe(first);
  await mofang.pressMoves("S");
  expect(arrow(mofang)).toBe("S'");
  await followArrows(mofang);
  expect(isSolved(mofang.state())).toBe(true);
  expect(mofang.disk.settings.guided).toBe(false);
});

test.each([undefined, "seven-short", "short"])("Solve plays to the end, by %s", async (solveBy) => {
  const { app, paste, run, state } = await launch({ settings: { speed: 4, solveBy } });
  await paste(after("R' D' R D F D F'"));
  await run("solve.play");
  expect(app.desks.play.game.value.marks.help.method).toBe(solveBy ?? "seven");
  await expect.poll(() => isSolved(state())).toBe(true);
});

test("a demonstration can wait at each card, and comes back after a restart", async () => {
  const disk = newDisk({ speed: 4 });
  disk.documents["mofang-tutor"] = { waits: true };
  const before = await launch({ disk });
  await before.paste(SCRAMBLED);
  await before.run("solve.seven");
  expect(before.app.playback.isPlaying.value).toBe(true);
  const [first] = methodFor({ id: "seven", size: 3 }).solve(SCRAMBLED).steps[0].parts;
  await expect.poll(() => before.app.playback.isPlaying.value).toBe(false);
  expect(before.state()).toBe(applyMoves(SCRAMBLED, first.moves));

  const { app, run, state } = await launch({ disk: before.disk });
  expect(app.desk.value.activity.value.Panel).toBeDefined();
  await run("playback.end");
  expect(isSolved(state())).toBe(true);
}, 20_000);

test("the colour that is chosen comes first", async () => {
  const mofang = await launch({ settings: { firstColour: "green" } });
  await mofang.paste(SCRAMBLED);
  await mofang.run("solve.guided");
  expect(arrow(mofang)).toBe("x");
});

test("a big cube is guided too", async () => {
  const mofang = await launch();
  await mofang.paste(applyMoves(solvedState(4), algorithm("Rw U Fw' R2 Uw", 4)));
  await mofang.run("solve.guided");
  await followArrows(mofang);
  expect(isSolved(mofang.state())).toBe(true);
}, 20_000);
