import { isFace } from "../core/cube/face";
import { layerMove, type Move } from "../core/cube/move";
import { moveNamed } from "../core/cube/notation";
import type { KeyPreset } from "../shared/formats/settings";
import type { ReachAction, TurnAction } from "./keymap";

/** How deep the turning keys reach. */
export interface Reach {
  /** For the next turn only, typed as in notation: 3, W, R makes 3Rw. */
  readonly layer?: number;
  readonly wide?: boolean;
  /** How many layers L and R turn. */
  readonly left: number;
  readonly right: number;
}

export const OUTER_LAYERS: Reach = { left: 1, right: 1 };

export function withoutPrefix({ left, right }: Reach): Reach {
  return { left, right };
}

export function adjustReach(reach: Reach, action: ReachAction, size: number): Reach {
  const [kind, value] = action.split(".");
  if (kind === "wide") return { ...reach, wide: !reach.wide };
  if (kind === "layer") return Number(value) < size ? { ...reach, layer: Number(value) } : reach;
  const hand = kind as Hand;
  return { ...reach, [hand]: Math.min(size - 1, Math.max(1, reach[hand] + (value === "more" ? 1 : -1))) };
}

export type Hand = "left" | "right";

/** The hand that types a key. Only the speedcubing preset cares. */
export function handOn(code: string, preset: KeyPreset): Hand | undefined {
  if (preset !== "speedcubing") return undefined;
  return /^(Digit[1-5]|Key[QWERTASDFGZXCVB])$/.test(code) ? "left" : "right";
}

/** As in csTimer, M's keys turn the second layer on their own hand's side. On a 3×3 that is M itself. */
function sliceBeside(hand: Hand, direction: number, size: number): Move {
  return hand === "left" ? layerMove(size, "L", 2, 2, direction) : layerMove(size, "R", 2, 2, -direction);
}

/** Nothing where the cube has no such layer. */
export function moveFor(action: TurnAction, reach: Reach, size: number, hand?: Hand): Move | undefined {
  const face = action[0];
  const direction = action.endsWith("'") ? -1 : 1;
  if (face === "M" && hand && size > 2) return sliceBeside(hand, direction, size);
  if (!isFace(face)) return moveNamed(size, action);
  const isWide = action.includes("w") || reach.wide === true;
  const depth = face === "L" ? reach.left : face === "R" ? reach.right : 1;
  const last = Math.min(size, reach.layer ?? depth + Number(isWide));
  return layerMove(size, face, reach.layer && !isWide ? last : 1, last, direction);
}
