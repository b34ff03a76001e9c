import { distanceBetween } from "../picture";
import type { SeenFace } from "./face";
import type { PoorLight, Sighting } from "./frames";
import type { Grid } from "./grid/grid";
import { looksAlike } from "./likeness";

/** A face or a corner that has been in view, hardly moving, for some frames. */
export interface HeldFace {
  readonly grids: readonly Grid[];
  readonly faces: readonly SeenFace[];
  readonly light?: PoorLight;
  readonly frames: number;
  /** When it was first and last seen, in milliseconds. */
  readonly since: number;
  readonly last: number;
}

const STEADY_MS = 350;
/** Long enough to read the warning and tilt the cube. After that a poor picture is better than none. */
const POOR_LIGHT_MS = 2000;
const STEADY_FRAMES = 3;
/** A face that is lost for less than this has not gone away. */
const BLINK_MS = 600;
/** How far a corner may move between frames, as a share of the face's diagonal. */
const TREMBLE = 0.08;

/** What is being held up, after one more frame. */
export function follow(
  before: HeldFace | undefined,
  { found, light }: Sighting,
  now: number,
): HeldFace | undefined {
  if (!found) return before && now - before.last < BLINK_MS ? before : undefined;
  const hasStayed = ({ corners }: Grid, face: number): boolean => {
    const reach = TREMBLE * distanceBetween(corners[0], corners[2]);
    const was = before?.grids.findIndex((grid) =>
      grid.corners.every((corner, index) => distanceBetween(corner, corners[index]) < reach),
    );
    const seen = before?.faces[was ?? -1];
    return seen !== undefined && looksAlike(seen, found.faces[face]);
  };
  return before?.grids.length === found.grids.length && found.grids.every(hasStayed)
    ? { ...found, light, frames: before.frames + 1, since: before.since, last: now }
    : { ...found, light, frames: 1, since: now, last: now };
}

/** From 0 to 1, at which the face can be taken. */
export function steadiness({ light, frames, since, last }: HeldFace): number {
  return Math.min(1, frames / STEADY_FRAMES, (last - since) / (light ? POOR_LIGHT_MS : STEADY_MS));
}
