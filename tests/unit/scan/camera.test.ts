// The scanner in the whole app, fed frames in place of a camera.
import { expect, test, vi } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { turnCells } from "../../../src-renderer/core/scan/cells";
import { createScanner } from "../../../src-renderer/features/scanner";
import { verbatim } from "../../../src-renderer/shared/i18n/text";
import { launch } from "../app/stand-in";
import { facesOf, isSameCube, lettersIn, renderFace, scrambled } from "./render";

const state = scrambled(3, seededRandom(21));
const faces = facesOf(state);

async function openCamera() {
  const game = await launch();
  await game.run("scan.camera");
  const scanner = game.app.features.get(createScanner);
  const scans = [];
  scanner.onScanned(([scan]) => scans.push(scan));
  const random = seededRandom(5);
  const show = async (letters, frames = 3) => {
    const frame = renderFace(letters, random, { harshness: 0.4, width: 200, height: 150 });
    for (let count = 0; count < frames; count++) {
      game.outside.now += 200;
      await scanner.session.value?.see(frame);
    }
    await game.settled();
  };
  return { ...game, scanner, scans, show, session: () => scanner.session.value };
}

test("faces are taken once they are steady, a repeat is ignored, and one can be retaken", async () => {
  const { scanner, scans, show, session } = await openCamera();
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

test("one face is read against known colours, and backing out gives nothing", async () => {
  const { scanner, show, press } = await openCamera();
  const request = { size: 3, palette: STANDARD_PALETTE, prompt: verbatim("Show the front") };
  const first = scanner.readFace(request);
  await show(faces[2]);
  expect(lettersIn((await first)[0])).toBe(faces[2].join(""));

  const second = vi.fn();
  void scanner.readFace(request).then(second);
  await show(faces[2]);
  expect(second).not.toHaveBeenCalled();
  await press("Escape");
  expect(second).toHaveBeenCalledWith(undefined);
});
