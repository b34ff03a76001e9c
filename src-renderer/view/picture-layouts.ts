// Where each kind of small picture puts the cube's faces. The cube's edge is 100 long in all of them.
import { AXIS_OF, FACES, type Face } from "../core/cube/face";
import { dot, normalOf, spin, type Vector } from "../core/cube/geometry";
import { netPlane, netProjection } from "./flat/net";
import { type Plane, planeIn, planeProjection } from "./flat/plane";
import type { Projection, Solid } from "./scene";

/**
 * "above" shows U, F and R, and "below" D, F and R; their left views have L for R.
 * "top" shows U with the top layer's side stickers.
 */
export type PictureView = "above" | "below" | "above-left" | "below-left" | "top" | "net";

/** A face, or its first rows. */
export interface Panel {
  readonly face: Face;
  readonly plane: Plane;
  readonly rows: number;
  /** How much darker than its colours it is drawn, from 0 to 1. */
  readonly shade: number;
}

export interface Layout {
  readonly panels: readonly Panel[];
  readonly projection: Projection;
}

const WIDTH = 100;
/** In quarter turns. The front shows a little more than the right, which tells them apart. */
const YAW = -0.4;
const PITCH = 0.32;
const SHADES = [0.13, 0, 0.04];
/** The side stickers' depth in the top view, and their distance from the top face. */
const SIDE_DEPTH = 15;
const SIDE_GAP = 1;

function solidSeenFrom(size: number, yaw: number, pitch: number): Solid {
  return {
    eye: spin(spin([0, 0, 1], 0, -pitch), 1, -yaw),
    width: WIDTH,
    place(point: Vector) {
      const [x, y] = spin(spin(point, 1, yaw), 0, pitch);
      return { x: (x * WIDTH) / size, y: (-y * WIDTH) / size };
    },
  };
}

function solidLayout(size: number, solid: Solid): Layout {
  const shows = (face: Face): boolean => dot(solid.eye, normalOf(face)) > 0.01;
  const planeOf = (face: Face): Plane => planeIn(solid.place, face, size / 2);
  return {
    panels: FACES.filter(shows).map((face) => ({
      face,
      plane: planeOf(face),
      rows: size,
      shade: SHADES[AXIS_OF[face]],
    })),
    projection: planeProjection(
      { view: "flat", size, cubeWidth: WIDTH, quarterTurnLength: size, solid, shows },
      planeOf,
    ),
  };
}

function topLayout(size: number): Layout {
  const solid = solidSeenFrom(size, 0, 1);
  const { panels, projection } = solidLayout(size, solid);
  const sides = FACES.filter((face) => AXIS_OF[face] !== 1).map((face): Panel => {
    const [x, , y] = normalOf(face);
    const distance = WIDTH / 2 + SIDE_GAP + (SIDE_DEPTH * size) / 2;
    const plane = {
      centre: { x: x * distance, y: y * distance },
      right: planeIn(solid.place, face, size / 2).right,
      down: { x: x * SIDE_DEPTH, y: y * SIDE_DEPTH },
    };
    return { face, plane, rows: 1, shade: 0 };
  });
  // A rotation's arrow goes round the side stickers too.
  const { place } = solidSeenFrom(size * 0.7, 0, 1);
  return { panels: [...panels, ...sides], projection: { ...projection, solid: { ...solid, place } } };
}

function netLayout(size: number): Layout {
  const extent = { width: 4.536 * WIDTH, height: 4 * WIDTH };
  return {
    panels: FACES.map((face) => ({ face, plane: netPlane(face, size, extent), rows: size, shade: 0 })),
    projection: netProjection(size, extent),
  };
}

export function layoutOf(view: PictureView, size: number): Layout {
  if (view === "net") return netLayout(size);
  if (view === "top") return topLayout(size);
  const yaw = view.endsWith("left") ? -YAW : YAW;
  return solidLayout(size, solidSeenFrom(size, yaw, view.startsWith("above") ? PITCH : -PITCH));
}
