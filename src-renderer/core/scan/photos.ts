import { SIZES, type Size } from "../cube/state";
import { sum } from "../figures";
import type { Picture } from "../picture";
import { bestCorner, type CornerView, cornersIn, isOfCorner } from "./corner/find";
import { readFaces, type SeenFace } from "./face";
import { sceneOf } from "./grid/evidence";
import { findGrids, USUAL_PIXELS } from "./grid/find";
import { bestOfEachSize, type Grid, weightOf } from "./grid/grid";
import { cheapest } from "./numbers";
import { shrink } from "./pixels";

/** A photo needs no more pixels than this; it is shrunk as soon as it is decoded. */
export const PHOTO_PIXELS = 4 * USUAL_PIXELS;

/** A grid that needs no second look. */
const CLEAR = 0.85;
const LEAST_CORNER = 0.45;
const MOST_PAIRS = 150;
/** With this many photos, each is meant as one face. */
const FACE_BY_FACE = 5;

/** Four cells come about by chance far more easily than nine. */
function leastConfidence(size: Size): number {
  return size === 2 ? 0.65 : 0.35;
}

/** Looks again where the first look leaves doubt: closer for a small cube, coarser for noise and wear. */
export function gridsInPhoto(photo: Picture): Grid[] {
  let grids: Grid[] = [];
  for (const pixels of [USUAL_PIXELS, USUAL_PIXELS / 4, PHOTO_PIXELS, USUAL_PIXELS / 12]) {
    grids = bestOfEachSize([...grids, ...findGrids(photo, pixels)]);
    if (grids[0]?.size > 2 && grids[0].confidence > CLEAR) break;
  }
  return grids.filter(({ size, confidence }) => confidence >= leastConfidence(size));
}

/** The cube in a photo, if three of its faces show. */
function cornerInPhoto(photo: Picture): CornerView | undefined {
  const views: CornerView[] = [];
  for (const pixels of [USUAL_PIXELS, PHOTO_PIXELS, USUAL_PIXELS / 4]) {
    views.push(...cornersIn(sceneOf(shrink(photo, pixels)), MOST_PAIRS));
    if (bestCorner(views, CLEAR)) break;
  }
  return bestCorner(views, LEAST_CORNER);
}

/** What a photo may show. */
export interface Finds {
  /** One face, the likeliest first. */
  readonly grids: readonly Grid[];
  readonly corner?: CornerView;
}

/** `count` is the number of photos that this one came with. */
export function findsIn(photo: Picture, count: number): Finds {
  const grids = gridsInPhoto(photo);
  const corner = count < FACE_BY_FACE ? cornerInPhoto(photo) : undefined;
  return { grids, corner: corner && (isOfCorner(corner) || grids.length === 0) ? corner : undefined };
}

/** The grids that stand for a photo when its size is in question. */
export function candidatesIn({ grids, corner }: Finds): readonly Grid[] {
  return corner ? [{ ...corner.grids[0], confidence: corner.confidence }] : grids;
}

/** The root keeps one photo of a larger cube from outvoting the rest. A photo's second choices count for half. */
function voteOf(grids: readonly Grid[], size: Size): number {
  const grid = grids.find((each) => each.size === size);
  return grid ? Math.sqrt(weightOf(grid)) / (grid === grids[0] ? 1 : 2) : 0;
}

/** The size that the photos speak for together; none if no photo shows a face. */
export function commonSize(photos: readonly Finds[]): Size | undefined {
  const support = (size: Size): number => sum(photos.map((finds) => voteOf(candidatesIn(finds), size)));
  const size = cheapest(SIZES, (candidate) => -support(candidate));
  return support(size) > 0 ? size : undefined;
}

/** A photo's face of this size. A corner of what is clearly a larger face does not count. */
export function gridOfSize(grids: readonly Grid[], size: Size): Grid | undefined {
  const [best] = grids;
  return best && best.size > size && best.confidence > CLEAR
    ? undefined
    : grids.find((grid) => grid.size === size);
}

/** The grids to read in a photo: three, one or none. */
export function gridsToRead({ grids, corner }: Finds, size: Size | undefined): readonly Grid[] {
  if (corner) return corner.size === size ? corner.grids : [];
  const grid = size && gridOfSize(grids, size);
  return grid ? [grid] : [];
}

/** Each photo's faces, at the size that they have in common. */
export function facesInPhotos(photos: readonly Picture[]): SeenFace[][] {
  const finds = photos.map((photo) => findsIn(photo, photos.length));
  const size = commonSize(finds);
  return photos.map((photo, index) => readFaces(photo, gridsToRead(finds[index], size)));
}
