import type { Face } from "../core/cube/face";
import type { Vector } from "../core/cube/geometry";
import type { Slab } from "../core/cube/move";
import type { State } from "../core/cube/state";
import type { Scheme } from "../shared/colours/schemes";

/** Layers caught between two positions; `spin` is in quarter turns by the right-hand rule. */
export interface Twist {
  readonly slab: Slab;
  readonly spin: number;
}

/**
 * "dim" shrinks a sticker to a chip on grey, since a darkened yellow would be olive and an orange brown.
 * "piece" frames it, and "slot" gives it a fine frame. The shader knows them by their order.
 */
export const EMPHASES = ["none", "dim", "piece", "slot"] as const;
export type Emphasis = (typeof EMPHASES)[number];

export function isHighlighted(emphasis: Emphasis | undefined): boolean {
  return emphasis === "piece" || emphasis === "slot";
}

/** All that a view needs to draw the cube. */
export interface Scene {
  /** "?" is an unpainted sticker. */
  readonly state: State;
  readonly twist?: Twist;
  readonly scheme: Scheme;
  /** The pieces are of coloured plastic. */
  readonly stickerless?: boolean;
  /** One for each facelet. */
  readonly emphasis?: readonly Emphasis[];
}

export const BODY_COLOUR = "#16171b";
/** Round the body, it sets the cube off from a dark page. */
export const RIM_COLOUR = "#8b93a573";
export const UNPAINTED_COLOUR = "#7d828d";
export const DIMMED_COLOUR = "#474b55";
/** It lies on the black body, and is lighter than the blue of any sticker. */
export const HIGHLIGHT_COLOUR = "#8fe3ff";

/** The share of a narrow stage's width that the cube may count on. A rotation's arrow needs the rest. */
export const WIDTH_USED = 0.94;

/** CSS pixels from the stage's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** A point of the cube's surface. */
export interface Touch {
  readonly face: Face;
  readonly point: Vector;
}

/** The cube as a body in space, for what is drawn round it. */
export interface Solid {
  /** Points from the cube's centre towards the viewer. */
  readonly eye: Vector;
  /** The length of its edge on the stage. */
  readonly width: number;
  /** The net has no body, so a small cube beside it stands in. */
  readonly isStandIn?: boolean;
  place(point: Vector): Point;
}

/** Where a view puts the resting cube on the stage. Dragging, arrows and letters need no more. */
export interface Projection {
  readonly view: "3d" | "flat" | "net";
  readonly size: number;
  /** The length of the cube's edge on the stage. */
  readonly cubeWidth: number;
  /** How many cubie widths a sticker travels in a quarter turn. */
  readonly quarterTurnLength: number;
  readonly solid: Solid;
  shows(face: Face): boolean;
  project(touch: Touch): Point;
  pick(point: Point): Touch | undefined;
}
