import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolved, SIZES, sizeOf } from "../../../src-renderer/core/cube/state";
import { createEditor } from "../../../src-renderer/features/editor";
import { after, SCRAMBLED } from "../app/cubes";
import { launch } from "../app/stand-in";
import { keysFor, withCubeEntered } from "./player";

const editorOf = ({ app }) => app.features.get(createEditor).editor;

test.each(SIZES)("a %i-layer cube, held any way, is typed in and copied", async (size) => {
  const cube = after(size > 3 ? "Rw U F' 2L D2 Bw x y" : "R U F' L D2 B x y", size);
  const mofang = await withCubeEntered(cube);
  await mofang.run("edit.copyState");
  expect(mofang.outside.clipboard).toBe(cube);
  expect(mofang.app.commands.isEnabled("solve.short")).toBe(true);
});

test("typing a cube of another scheme raises no false alarm on the way", async () => {
  const mofang = await launch();
  await mofang.run("game.enterColours");
  for (const key of keysFor(after("z y", 3, SCRAMBLED), "FRBLUD", "WRGBOY")) {
    await mofang.press(key);
    if (!editorOf(mofang).isComplete.value) expect(editorOf(mofang).faults.value).toEqual([]);
  }
  await mofang.run("solve.seven");
  await mofang.run("playback.end");
  expect(isSolved(mofang.state())).toBe(true);
});

test("each size keeps its own draft and its own undo, and the editor is back after a restart", async () => {
  const first = await launch();
  await first.run("size.2");
  await first.press("Mod+E", "Y", "B");
  const pocket = first.state();
  await first.run("size.3");
  await first.press("Mod+E", "R", "O", "Backspace", "W", "Mod+Z");
  const draft = first.state();
  expect([sizeOf(draft), draft.slice(18, 21)]).toEqual([3, "R??"]);
  await first.press("Mod+2", "Mod+Z");
  expect(first.state().slice(8, 10)).toBe("D?");
  await first.press("Mod+Y", "Mod+3");

  const { press, state } = await launch({ disk: first.disk });
  expect(state()).toBe(draft);
  await press("Mod+2");
  expect(state()).toBe(pocket);
});

test.each([2, 3, 6])(
  "an impossible %i-layer paste opens in the editor, where Enter makes the repair shown",
  async (size) => {
    const cube = after("R U F' L D2 B", size);
    const mofang = await launch();
    await mofang.paste(`${cube[0] === "F" ? "B" : "F"}${cube.slice(1)}`);
    const { chosenRepair, painter } = editorOf(mofang);
    expect([mofang.app.places.id.value, painter.face.value]).toEqual(["myCube", "U"]);
    expect(chosenRepair.value.stickers).toEqual([0]);
    expect(mofang.app.commands.isEnabled("solve.short")).toBe(false);
    await mofang.press("Enter");
    expect(mofang.state()).toBe(cube);
  },
);

test("a scan's doubts are gone through face by face, and its colours are the cube's", async () => {
  const mofang = await launch();
  await mofang.run("game.enterColours");
  const editor = editorOf(mofang);
  const colours = {
    U: [150, 140, 120],
    R: [120, 20, 40],
    F: [60, 120, 20],
    D: [150, 130, 20],
    L: [160, 70, 20],
    B: [20, 80, 110],
  };
  editor.takeScans([{ size: 3, state: SCRAMBLED, palette: STANDARD_PALETTE, colours, doubtful: [1, 10] }]);
  expect(editor.painter.face.value).toBe("R");
  await mofang.press("Enter");
  expect([editor.painter.face.value, editor.doubtful.value]).toEqual(["U", [1]]);
  await mofang.press("Enter", "Enter");
  await mofang.settled();
  expect(mofang.app.playback.timeline.value.index).toBe(0);
  // The green leans to lime as the real one does, and the lamp's tint is gone from the white.
  expect(mofang.app.shown.scheme.value.hexes).toMatchObject({
    U: "#f7f7f2",
    F: "#1aa63b",
  });
});

test("the camera covers the editor, and backing out returns to it", async () => {
  const mofang = await withCubeEntered(SCRAMBLED);
  await mofang.run("scan.camera");
  await mofang.press("Delete", "Escape");
  expect(mofang.state()).toBe(SCRAMBLED);
  expect(editorOf(mofang).draft.value.stickers).toBe(SCRAMBLED);
});
