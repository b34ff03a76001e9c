import type { Size } from "../cube/state";
import type { Picture } from "../picture";
import { readFace, type SeenFace } from "./face";
import { highlightsOf } from "./grid/evidence";
import { findGrids, USUAL_PIXELS } from "./grid/find";
import type { Grid } from "./grid/grid";
import { brightnessOf, isBlownOut } from "./grid/sticker";
import { gridOfSize } from "./photos";

export type PoorLight = "dim" | "harsh";

/** What one frame of the camera shows. */
export interface Sighting {
  readonly found?: { readonly grid: Grid; readonly face: SeenFace };
  readonly light?: PoorLight;
}

/** Frames take turns, so that a cube which is too small or too noisy for one look is found by another. */
export const FRAME_PIXELS = [USUAL_PIXELS, USUAL_PIXELS / 3, 1.6 * USUAL_PIXELS];

/** A cube in the hand has about the largest patches in view, and they are tried first. */
const EFFORT = 400;

const DIM = 70;

function lightIn(frame: Picture, face: SeenFace | undefined): PoorLight | undefined {
  if (!face) return highlightsOf(frame) < DIM ? "dim" : undefined;
  const { stickers } = face;
  if (stickers.every(({ colour }) => brightnessOf(colour) < DIM + 20)) return "dim";
  const glaring = stickers.filter(({ colour, unevenness }) => isBlownOut(colour) || unevenness > 0.25);
  return glaring.length > 0.4 * stickers.length ? "harsh" : undefined;
}

/** Another frame follows at once, so only a clear face counts; less is asked of one of the `expected` size. */
export function lookAt(frame: Picture, pixels: number, expected?: Size): Sighting {
  const grids = findGrids(frame, pixels, EFFORT);
  const isClear = ({ size, confidence }: Grid): boolean =>
    confidence >= (size === 2 ? 0.85 : size === expected ? 0.55 : 0.65);
  const grid = [expected && gridOfSize(grids, expected), grids[0]].find(
    (candidate) => candidate && isClear(candidate),
  );
  const found = grid && { grid, face: readFace(frame, grid) };
  return { found, light: lightIn(frame, found?.face) };
}
