// The scanner in the whole app, fed frames in place of a camera.
import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { verbatim } from "../../../src-renderer/core/language/text";
import { turnCells } from "../../../src-renderer/core/scan/cells";
import { createEditor } from "../../../src-renderer/features/editor";
import { createScanner } from "../../../src-renderer/features/scanner";
import { launch } from "../app/stand-in";
import { facesOf, isSameCube, lettersIn, PAINTS, renderFace, scrambled } from "./render";
import { renderCorner } from "./render-corner";

const state = scrambled(3, seededRandom(21));
const faces = facesOf(state);

async function openCamera() {
  const game = await launch();
  await game.run("scan.camera");
  const scanner = game.app.features.get(createScanner);
  const scans = [];
  scanner.onScanned(([scan]) => scans.push(scan));
  const random = seededRandom(5);
  const showFrame = async (frame, frames = 3) => {
    for (let count = 0; count < frames; count++) {
      game.outside.now += 200;
      await scanner.session.value?.see(frame);
    }
    await game.settled();
  };
  const show = (letters, frames = 3, look = {}) =>
    showFrame(renderFace(letters, random, { harshness: 0.4, width: 200, height: 150, ...look }), frames);
  return { ...game, scanner, scans, show, showFrame, session: () => scanner.session.value };
}

test("faces are taken once they are steady, a repeat is ignored, and a retake can be undone", async () => {
  const { app, run, scanner, scans, show, session } = await openCamera();
  await show(faces[2], 2);
  expect(session().advice.value).toBe("steadying");
  expect(session().faces.value).toHaveLength(0);
  await show(faces[0]);
  await show(faces[1]);
  await show(turnCells(faces[0], 1));
  expect(session().advice.value).toBe("repeat");
  expect(session().faces.value).toHaveLength(2);

  const misread = faces[5].with(0, faces[5][0] === "U" ? "B" : "U");
  for (const face of [faces[4], faces[2], turnCells(faces[3], 2), misread]) await show(face);
  expect(scanner.screen.value).toBeUndefined();
  expect(scans[0].doubtful).toContain(45);

  scanner.retake(scans[0], "B");
  await show(faces[0]);
  expect(scans).toHaveLength(1);
  await show(faces[5]);
  expect(scans[1]).toMatchObject({ state, doubtful: [] });

  const { editor } = app.features.get(createEditor);
  editor.recolour("U", "black");
  expect(editor.scan.value).toBe(scans[1]);
  await run("edit.undo");
  await run("edit.undo");
  expect(editor.scan.value).toBe(scans[0]);
});

test("a first face of the wrong size does not fix the size", async () => {
  const { show, session } = await openCamera();
  for (const face of [[..."URFDLBRFDUBLFRUD"], faces[0], faces[1]]) await show(face);
  expect(session().faces.value.map(({ size }) => size)).toEqual([3, 3]);
});

test("a 2×2 with two faces alike is finished without a click", async () => {
  const look = (face) => [0, 1, 2, 3].map((turns) => turnCells(face, turns).join("")).sort()[0];
  const random = seededRandom(1);
  const pocket = Array.from({ length: 100 }, () => scrambled(2, random)).find(
    (cube) => new Set(facesOf(cube).map(look)).size === 5,
  );
  const { scans, show } = await openCamera();
  for (const face of [...facesOf(pocket), ...facesOf(pocket)]) await show(face);
  expect(isSameCube(scans[0].state, pocket)).toBe(true);
});

test("in a dim light a face is taken late, and again once the lamp is on", async () => {
  const { session, show } = await openCamera();
  const dim = {
    paints: PAINTS.standard.map((colour) => colour.map((channel) => channel / 4)),
    harshness: 0.1,
  };
  await show(faces[1], 7, dim);
  expect([session().light.value, session().faces.value]).toEqual(["dim", []]);
  await show(faces[1], 11, dim);
  const [dark] = session().faces.value;
  await show(faces[1]);
  expect(session().faces.value).toHaveLength(1);
  expect([dark.size, session().faces.value[0] === dark]).toEqual([3, false]);
});

test("faces are read against known colours, each once, and backing out gives nothing", async () => {
  const { scanner, show, press } = await openCamera();
  const prompt = (read) => (read.length < 3 ? verbatim("Show a face") : undefined);
  const request = { size: 3, palette: STANDARD_PALETTE, prompt };
  const reading = scanner.readFaces(request);
  for (const face of [2, 2, 1, 2, 4]) await show(faces[face]);
  expect((await reading).map(([first]) => [...lettersIn(first)])).toEqual([faces[2], faces[1], faces[4]]);

  const abandoned = scanner.readFaces(request);
  await show(faces[2]);
  await press("Escape");
  expect(await abandoned).toBeUndefined();
});

test("two opposite corners are the whole cube, and a neighbouring one is a repeat", async () => {
  const { scans, session, showFrame } = await openCamera();
  const corner = (signs) =>
    renderCorner(state, signs, seededRandom(3), { harshness: 0.3, width: 280, height: 210 });
  await showFrame(corner([1, 1, 1]));
  expect([session().faces.value.length, session().advice.value]).toEqual([3, "opposite"]);
  await showFrame(corner([-1, 1, -1]));
  expect(session().faces.value).toHaveLength(3);
  await showFrame(corner([-1, -1, -1]));
  expect(scans).toMatchObject([{ state, doubtful: [] }]);
});

test("five faces that force the sixth wait a little for it, and it can still be scanned afterwards", async () => {
  const { scanner, scans, show } = await openCamera();
  for (const face of faces.slice(0, 5)) await show(face);
  expect(scans).toEqual([]);
  await show(faces[4], 22);
  expect(scans).toMatchObject([{ state, unseen: "B" }]);
  scanner.retake(scans[0], "B");
  await show(faces[5]);
  expect(scans[1]).toMatchObject({ state, doubtful: [] });
});
