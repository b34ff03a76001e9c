// The arrow of a whole-cube turn. It circles the cube without touching it, so it hides no sticker, cannot be
// taken for a slice's arrow, and a drag along it grabs no layer.
import { AXIS_OF, type Axis } from "../../core/cube/face";
import type { Vector } from "../../core/cube/geometry";
import { type Move, spinOf } from "../../core/cube/move";
import type { Point, Projection } from "../scene";
import { type Arrow, arrowAlong, steps, type Track } from "./outline";

/** In cube widths. The ring clears the cube's corners, just beyond the hidden end of the axis. */
const RING_RADIUS = 0.755;
const RING_OFFSET = 0.535;
/** In radians, either side of the ring's point nearest to the eye. */
const SWEEP = 1.05;
/** The net's stand-in is small, and its arrow must still be seen. */
const STAND_IN_WEIGHT = 1.5;

function ringPoint(size: number, axis: Axis, end: number, angle: number): Vector {
  const point: [number, number, number] = [0, 0, 0];
  point[axis] = end * size * RING_OFFSET;
  point[(axis + 1) % 3] = size * RING_RADIUS * Math.cos(angle);
  point[(axis + 2) % 3] = size * RING_RADIUS * Math.sin(angle);
  return point;
}

/** Follows a line on the stage, with distances in pixels. */
function trackThrough(points: readonly Point[]): { track: Track; length: number } {
  const marks = [0];
  for (const [index, { x, y }] of points.slice(1).entries())
    marks.push(marks[index] + Math.hypot(x - points[index].x, y - points[index].y));
  const track: Track = (distance, sideways) => {
    const passed = marks.findLastIndex((mark) => mark < distance);
    const index = Math.min(points.length - 2, Math.max(0, passed));
    const from = points[index];
    const length = marks[index + 1] - marks[index];
    const dx = (points[index + 1].x - from.x) / length;
    const dy = (points[index + 1].y - from.y) / length;
    const forward = distance - marks[index];
    return { x: from.x + dx * forward - dy * sideways, y: from.y + dy * forward + dx * sideways };
  };
  return { track, length: marks[marks.length - 1] };
}

export function rotationArrow({ size, solid }: Projection, move: Move, weight = 1): Arrow {
  const { eye, place, width } = solid;
  const axis = AXIS_OF[move.face];
  const nearest = Math.atan2(eye[(axis + 2) % 3], eye[(axis + 1) % 3]);
  const sweep = SWEEP * Math.sign(spinOf(move));
  const { track, length } = trackThrough(
    steps(nearest - sweep, nearest + sweep, 120).map((angle) =>
      place(ringPoint(size, axis, eye[axis] > 0 ? -1 : 1, angle)),
    ),
  );
  const unit = width * (solid.isStandIn ? STAND_IN_WEIGHT : weight);
  return arrowAlong(track, 0, length, {
    shaft: 0.058 * unit,
    headWidth: 0.17 * unit,
    headLength: 0.16 * unit,
    heads: move.turns === 2 ? 2 : 1,
  });
}
