import type { Size } from "../cube/state";
import { distanceBetween, type Picture } from "../picture";
import { bestCorner, cornersIn, isOfCorner } from "./corner/find";
import { readFaces, type SeenFace } from "./face";
import { highlightsOf, sceneOf } from "./grid/evidence";
import { findGrids, USUAL_PIXELS } from "./grid/find";
import type { Grid } from "./grid/grid";
import { brightnessOf, isBlownOut } from "./grid/sticker";
import { gridOfSize } from "./photos";
import { shrink } from "./pixels";

export type PoorLight = "dim" | "harsh";

/** What one frame of the camera shows. */
export interface Sighting {
  /** One face, or the three round a corner. */
  readonly found?: { readonly grids: readonly Grid[]; readonly faces: readonly SeenFace[] };
  readonly light?: PoorLight;
}

/** Frames take turns, so that a cube which is too small or too noisy for one look is found by another. */
export const FRAME_PIXELS = [USUAL_PIXELS, USUAL_PIXELS / 3, 1.6 * USUAL_PIXELS];

/** A cube in the hand has about the largest patches in view, and they are tried first. */
const EFFORT = 400;
const MOST_PAIRS = 30;
const CLEAR_CORNER = 0.65;

const DIM = 70;

function lightIn(frame: Picture, faces: readonly SeenFace[]): PoorLight | undefined {
  if (faces.length === 0) return highlightsOf(frame) < DIM ? "dim" : undefined;
  const stickers = faces.flatMap((face) => face.stickers);
  if (stickers.every(({ colour }) => brightnessOf(colour) < DIM + 20)) return "dim";
  const glaring = stickers.filter(({ colour, unevenness }) => isBlownOut(colour) || unevenness > 0.25);
  return glaring.length > 0.4 * stickers.length ? "harsh" : undefined;
}

/** A face that is this nearly square hides its neighbours, so that a search for them can be saved. */
function isFrontal({ width, height }: Picture, { corners }: Grid): boolean {
  const [a, b, c, d] = corners.map(({ x, y }) => ({ x: x * width, y: y * height }));
  const ratios = [
    distanceBetween(a, c) / distanceBetween(b, d),
    distanceBetween(a, b) / distanceBetween(b, c),
  ];
  return ratios.every((ratio) => Math.abs(Math.log(ratio)) < 0.08);
}

/** Another frame follows at once, so only a clear face counts; less is asked of one of the `expected` size. */
export function lookAt(frame: Picture, pixels: number, expected?: Size): Sighting {
  const small = shrink(frame, pixels);
  const grids = findGrids(small, pixels, EFFORT);
  const isClear = ({ size, confidence }: Grid): boolean =>
    confidence >= (size === 2 ? 0.85 : size === expected ? 0.55 : 0.65);
  const grid = [expected && gridOfSize(grids, expected), grids[0]].find(
    (candidate) => candidate && isClear(candidate),
  );
  const corner =
    grid && isFrontal(frame, grid)
      ? undefined
      : bestCorner(cornersIn(sceneOf(small), MOST_PAIRS), CLEAR_CORNER);
  const seen = corner && (!grid || isOfCorner(corner)) ? corner.grids : grid ? [grid] : [];
  const faces = readFaces(frame, seen);
  return { found: faces.length > 0 ? { grids: seen, faces } : undefined, light: lightIn(frame, faces) };
}
