// The arrow of a whole-cube turn. It circles the cube without touching it, so it hides no sticker, cannot be
// taken for a slice's arrow, and a drag along it grabs no layer.
import { AXIS_OF, type Axis } from "../../core/cube/face";
import type { Vector } from "../../core/cube/geometry";
import { type Move, spinOf } from "../../core/cube/move";
import type { Point, Projection } from "../scene";
import { type Arrow, arrowAlong, steps, type Track } from "./outline";

/** In cube widths. The ring lies just beyond the hidden end of the axis, and is a little squarer than a circle. */
const RING = { radius: 0.745, squareness: 2.6, beyond: 0.545 };
/** In radians, either side of the ring's point nearest to the eye. */
const SWEEP = 1.25;

function ringPoint(size: number, axis: Axis, end: number, angle: number): Vector {
  const { radius, squareness, beyond } = RING;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const reach =
    (size * radius) / (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (1 / squareness);
  const point: [number, number, number] = [0, 0, 0];
  point[axis] = end * beyond * size;
  point[(axis + 1) % 3] = reach * cos;
  point[(axis + 2) % 3] = reach * sin;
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

export function rotationArrow({ size, solid }: Projection, move: Move, weight: number): Arrow {
  const { eye, place, width } = solid;
  const axis = AXIS_OF[move.face];
  const nearest = Math.atan2(eye[(axis + 2) % 3], eye[(axis + 1) % 3]);
  const sweep = SWEEP * Math.sign(spinOf(move));
  const { track, length } = trackThrough(
    steps(nearest - sweep, nearest + sweep, 120).map((angle) =>
      place(ringPoint(size, axis, eye[axis] > 0 ? -1 : 1, angle)),
    ),
  );
  const unit = width * weight;
  return arrowAlong(track, 0, length, {
    shaft: 0.07 * unit,
    headWidth: 0.2 * unit,
    headLength: 0.18 * unit,
    heads: move.turns === 2 ? 2 : 1,
  });
}
