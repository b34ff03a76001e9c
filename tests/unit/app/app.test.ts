import { expect, test } from "vitest";
import { formatMove } from "../../../src-renderer/core/cube/notation";
import { isSolved, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { verbatim } from "../../../src-renderer/core/language/text";
import { after, SCRAMBLED, SOLVED } from "./cubes";
import { launch } from "./stand-in";

test("a hint points the way, a wrong move leaves it, and undo is back on it", async () => {
  const { app, paste, press, pressMoves, run, state } = await launch();
  await paste(SCRAMBLED);
  for (let level = 0; level < 3; level++) await run("solve.hint");
  const asked = app.shown.arrow.value;
  expect(asked).toBeDefined();
  expect(state()).toBe(SCRAMBLED);
  expect(app.desks.play.game.value.marks.assisted).toBe(true);

  await pressMoves("S");
  expect(state()).toBe(after("S", 3, SCRAMBLED));
  await press("Mod+Z");
  expect(state()).toBe(SCRAMBLED);
  expect(app.shown.arrow.value).toEqual(asked);
  await pressMoves(formatMove(3, asked));
  expect(state()).toBe(after(formatMove(3, asked), 3, SCRAMBLED));
});

test("keys pressed during a scramble turn the scrambled cube", async () => {
  const { app, outside, press, run, state } = await launch();
  app.commands.run("game.scramble");
  await press("R", "Shift+U");
  await run("edit.copyScramble");
  expect(state()).toBe(after(`${outside.clipboard} R U'`));
});

test("on a timeline the arrows step, and undoing a take-over brings the solution back", async () => {
  const { app, paste, press, pressMoves, run, state } = await launch();
  await paste(SCRAMBLED);
  await run("solve.short", { paused: true });
  const { moves } = app.playback.timeline.value;
  await press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  expect(app.playback.timeline.value).toMatchObject({ index: 2, moves });

  await pressMoves("M E");
  expect(app.playback.timeline.value).toBeUndefined();
  await press("Mod+Z", "Mod+Z");
  expect(app.playback.timeline.value).toMatchObject({ index: 2, moves });
  await run("playback.end");
  expect(state()).toBe(SOLVED);
  await press("Escape", "ArrowRight");
  expect(state()).toBe(after("y'"));
});

test("a disabled command leaves its key to the next one bound to it", async () => {
  const rebound = { letters: { "edit.undo": ["K"], "view.letters": ["K"] }, speedcubing: {} };
  const { app, press, state } = await launch({ settings: { rebound } });
  await press("K");
  expect(app.settings.letters.value).toBe(true);
  await press("R", "K");
  expect([state(), app.settings.letters.value]).toEqual([SOLVED, true]);
});

test("each size keeps its own game, across a restart too", async () => {
  const first = await launch();
  await first.press("R", "Mod+7", "3", "W", "R");
  expect(first.state()).toBe(after("3Rw", 7));
  const { press, state } = await launch({ disk: first.disk });
  expect(state()).toBe(after("3Rw", 7));
  await press("Mod+2");
  expect(state()).toBe(solvedState(2));
  await press("Mod+3");
  expect(state()).toBe(after("R"));
});

test("each place keeps its cube while another is in use, and the last one reopens", async () => {
  const first = await launch();
  await first.pressMoves("R U");
  await first.run("course.practise", { step: "twist-corners" });
  await first.pressMoves("F");
  const practised = first.state();
  await first.run("game.enterColours");
  expect(first.app.places.id.value).toBe("myCube");
  await first.run("place.play");
  expect(first.state()).toBe(after("R U"));
  await first.run("place.learn");
  expect(first.state()).toBe(practised);

  const { app, run, state } = await launch({ disk: first.disk });
  expect([app.places.id.value, state()]).toEqual(["learn", practised]);
  await run("size.4");
  expect([app.places.id.value, sizeOf(state())]).toEqual(["play", 4]);
  await run("size.3");
  expect(state()).toBe(after("R U"));
});

test("a solution that was being watched is back after a restart, paused", async () => {
  const first = await launch();
  await first.paste(SCRAMBLED);
  await first.run("solve.short", { paused: true });
  await first.press("]", "]");
  const { app, run, state } = await launch({ disk: first.disk });
  expect([app.playback.timeline.value.index, app.playback.isPlaying.value]).toEqual([2, false]);
  await run("playback.end");
  expect(isSolved(state())).toBe(true);
});

test("a turn clicks and a solve chimes, unless sound is off", async () => {
  const { outside, paste, pressMoves, run } = await launch();
  await paste(after("R U"));
  await pressMoves("U' R'");
  expect(outside.sounds).toEqual(["turn", "turn", "finish"]);
  await run("view.sound");
  await pressMoves("R");
  expect(outside.sounds).toHaveLength(3);
});

test("a problem that later ones crowd out comes back as they are closed", async () => {
  const { app, messages } = await launch();
  for (const name of "abcd") app.notices.complain(verbatim(name));
  expect(messages()).toEqual(["b", "c", "d"]);
  app.notices.dismiss(app.notices.shown.value[2]);
  expect(messages()).toEqual(["a", "b", "c"]);
});
