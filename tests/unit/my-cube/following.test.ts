import { expect, onTestFinished, test, vi } from "vitest";
import { invertMove } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved } from "../../../src-renderer/core/cube/state";
import { stickersOn } from "../../../src-renderer/core/following/find-slip";
import { createScanner } from "../../../src-renderer/features/scanner";
import { after, SCRAMBLED } from "../app/cubes";
import { launch } from "../app/stand-in";
import { PAINTS, renderFace } from "../scan/render";
import { renderCorner } from "../scan/render-corner";
import { finish, keysFor, lineOf, withCubeEntered } from "./player";

const times = (count, key) => Array(count).fill(key);

/** Follows `count` moves on screen, and gives the real cube of someone who reversed one of the last few. */
async function slipUp(mofang, count) {
  const { moves } = lineOf(mofang);
  const start = mofang.state();
  await mofang.press(...times(count + 1, "Space"));
  const at = moves.findLastIndex((move, index) => index < count - 2 && move.turns !== 2);
  return applyMoves(start, moves.slice(0, count).with(at, invertMove(moves[at])));
}

test("following starts with the hold, steps by Space and arrows, ignores turning keys and resumes", async () => {
  const first = await withCubeEntered(SCRAMBLED);
  await first.run("solve.short");
  const { moves } = lineOf(first);
  expect(first.app.shown.arrow.value).toBeUndefined();
  await first.press("Space");
  expect([first.state(), first.app.shown.arrow.value]).toEqual([SCRAMBLED, moves[0]]);
  await first.press("Space", "ArrowRight", "R", "ArrowUp", "ArrowRight", "ArrowLeft");
  expect(first.state()).toBe(applyMoves(SCRAMBLED, moves.slice(0, 2)));

  const second = await launch({ disk: first.disk });
  expect([lineOf(second).moves, lineOf(second).index]).toEqual([moves, 2]);
  expect(second.app.shown.arrow.value).toBeUndefined();
  await second.press(...times(moves.length - 1, "Space"));
  expect([isSolved(second.state()), second.app.celebrations.value]).toEqual([true, 1]);
});

test("a hint in the editor shows the first move and turns nothing; its lesson is back after a restart", async () => {
  const first = await withCubeEntered(SCRAMBLED);
  await first.run("solve.hint");
  expect([first.state(), first.app.shown.arrow.value]).toEqual([SCRAMBLED, lineOf(first).moves[0]]);
  await first.press(...times(12, "Space"));
  expect(first.app.shown.emphasis.value).toContain("piece");
  const second = await launch({ disk: first.disk });
  await second.press("Space");
  expect(second.app.shown.emphasis.value).toEqual(first.app.shown.emphasis.value);
});

test("it plays at ten seconds a move, whatever the speed of the animation, and Space pauses", async () => {
  const first = await withCubeEntered(SCRAMBLED, { settings: { speed: 4 } });
  await first.run("solve.short");
  first.disk.documents["mofang-my-cube"].pace = 10;
  const mofang = await launch({ disk: first.disk });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await mofang.press("P");
  vi.advanceTimersByTime(29_900);
  expect(lineOf(mofang).index).toBe(2);
  await mofang.press("Space");
  vi.advanceTimersByTime(60_000);
  expect(lineOf(mofang).index).toBe(2);
});

test.each([
  [2, "solve.short", "R U F' R2 U' F R' U2 F2", 6],
  [3, "solve.short", "", 9],
  [3, "solve.seven", "", 60],
  [4, "solve.seven", "Rw U Fw' L D2 Bw R Uw' F2 Lw", 50],
  [7, "solve.seven", "3Rw U Fw' L 3Dw2 Bw R Uw' 3Fw2 Lw", 120],
])("on %i layers, %s goes on to a solved cube after a slip", async (size, command, scramble, count) => {
  const mofang = await withCubeEntered(scramble ? after(scramble, size) : SCRAMBLED);
  await mofang.run(command);
  // The player has also turned the cube about while looking at it.
  const real = applyMoves(await slipUp(mofang, count), algorithm("y", size));
  await mofang.press("Mod+D", ...keysFor(real, "FU"), "Enter");
  if (mofang.state().includes("?"))
    await mofang.press(...keysFor(real, mofang.app.camera.hold.value.F), "Enter");
  expect(mofang.state()).toBe(real);
  await mofang.press("Enter");
  await mofang.settled();
  expect(isSolved(finish(mofang, real))).toBe(true);

  const again = await launch({ disk: mofang.disk });
  expect(isSolved(finish(again, real))).toBe(true);
});

test("someone who fell behind is taken back to their move", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  await mofang.run("solve.short");
  const { moves } = lineOf(mofang);
  const real = applyMoves(SCRAMBLED, moves.slice(0, 3));
  await mofang.press(...times(9, "Space"), "Mod+D", ...keysFor(real, "FU"), "Enter", "Enter");
  await mofang.settled();
  expect([lineOf(mofang).moves, lineOf(mofang).index]).toEqual([moves, 3]);
});

test("a cube that is turned down is not offered again, and Esc goes back to the move", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  await mofang.run("solve.short");
  const real = await slipUp(mofang, 8);
  await mofang.press("Mod+D", ...keysFor(real, "FU"), "Enter");
  expect(mofang.state()).toBe(real);
  await mofang.press("N");
  expect(mofang.state()).not.toBe(real);
  await mofang.press("Escape");
  expect(lineOf(mofang).index).toBe(8);
});

test("two faces shown to the camera, any way round, are enough, though the cube was painted", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  await mofang.run("solve.short");
  const real = await slipUp(mofang, 8);
  const shown = ["x", "y2 z"].map((regrip) => stickersOn(after(regrip, 3, real), "F"));
  await mofang.press("Mod+D", "V");
  // Its red is so light that, by name alone, it would be called orange.
  const paints = PAINTS.standard.with(1, [225, 75, 40]).with(4, [245, 150, 30]);
  const { session } = mofang.app.features.get(createScanner);
  for (const letters of shown) {
    const frame = renderFace([...letters], seededRandom(1), { paints, width: 200, height: 150 });
    await expect.poll(() => session.value).toBeDefined();
    const asking = session.value;
    for (let count = 0; count < 3; count++) {
      mofang.outside.now += 200;
      await asking.see(frame);
    }
  }
  await expect.poll(mofang.state).toBe(real);
});

test("one view from a corner finds two slips", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  await mofang.run("solve.short");
  const { moves } = lineOf(mofang);
  const real = applyMoves(SCRAMBLED, moves.slice(0, 10).toSpliced(7, 1).toSpliced(3, 1));
  await mofang.press(...times(11, "Space"), "Mod+D", "V");
  const { session } = mofang.app.features.get(createScanner);
  const frame = renderCorner(real, [1, -1, 1], seededRandom(1), { harshness: 0.3, width: 280, height: 210 });
  const asking = session.value;
  for (let count = 0; count < 3; count++) {
    mofang.outside.now += 200;
    await asking.see(frame);
  }
  await expect.poll(mofang.state).toBe(real);
  await mofang.press("Enter");
  await mofang.settled();
  expect(isSolved(finish(mofang, real))).toBe(true);
});

test("once a cube is solved, no way into the editor brings it back", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  for (const command of ["solve.short", "playback.end", "myCube.another", "game.enterColours"])
    await mofang.run(command);
  expect(mofang.state().replaceAll("?", "")).toBe("URFDLB");
});
