import { expect, test } from "vitest";
import { readScript } from "../../../src-renderer/core/cube/reading/script";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { applyEdit } from "../../../src-renderer/features/text/editing";
import { after, SCRAMBLED, SOLVED } from "./cubes";
import { launch } from "./stand-in";

const RECONSTRUCTION = "R U F\n\nF' // cross\nU' R' // the <rest>";

test("a reconstruction opens as a set-up and a solve, and is back with its comments after a restart", async () => {
  const first = await launch();
  await first.pressMoves("D");
  await first.paste(RECONSTRUCTION);
  expect(first.state()).toBe(SOLVED);

  const { app, outside, press, run, state } = await launch({ disk: first.disk });
  expect(app.desks.play.game.value.marks.comments).toEqual([
    { at: 4, text: "cross" },
    { at: 6, text: "the <rest>" },
  ]);
  await press("Home");
  expect(state()).toBe(after("R U F"));
  await press("ArrowRight");
  expect(state()).toBe(after("R U"));
  await run("edit.copyLink");
  expect(new URL(outside.clipboard).searchParams.get("alg")).toBe("F' // cross\nU' R' // the <rest>");
});

test("the cube follows an edit and its caret, and a slip in the text changes nothing", async () => {
  const { app, paste, run, state } = await launch();
  await paste(RECONSTRUCTION);
  const desk = app.desks.play;
  applyEdit(desk, 3, { setup: "L", solve: "D B // new\nU", caret: 3 });
  expect(state()).toBe(after("L D B"));
  await run("playback.end");
  expect(state()).toBe(after("L D B U"));
  expect(applyEdit(desk, 1, { setup: "L", solve: "D Q" }).en).toMatch(/column 3/);
});

test("a link opens its own size", async () => {
  const { paste, state } = await launch();
  await paste("https://alpha.twizzle.net/edit/?puzzle=5x5x5&setup-alg=F&alg=M+U");
  expect(state()).toBe(after("F 3R' U", 5));
});

test("the other meaning of r is one click away, until the next move", async () => {
  const { app, messages, paste, press, run, settled, state } = await launch();
  await run("size.4");
  await press("F");
  await paste("r U");
  expect([state(), messages()]).toEqual([
    after("F Rw U", 4),
    ["Small letters were read as wide turns: r is Rw."],
  ]);
  app.notices.shown.value[0].offer.accept();
  await settled();
  expect([state(), messages()]).toEqual([
    after("F 2R U", 4),
    ["Small letters were read as inner slices: r is 2R."],
  ]);
  await press("D");
  expect(messages()).toEqual([]);
});

test("the link of a cube that was entered sets that cube up", async () => {
  const { outside, paste, pressMoves, run, state } = await launch();
  await paste(after("x M", 3, SCRAMBLED));
  await pressMoves("R");
  await run("edit.copyLink");
  const { setup, moves } = readScript(outside.clipboard, { size: 3 }).script;
  expect(applyMoves(solvedState(3), [...setup, ...moves])).toBe(state());
});
