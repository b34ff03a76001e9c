// How many whole cubes are read exactly right, with their faces shuffled and turned and their size not given,
// beside the nearest colour in a fixed palette, which is told where each face goes. Then a camera frame's time.
//
//   npx tsx bench/scan.ts [FOLDER [PATTERN]]
//
// Without a folder the pictures are rendered. A folder's form is in docs/scanner.md; PATTERN picks its rows by source.
import { FACES } from "../src-renderer/core/cube/face";
import { randomBelow, seededRandom, shuffled } from "../src-renderer/core/cube/random";
import { SIZES } from "../src-renderer/core/cube/state";
import { PHOTOGRAPHED, STANDARD_COLOURS } from "../src-renderer/core/scan/cube/names";
import { tintDistance, tintOf } from "../src-renderer/core/scan/cube/tint";
import type { SeenFace } from "../src-renderer/core/scan/face";
import { FRAME_PIXELS, lookAt } from "../src-renderer/core/scan/frames";
import { cheapest, median, range } from "../src-renderer/core/scan/numbers";
import { facesInPhotos, gridsInPhoto } from "../src-renderer/core/scan/photos";
import { type Picture, turnPicture } from "../src-renderer/core/scan/picture";
import { scanCube } from "../src-renderer/core/scan/scan";
import { facesOf, isSameCube, renderFace, scrambled } from "../tests/unit/scan/render";
import { type Cases, photographed, rendered } from "./scan/cases";

function byFixedPalette(photos: readonly Picture[]): string {
  const usual = STANDARD_COLOURS.map((name) => tintOf(PHOTOGRAPHED[name]));
  return facesInPhotos(photos)
    .flatMap((face) => face?.stickers ?? [])
    .map(({ colour }) => FACES[cheapest(range(6), (index) => tintDistance(tintOf(colour), usual[index]))])
    .join("");
}

async function readCubes({ cubes }: Cases): Promise<void> {
  const tally = {
    cubes: 0,
    right: 0,
    "right, with marks": 0,
    "no grid": 0,
    "wrong, solvable, unmarked": 0,
    "right by a fixed palette": 0,
  };
  for await (const { name, state, photos } of cubes) {
    const random = seededRandom(++tally.cubes);
    if (isSameCube(state, byFixedPalette(photos))) tally["right by a fixed palette"]++;
    const mixed = shuffled(random, photos).map((photo) => turnPicture(photo, randomBelow(random, 4)));
    const faces = facesInPhotos(mixed).filter((face): face is SeenFace => face !== undefined);
    const scan = faces.length === FACES.length ? scanCube(faces)[0] : undefined;
    if (!scan) {
      tally["no grid"]++;
      console.log(`${name}: no grid in ${FACES.length - faces.length} of six`);
    } else if (isSameCube(state, scan.state)) {
      tally.right++;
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

async function readSingles({ singles }: Cases): Promise<void> {
  const tally = { "lone faces": 0, "found, with their size": 0, "pictures of no cube": 0, accepted: 0 };
  for await (const { name, size, photo } of singles) {
    const found = gridsInPhoto(photo)[0]?.size;
    tally[size ? "lone faces" : "pictures of no cube"]++;
    if (size && found === size) tally["found, with their size"]++;
    if (!size && found) tally.accepted++;
    if (found !== size) console.log(`${name}: size ${found ?? "not found"}`);
  }
  console.table(tally);
}

function timeFrames(): void {
  const random = seededRandom(0);
  const frames = SIZES.map((size) =>
    renderFace(facesOf(scrambled(size, random))[0], random, { width: 640, height: 360 }),
  );
  const times = range(180).map((turn) => {
    const start = performance.now();
    lookAt(frames[Math.floor(turn / 3) % frames.length], FRAME_PIXELS[turn % FRAME_PIXELS.length]);
    return performance.now() - start;
  });
  const warm = times.slice(18);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(
    `A 640×360 frame: median ${median(warm).toFixed(1)} ms, slowest ${Math.max(...warm).toFixed(1)} ms; the process peaks at ${megabytes.toFixed(0)} MB`,
  );
}

const [folder, pattern = ""] = process.argv.slice(2);
if (!folder) timeFrames();
const cases = folder ? photographed(folder, new RegExp(pattern)) : rendered();
await readCubes(cases);
await readSingles(cases);
