// How many cubes are read exactly right from two rendered photos of opposite corners, their size not given, and
// how often five rendered faces are enough.
//
//   npx tsx bench/scan-corners.ts [SEED [ROUNDS [PATTERN]]]
//
// The reader was tuned on seeds below 100. PATTERN picks rows by their names.
import jpeg from "jpeg-js";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import type { State } from "../src-renderer/core/cube/state";
import type { Picture } from "../src-renderer/core/picture";
import { facesInPhotos } from "../src-renderer/core/scan/photos";
import { scanFaces } from "../src-renderer/core/scan/scan";
import {
  BODIES,
  between,
  isSameCube,
  type Look,
  PAINTS,
  renderCube,
  scrambled,
} from "../tests/unit/scan/render";
import { renderPair } from "../tests/unit/scan/render-corner";

const [seed = 1000, rounds = 1] = process.argv.slice(2, 4).map(Number);
const rows = new RegExp(process.argv[4] ?? "");
let random = seededRandom(seed);

/** Under a lamp of its own, from warm to cold and from dim to bright, and saved as a poor JPEG. */
function inAnotherLight(photo: Picture): Picture {
  const [warmth, exposure] = [between(random, -0.25, 0.4), between(random, 0.45, 1.15)];
  const gains = [1 + warmth / 2, 1, 1 - warmth];
  const data = photo.data.map((level, at) => (at % 4 === 3 ? level : level * exposure * gains[at % 4]));
  const saved = jpeg.decode(jpeg.encode({ ...photo, data }, 60).data, { useTArray: true });
  return { ...photo, data: new Uint8ClampedArray(saved.data) };
}

const KINDS: Record<string, { moves?: number; photos(state: State, look: Look): Picture[] }> = {
  "two corners": { photos: (state, look) => renderPair(state, random, look) },
  "two corners, two lamps, JPEG": {
    photos: (state, look) => renderPair(state, random, look).map(inAnotherLight),
  },
  "two corners, three turns from solved": {
    moves: 3,
    photos: (state, look) => renderPair(state, random, look),
  },
  "five faces": {
    photos: (state, look) => renderCube(state, random, look).toSpliced(randomBelow(random, 6), 1),
  },
};

function outcomeOf(state: State, photos: readonly Picture[]) {
  const faces = facesInPhotos(photos);
  const scan = faces.every(({ length }) => length > 0) ? scanFaces(faces.flat())?.[0] : undefined;
  if (!scan) return "asks for more";
  if (isSameCube(state, scan.state)) return "right";
  return scan.solvable && scan.doubtful.length === 0 ? "wrong, unmarked" : "wrong, marked";
}

const table: Record<string, Record<ReturnType<typeof outcomeOf>, number>> = {};
for (const [kind, { moves, photos }] of Object.entries(KINDS)) {
  for (const size of [2, 3, 4]) {
    const name = `${kind}, ${size}×${size}`;
    if (!rows.test(name)) continue;
    random = seededRandom(seed, size, kind.length);
    table[name] = { right: 0, "asks for more": 0, "wrong, marked": 0, "wrong, unmarked": 0 };
    const looks = BODIES.flatMap((body) =>
      Object.values(PAINTS).map((paints) => ({ body, paints, harshness: 1 })),
    );
    for (const look of Array.from({ length: rounds }, () => looks).flat()) {
      const state = scrambled(size, random, moves);
      table[name][outcomeOf(state, photos(state, look))]++;
    }
  }
}
console.table(table);
