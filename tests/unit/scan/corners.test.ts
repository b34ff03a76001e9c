import { expect, test } from "vitest";
import { fillForced } from "../../../src-renderer/core/cube/diagnosis/forced";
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

/** A cube whose back is forced by its other faces, or is not, and what is made of photos of those five. */
function fromFive(isForced) {
  const random = seededRandom(7);
  const state = Array.from({ length: 50 }, () => scrambled(3, random)).find(
    (cube) => (fillForced(cube.slice(0, 45).padEnd(54, "?")) === cube) === isForced,
  );
  const look = { width: 160, height: 120, harshness: 0.3 };
  const faces = facesInPhotos(
    facesOf(state)
      .slice(0, 5)
      .map((letters) => renderFace(letters, random, look)),
  ).flat();
  expect(faces).toHaveLength(5);
  return { state, scans: scanFaces(faces) };
}

test("five faces give the cube only where they force the sixth, which is then marked", () => {
  const { state, scans } = fromFive(true);
  expect(scans).toMatchObject([{ state, unseen: "B", doubtful: [45, 46, 47, 48, 49, 50, 51, 52, 53] }]);
  expect(fromFive(false).scans).toBeUndefined();
});
