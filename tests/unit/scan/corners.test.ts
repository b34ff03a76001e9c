import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { solvedState } from "../../../src-renderer/core/cube/state";
import { readFaces } from "../../../src-renderer/core/scan/face";
import { gridsWithin, outlineOf } from "../../../src-renderer/core/scan/outline";
import { facesInPhotos, findsIn } from "../../../src-renderer/core/scan/photos";
import { mirrorPicture } from "../../../src-renderer/core/scan/pixels";
import { scanFaces } from "../../../src-renderer/core/scan/scan";
import { cycled } from "../diagnosis/cubes";
import { BODIES, facesOf, isSameCube, renderFace, scrambled } from "./render";
import { renderPair } from "./render-corner";

const SMALL = { width: 280, height: 210 };
const scanOf = (photos) => scanFaces(facesInPhotos(photos).flat())[0];

test.each([2, 3, 4])("a %i-layer cube is read from two opposite corners", (size) => {
  const random = seededRandom(size);
  const state = scrambled(size, random);
  const scan = scanOf(renderPair(state, random, { ...SMALL, body: BODIES[size % 3] }));
  expect([scan.solvable, isSameCube(scan.state, state)]).toEqual([true, true]);
});

test("so is a solved cube, and a twisted corner stays twisted", () => {
  const random = seededRandom(5);
  expect(scanOf(renderPair(solvedState(3), random, SMALL)).state).toBe(solvedState(3));
  const twisted = cycled(scrambled(3, random), [8, 9, 20]);
  expect(scanOf(renderPair(twisted, random, SMALL))).toMatchObject({ state: twisted, solvable: false });
});

test("mirror images are turned back, and seven dots do for a corner that was not found", () => {
  const random = seededRandom(6);
  const state = scrambled(3, random);
  const photos = renderPair(state, random, SMALL);
  expect(scanOf(photos.map(mirrorPicture))).toMatchObject({ state, mirrored: true });
  const marked = photos.flatMap((photo) =>
    readFaces(photo, gridsWithin(outlineOf(findsIn(photo, 2).corner.grids), 3)),
  );
  expect(scanFaces(marked)[0].state).toBe(state);
});

test("five faces give the cube only where they force the sixth, which is then marked", () => {
  const random = seededRandom(7);
  const outcomes = Array.from({ length: 8 }, (_, round) => {
    const state = scrambled(3, random);
    const faces = facesOf(state).toSpliced(round % 6, 1);
    const photos = faces.map((letters) =>
      renderFace(letters, random, { width: 160, height: 120, harshness: 0.3 }),
    );
    const scan = scanFaces(facesInPhotos(photos).flat())?.[0];
    if (!scan) return "open";
    const marked = scan.doubtful.map((facelet) => "URFDLB"[Math.floor(facelet / 9)]).join("");
    expect([isSameCube(scan.state, state), marked]).toEqual([true, scan.unseen.repeat(9)]);
    return "forced";
  });
  expect(new Set(outcomes)).toEqual(new Set(["forced", "open"]));
});
