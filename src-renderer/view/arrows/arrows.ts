import { AXES } from "../../core/cube/face";
import { spin } from "../../core/cube/geometry";
import { isRotation, type Move } from "../../core/cube/move";
import type { Point, Projection } from "../scene";
import { layerArrows } from "./layer-arrows";
import type { Arrow } from "./outline";
import { rotationArrow } from "./rotation-arrow";

export interface MoveArrows {
  readonly arrows: readonly Arrow[];
  /** The faces of the small cube that a rotation's arrow circles beside the net. */
  readonly standIn: readonly (readonly Point[])[];
}

/** With its white edge, the blue shows on any sticker and on either theme's backdrop. */
export const ARROW_COLOUR = "#4a6cff";
export const ARROW_EDGE_COLOUR = "#ffffff";

function standInFaces({ size, solid }: Projection): Point[][] {
  return (solid.isStandIn ? AXES : []).map((axis) =>
    [0, 1, 2, 3].map((turns) => solid.place(spin([size / 2, size / 2, size / 2], axis, turns))),
  );
}

/** What shows a move in any view. Above a `weight` of 1 the arrows are thicker, for a small picture. */
export function arrowsFor(projection: Projection, move: Move, weight = 1): MoveArrows {
  return isRotation(projection.size, move)
    ? { arrows: [rotationArrow(projection, move, weight)], standIn: standInFaces(projection) }
    : { arrows: layerArrows(projection, move, weight), standIn: [] };
}
