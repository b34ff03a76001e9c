import type { Size } from "../cube/state";
import { readFace, type SeenFace } from "./face";
import { highlightsOf } from "./grid/evidence";
import { findGrids, USUAL_PIXELS } from "./grid/find";
import type { Grid } from "./grid/grid";
import { distance } from "./grid/perspective";
import { brightnessOf, isBlownOut } from "./grid/sticker";
import { looksAlike } from "./likeness";
import { gridOfSize } from "./photos";
import type { Picture } from "./picture";

export type PoorLight = "dim" | "harsh";

/** What one frame of the camera shows. */
export interface Sighting {
  readonly found?: { readonly grid: Grid; readonly face: SeenFace };
  readonly light?: PoorLight;
}

/** A face that has been in view, hardly moving, for some frames. */
export interface HeldFace {
  readonly grid: Grid;
  readonly face: SeenFace;
  readonly frames: number;
  /** When it was first and last seen, in milliseconds. */
  readonly since: number;
  readonly last: number;
}

/** Frames take turns, so that a cube which is too small or too noisy for one look is found by another. */
export const FRAME_PIXELS = [USUAL_PIXELS, USUAL_PIXELS / 3, 2 * USUAL_PIXELS];

const STEADY_MS = 350;
const STEADY_FRAMES = 3;
/** A face that is lost for less than this has not gone away. */
const BLINK_MS = 600;
/** How far a corner may move between frames, as a share of the face's diagonal. */
const TREMBLE = 0.08;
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
  const grids = findGrids(frame, pixels);
  const isClear = ({ size, confidence }: Grid): boolean =>
    confidence >= (size === 2 ? 0.85 : size === expected ? 0.5 : 0.65);
  const grid = [expected && gridOfSize(grids, expected), grids[0]].find(
    (candidate) => candidate && isClear(candidate),
  );
  const found = grid && { grid, face: readFace(frame, grid) };
  return { found, light: lightIn(frame, found?.face) };
}

/** What is being held up, after one more frame. */
export function follow(before: HeldFace | undefined, { found }: Sighting, now: number): HeldFace | undefined {
  if (!found) return before && now - before.last < BLINK_MS ? before : undefined;
  const { corners } = found.grid;
  const reach = TREMBLE * distance(corners[0], corners[2]);
  const isStill = before?.grid.corners.every((corner, index) => distance(corner, corners[index]) < reach);
  return before && isStill && looksAlike(before.face, found.face)
    ? { ...found, frames: before.frames + 1, since: before.since, last: now }
    : { ...found, frames: 1, since: now, last: now };
}

/** From 0 to 1, at which the face can be taken. */
export function steadiness({ frames, since, last }: HeldFace): number {
  return Math.min(1, frames / STEADY_FRAMES, (last - since) / STEADY_MS);
}
