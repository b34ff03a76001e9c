// Finds three faces round a corner. Two neighbouring stickers are enough to guess the whole cube's pose; the guesses
// that explain most patches are fitted to them, and then judged cell by cell as a lone face is.

import { SIZES, type Size } from "../../cube/state";
import { sum } from "../../figures";
import { distanceBetween, type Point } from "../../picture";
import { cellsOf, type Scene } from "../grid/evidence";
import type { Grid } from "../grid/grid";
import { hasCubeColours } from "../grid/judge";
import { otherSideOf, type Patch, patchesIn } from "../grid/patches";
import { project, UNIT_SQUARE } from "../grid/perspective";
import { cheapest, mean, range } from "../numbers";
import { countOf, type Fit, matched, settled } from "./match";
import {
  cornersBeside,
  type Pose,
  perspectiveOf,
  placeOn,
  pointAt,
  poseWith,
  slopesOf,
  stepsAt,
  THREE,
} from "./pose";

/** A cube seen from a corner. */
export interface CornerView {
  readonly size: Size;
  /** Clockwise round the corner, at which each one begins. */
  readonly grids: readonly Grid[];
  readonly confidence: number;
  /** How squarely its largest face is seen: 0.58 straight down the diagonal, and 1 from the front. */
  readonly frontality: number;
}

/** A face that is seen at 15° has stickers four times as long as they are wide. */
const MOST_ELONGATION = 5;
const LEAST_SLOPE = 0.17;
/** A guess starts from a sticker within this many cells of the corner, and is first tried on a cube of the next size. */
const NEAR = 3;
const MOST_FITS = 14;
/** The cells that a larger cube adds must look at least this much like stickers. */
const LEAST_RING = 0.25;

/** The pairs of patches that have one shape and lie a sticker apart, the largest first. */
function* neighbours(patches: readonly Patch[]): Generator<[Patch, Patch]> {
  for (const [index, first] of patches.entries()) {
    for (let later = index + 1; later < patches.length && 1.45 * patches[later].side > first.side; later++) {
      const second = patches[later];
      const [[a, b, c], [d, e, f]] = [first.shape, second.shape];
      const [x, y] = [second.x - first.x, second.y - first.y];
      const spacing =
        Math.sqrt(2 * ((c + f) * x * x - 2 * (b + e) * x * y + (a + d) * y * y)) / (first.side + second.side);
      if (spacing > 0.85 && spacing < 1.5 && a * f + c * d - 2 * b * e < 2.3) yield [first, second];
    }
  }
}

interface Guess extends Fit {
  readonly patches: readonly Patch[];
  readonly promise: number;
}

function guessesFrom(first: Patch, second: Patch, all: readonly Patch[]): Guess[] {
  const across = { x: second.x - first.x, y: second.y - first.y };
  const down = otherSideOf(first, second);
  const pitch = Math.max(Math.hypot(across.x, across.y), Math.hypot(down.x, down.y));
  const patches = all.filter(
    (patch) =>
      patch.side > first.side / 3 &&
      patch.side < 3 * first.side &&
      distanceBetween(patch, first) < 10 * pitch,
  );
  return cornersBeside(across, down).flatMap((steps) =>
    range(NEAR * NEAR).map((cell) => {
      const place = placeOn(0, { x: cell % NEAR, y: Math.floor(cell / NEAR) });
      const fit = matched(poseWith(place, first, steps), patches, NEAR);
      // A wall of tiles fills one face at any offset, so the other two count for more.
      const [own, ...others] = fit.faces.map(({ length }) => length);
      return { ...fit, patches, promise: own / 2 + sum(others) + Math.min(...others) };
    }),
  );
}

/** For each face, its grid, and how much each cell looks like a sticker. */
function judged(scene: Scene, { pose, faces }: Fit, size: Size) {
  const share = ({ x, y }: Point): Point => ({ x: x / scene.picture.width, y: y / scene.picture.height });
  const places = range(size * size).map((cell) => ({ x: cell % size, y: Math.floor(cell / size) }));
  return THREE.map((face) => {
    const perspective = perspectiveOf(pose, face);
    const cellAt = cellsOf(scene, { perspective, members: faces[face] });
    const cells = places.map(({ x, y }) => cellAt(x, y));
    const evidence = cells.map((cell) => cell.evidence);
    const patchIn = (place: Point) =>
      faces[face].find(({ cell }) => distanceBetween(cell, place) === 0)?.patch;
    const grid: Grid = {
      size,
      corners: UNIT_SQUARE.map(({ x, y }) =>
        share(project(perspective, { x: x * size - 0.5, y: y * size - 0.5 })),
      ),
      middles: places.map((place) => share(patchIn(place) ?? project(perspective, place))),
      confidence: mean(evidence),
    };
    const ring = mean(evidence.filter((_, cell) => Math.max(places[cell].x, places[cell].y) === size - 1));
    return { grid, ring, stickers: cells.flatMap(({ sticker }) => sticker ?? []) };
  });
}

/** Every size that the pose bears out. The cells round a corner make a smaller cube too. */
function viewsAt(scene: Scene, start: Pose, patches: readonly Patch[]): CornerView[] {
  const views: CornerView[] = [];
  let pose = start;
  for (const size of SIZES) {
    const fit = settled(pose, patches, size);
    const slopes = slopesOf(stepsAt(fit.pose, [size / 3, size / 3, size / 3]));
    const isSeen = countOf(fit) >= size * size && fit.faces.every(({ length }) => length > 0);
    if (!isSeen || !(Math.min(...slopes) > LEAST_SLOPE)) {
      if (size > NEAR) break;
      continue;
    }
    const faces = judged(scene, fit, size);
    const ring = mean(faces.map((face) => face.ring));
    if (size > 2 && ring < LEAST_RING) break;
    if (size > 2) pose = fit.pose;
    const grids = faces.map(({ grid }) => grid);
    const each = grids.map(({ confidence }) => confidence);
    const confidence = 0.6 * mean(each) + 0.2 * Math.min(...each) + 0.2 * ring;
    if (
      hasCubeColours(
        faces.flatMap(({ stickers }) => stickers),
        scene.highlights,
      )
    )
      views.push({ size, grids, confidence, frontality: Math.max(...slopes) });
  }
  return views;
}

/** What may be a cube seen from a corner. No more than `mostPairs` of neighbouring patches are tried. */
export function cornersIn(scene: Scene, mostPairs: number): CornerView[] {
  const patches = patchesIn(scene.edges, scene.picture.width, MOST_ELONGATION);
  const guesses: Guess[] = [];
  let pairs = 0;
  for (const [first, second] of neighbours(patches)) {
    if (pairs++ === mostPairs) break;
    guesses.push(...guessesFrom(first, second, patches).filter((guess) => guess.promise >= 3));
  }
  const views: CornerView[] = [];
  const tried: Point[] = [];
  for (const guess of guesses.sort((a, b) => b.promise - a.promise).slice(0, 3 * MOST_FITS)) {
    const fit = settled(guess.pose, guess.patches, NEAR);
    const corner = pointAt(fit.pose, [0, 0, 0]);
    const reach = 0.1 * distanceBetween(corner, pointAt(fit.pose, [1, 0, 0]));
    if (countOf(fit) < 5 || tried.some((other) => distanceBetween(other, corner) < reach)) continue;
    views.push(...viewsAt(scene, fit.pose, guess.patches));
    if (tried.push(corner) === MOST_FITS) break;
  }
  return views;
}

/** The likeliest of some views, if it is this clear. Twelve cells come about by chance more easily than more. */
export function bestCorner(views: readonly CornerView[], least: number): CornerView | undefined {
  const clear = views.filter(({ size, confidence }) => confidence >= least + (size === 2 ? 0.1 : 0));
  return clear.length > 0
    ? cheapest(clear, ({ size, confidence }) => size * size * (0.2 - confidence))
    : undefined;
}

/** Whether the picture is of the corner, and not of one face that is held a little askew. */
export function isOfCorner({ frontality }: CornerView): boolean {
  return frontality < 0.9;
}
