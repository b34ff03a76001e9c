import { SIZES, type Size } from "../cube/state";
import type { Picture } from "../picture";
import { readFace, type SeenFace } from "./face";
import { findGrids, USUAL_PIXELS } from "./grid/find";
import { bestOfEachSize, type Grid, weightOf } from "./grid/grid";
import { cheapest, sum } from "./numbers";

/** A photo needs no more pixels than this; it is shrunk as soon as it is decoded. */
export const PHOTO_PIXELS = 4 * USUAL_PIXELS;

/** A grid that needs no second look. */
const CLEAR = 0.85;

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

/** The root keeps one photo of a larger cube from outvoting the rest. A photo's second choices count for half. */
function voteOf(grids: readonly Grid[], size: Size): number {
  const grid = grids.find((each) => each.size === size);
  return grid ? Math.sqrt(weightOf(grid)) / (grid === grids[0] ? 1 : 2) : 0;
}

/** The size that the photos speak for together; none if no photo shows a face. */
export function commonSize(gridsOfPhotos: readonly (readonly Grid[])[]): Size | undefined {
  const support = (size: Size): number => sum(gridsOfPhotos.map((grids) => voteOf(grids, size)));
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

/** Each photo's face, at the size given or else the one they have in common; nothing where there is none. */
export function facesInPhotos(photos: readonly Picture[], given?: Size): (SeenFace | undefined)[] {
  const grids = photos.map(gridsInPhoto);
  const size = given ?? commonSize(grids);
  return photos.map((photo, index) => {
    const grid = size && gridOfSize(grids[index], size);
    return grid && readFace(photo, grid);
  });
}
