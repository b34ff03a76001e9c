import type { Move } from "../core/cube/move";
import { rotationArrow } from "../view/arrows/rotation-arrow";
import type { Point, Projection } from "../view/scene";
import type { Stroke } from "./gestures";

/** In cube widths: how far from the arrow a drag may begin and end. */
const NEAR_AT_START = 0.25;
const NEAR_AT_END = 0.5;
/** The share of the arrow that a drag must cover. */
const ENOUGH = 0.25;

/** Whether a drag ran along a rotation's arrow, as it was drawn in `projection`. */
export function followsArrow(projection: Projection, rotation: Move, { from, to }: Stroke): boolean {
  const { spine } = rotationArrow(projection, rotation);
  const nearestTo = ({ x, y }: Point): { share: number; distance: number } => {
    const distances = spine.map((point) => Math.hypot(point.x - x, point.y - y));
    const least = Math.min(...distances);
    return { share: distances.indexOf(least) / (spine.length - 1), distance: least / projection.cubeWidth };
  };
  const start = nearestTo(from);
  const end = nearestTo(to);
  return start.distance < NEAR_AT_START && end.distance < NEAR_AT_END && end.share - start.share >= ENOUGH;
}
