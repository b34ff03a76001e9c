import type { Move } from "../cube/move";
import type { State } from "../cube/state";

/** A rotation as a quaternion. x points at the red centre, y at the white and z at the green. */
export type Attitude = readonly [x: number, y: number, z: number, w: number];

/** What a hardware timer shows. */
export interface TimerReading {
  /** With "hands" they are on the pads, and with "ready" they may be lifted. */
  readonly phase: "idle" | "hands" | "ready" | "running" | "stopped";
  readonly ms: number;
}

/** What a driver makes of a packet. A cube names each face by its centre: U is white, and F green. */
export type Report =
  /** A quarter turn, with the milliseconds on the cube's own clock if it has one. */
  | { readonly kind: "turn"; readonly move: Move; readonly clock?: number }
  | { readonly kind: "state"; readonly state: State }
  /** The cube has counted turns that never arrived. */
  | { readonly kind: "gap" }
  | { readonly kind: "garbled" }
  | { readonly kind: "battery"; readonly percent: number }
  /** With `knowsUp`, it is measured from a cube that stands with white on top. */
  | { readonly kind: "attitude"; readonly attitude: Attitude; readonly knowsUp?: boolean }
  | { readonly kind: "reading"; readonly reading: TimerReading };
