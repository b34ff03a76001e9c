// How many whole cubes are read exactly right, with their faces shuffled and turned and their size not given,
// beside the nearest colour in a fixed palette, which is told where each face goes. Then a camera frame's time.
//
//   npx tsx bench/scan.ts [SEED | FOLDER [PATTERN]]
//
// Without a folder the pictures are rendered. A folder's form is in docs/developers/scanner.md; PATTERN picks its rows by source.

import { STANDARD_PALETTE } from "../src-renderer/core/cube/colour";
import { FACES } from "../src-renderer/core/cube/face";
import { randomBelow, seededRandom, shuffled } from "../src-renderer/core/cube/random";
import { SIZES } from "../src-renderer/core/cube/state";
import type { Picture } from "../src-renderer/core/picture";
import { PHOTOGRAPHED, STANDARD_COLOURS } from "../src-renderer/core/scan/cube/names";
import { tintDistance, tintOf } from "../src-renderer/core/scan/cube/tint";
import { readFace, type SeenFace } from "../src-renderer/core/scan/face";
import { FRAME_PIXELS, lookAt } from "../src-renderer/core/scan/frames";
import { readingsOf } from "../src-renderer/core/scan/lone-face";
import { cheapest, quantile, range } from "../src-renderer/core/scan/numbers";
import { facesInPhotos, gridsInPhoto } from "../src-renderer/core/scan/photos";
import { blankPicture, turnPicture } from "../src-renderer/core/scan/pixels";
import { scanCube } from "../src-renderer/core/scan/scan";
import { facesOf, isSameCube, lettersIn, renderFace, scrambled } from "../tests/unit/scan/render";
import { type Cases, photographed, rendered } from "./scan/cases";

const FRAME = { width: 1280, height: 720 };

function byFixedPalette(photos: readonly Picture[]): string {
  const usual = STANDARD_COLOURS.map((name) => tintOf(PHOTOGRAPHED[name]));
  return facesInPhotos(photos)
    .flat()
    .flatMap(({ stickers }) => stickers)
    .map(({ colour }) => FACES[cheapest(range(6), (index) => tintDistance(tintOf(colour), usual[index]))])
    .join("");
}

async function readCubes({ cubes }: Cases): Promise<void> {
  const tally = {
    cubes: 0,
    right: 0,
    "right, with marks": 0,
    "right, and rightly named": 0,
    "no grid": 0,
    "wrong, solvable, unmarked": 0,
    "right by a fixed palette": 0,
  };
  for await (const { name, state, photos, colours } of cubes) {
    const random = seededRandom(++tally.cubes);
    if (isSameCube(state, byFixedPalette(photos))) tally["right by a fixed palette"]++;
    const mixed = shuffled(random, photos).map((photo) => turnPicture(photo, randomBelow(random, 4)));
    const faces = facesInPhotos(mixed).flat();
    const scan = faces.length === FACES.length ? scanCube(faces)[0] : undefined;
    if (!scan) {
      tally["no grid"]++;
      console.log(`${name}: no grid in ${FACES.length - faces.length} of six`);
    } else if (isSameCube(state, scan.state)) {
      tally.right++;
      const names = Object.values(scan.palette).sort().join(" ");
      if (names === colours.toSorted().join(" ")) tally["right, and rightly named"]++;
      else console.log(`${name}: named ${names}`);
      if (scan.doubtful.length > 0) tally["right, with marks"]++;
    } else {
      if (scan.solvable && scan.doubtful.length === 0) tally["wrong, solvable, unmarked"]++;
      console.log(
        `${name}: wrong, ${scan.solvable ? "solvable" : "impossible"}, ${scan.doubtful.length} marked`,
      );
    }
  }
  console.table(tally);
}

/** How a face is read when its cube's colours are known only by their names, the usual six. */
function readAlone(face: SeenFace, colours: string): { isFirst: boolean; isAmong: boolean } {
  const letters = Array.from(colours, (initial) => FACES["WRGYOB".indexOf(initial)]).join("");
  const readings = readingsOf(face, { palette: STANDARD_PALETTE }).map(lettersIn);
  return { isFirst: readings[0] === letters, isAmong: readings.includes(letters) };
}

async function readSingles({ singles }: Cases): Promise<void> {
  const tally = {
    "lone faces": 0,
    "found, with their size": 0,
    "right at the first reading": 0,
    "right at some reading": 0,
    "pictures of no cube": 0,
    accepted: 0,
  };
  for await (const { name, size, colours, photo } of singles) {
    const grid = gridsInPhoto(photo).at(0);
    tally[size ? "lone faces" : "pictures of no cube"]++;
    if (grid?.size !== size) console.log(`${name}: size ${grid?.size ?? "not found"}`);
    if (grid && !size) tally.accepted++;
    if (!grid || grid.size !== size) continue;
    tally["found, with their size"]++;
    if (!colours) continue;
    const { isFirst, isAmong } = readAlone(readFace(photo, grid), colours);
    tally["right at the first reading"] += Number(isFirst);
    tally["right at some reading"] += Number(isAmong);
    if (!isFirst) console.log(`${name}: ${isAmong ? "right at a later reading" : "misread"}`);
  }
  console.table(tally);
}

/** Every way of looking at each frame, ten times over. The first time only warms up. */
function timeFrames(name: string, frames: readonly Picture[]): void {
  const round = (): number[] =>
    frames.flatMap((frame) =>
      FRAME_PIXELS.map((pixels) => {
        const start = performance.now();
        lookAt(frame, pixels);
        return performance.now() - start;
      }),
    );
  const times = range(10).map(round).slice(1).flat();
  const [middle, tail, slowest] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`A 1280×720 frame of ${name}: median ${middle} ms, 95% within ${tail}, slowest ${slowest}`);
}

/** Bricks and tiles are the slowest thing to see: every pair of them might start a face. */
function wall(side: number, stagger: number): Picture {
  const picture = blankPicture(FRAME.width, FRAME.height);
  for (let pixel = 0; pixel < FRAME.width * FRAME.height; pixel++) {
    const y = pixel / FRAME.width / side;
    const x = (pixel % FRAME.width) / side + stagger * Math.floor(y) ** 2;
    if (x % 1 > 0.25 && y % 1 > 0.25) picture.data.set([170, 110, 90], 4 * pixel);
  }
  return picture;
}

const [source = "2024", pattern = ""] = process.argv.slice(2);
const isSeed = /^\d+$/.test(source);
if (isSeed) {
  const random = seededRandom(Number(source));
  timeFrames(
    "a face",
    SIZES.map((size) => renderFace(facesOf(scrambled(size, random))[0], random, FRAME)),
  );
  timeFrames("a wall", [wall(24, 0), wall(44, 0.16), wall(50, 0.5)]);
}
const cases = isSeed ? rendered(Number(source)) : photographed(source, new RegExp(pattern));
await readCubes(cases);
await readSingles(cases);
