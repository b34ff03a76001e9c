// Arrows that lie on the turning layers and bend round the cube's edge with them. A move's arrow is always the same.
import { AXIS_OF, type Axis, type Face, faceOn } from "../../core/cube/face";
import { along, cross, faceTowards, normalOf, spin, unitVector } from "../../core/cube/geometry";
import { type Move, slabOf, spinOf } from "../../core/cube/move";
import type { Point, Projection, Touch } from "../scene";
import { type Arrow, arrowAlong, type Track } from "./outline";

/** Where a view shows more faces than an arrow needs, it takes these first. */
const FACES_BY_PROMINENCE: readonly Face[] = ["F", "U", "R", "L", "D", "B"];
/** An arrow bends within this many cubie widths of an edge. */
const BEND = 0.75;
/** In cubie widths, from the belt's start to the tail. */
const TAIL_FREE = 0.3;

/** One or two faces that a layer's stickers cross, in that order. Distances along it are in cubie widths. */
interface Belt {
  readonly size: number;
  readonly axis: Axis;
  readonly direction: number;
  readonly faces: readonly Face[];
}

function beltOf({ size, shows }: Projection, move: Move): Belt {
  const axis = AXIS_OF[move.face];
  const direction = Math.sign(spinOf(move));
  const faces = FACES_BY_PROMINENCE.filter((face) => AXIS_OF[face] !== axis && shows(face)).slice(0, 2);
  const isBackwards =
    faces.length === 2 && faceTowards(spin(normalOf(faces[0]), axis, direction)) !== faces[1];
  return { size, axis, direction, faces: isBackwards ? faces.toReversed() : faces };
}

function touchOn({ size, axis, direction, faces }: Belt, distance: number, layer: number): Touch {
  const index = distance > size ? faces.length - 1 : 0;
  const face = faces[index];
  const middle = along(unitVector(axis, layer), normalOf(face), size / 2);
  const heading = cross(unitVector(axis, direction), normalOf(face));
  return { face, point: along(middle, heading, distance - (index + 0.5) * size) };
}

function bezier(points: readonly Point[], share: number): Point {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map(({ x, y }, index) => ({
    x: points[index].x + (x - points[index].x) * share,
    y: points[index].y + (y - points[index].y) * share,
  }));
  return bezier(between, share);
}

function trackOf({ project }: Projection, belt: Belt, layer: number): Track {
  const { size, faces } = belt;
  return (distance, sideways) => {
    const at = (other: number): Point => project(touchOn(belt, other, layer + sideways));
    if (faces.length === 1 || Math.abs(distance - size) >= BEND) return at(distance);
    const [start, before, after, end] = [-BEND, -BEND / 2, BEND / 2, BEND].map((offset) => at(size + offset));
    // In the net two faces may lie apart, and the curve between them needs longer handles.
    const length = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
    const reach = (0.8 * length(start, end)) / (length(start, before) + length(after, end));
    const handles = [bezier([start, before], reach), bezier([end, after], reach)];
    return bezier([start, ...handles, end], (distance - size + BEND) / (2 * BEND));
  };
}

/** For a view that shows none of the layer's sides: an arc on the face that it turns about. */
function roundArrow({ size, shows, project }: Projection, move: Move, heads: number): Arrow {
  const axis = AXIS_OF[move.face];
  const face = faceOn(axis, shows(faceOn(axis, 1)) ? 1 : -1);
  const radius = 0.31 * size;
  const top = axis === 1 ? unitVector(2, -1) : unitVector(1);
  const track: Track = (distance, sideways) => {
    const quarterTurns = (Math.sign(spinOf(move)) * distance) / ((radius * Math.PI) / 2);
    const point = along(along([0, 0, 0], normalOf(face), size / 2), top, radius + sideways);
    return project({ face, point: spin(point, axis, quarterTurns) });
  };
  const build = { shaft: 0.09 * size, headWidth: 0.25 * size, headLength: 0.2 * size, heads };
  return arrowAlong(track, -2 * radius, 2 * radius, build);
}

/** An arrow on each layer that turns. `weight` thickens them, for small pictures. */
export function layerArrows(projection: Projection, move: Move, weight: number): Arrow[] {
  const { size } = projection;
  const heads = move.turns === 2 ? 2 : 1;
  const belt = beltOf(projection, move);
  if (belt.faces.length === 0) return [roundArrow(projection, move, heads)];
  const { low, high } = slabOf(size, move);
  const layers = Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
  const width = Math.min(0.94, weight * (0.26 + 0.11 * size));
  const build = {
    shaft: 0.36 * width,
    headWidth: width,
    headLength: (heads === 1 ? 0.9 : 0.7) * width,
    heads,
  };
  // The head lies across the last two stickers, and so hides the middle of neither.
  const [from, to] = [TAIL_FREE, size * belt.faces.length - Math.max(TAIL_FREE, 1 - 0.7 * build.headLength)];
  return layers.map((layer) => arrowAlong(trackOf(projection, belt, layer), from, to, build));
}
