import { turnCells } from "./cells";
import { without } from "./cube/lighting";
import { minus, type Tint, tintDistance, tintOf } from "./cube/tint";
import type { SeenFace } from "./face";
import { brightnessOf } from "./grid/sticker";
import { median, range } from "./numbers";

/** Red and orange, the nearest two colours, are seldom closer than this. */
const SAME_COLOUR = 0.32;
/** How far a camera's white balance and exposure may move each part of a tint. */
const MOST_DRIFT = [0.07, 0.12, 0.25];

function tintsOf({ stickers }: SeenFace): Tint[] {
  return stickers.map(({ colour }) => tintOf(colour));
}

function match(tints: readonly Tint[], others: readonly Tint[], mostDrift = MOST_DRIFT): boolean {
  const changes = tints.map((tint, cell) => minus(tint, others[cell]));
  const drift = mostDrift.map((most, axis) =>
    Math.max(-most, Math.min(most, median(changes.map((change) => change[axis])))),
  );
  const differing = range(tints.length).filter((cell) => tintDistance(changes[cell], drift) > SAME_COLOUR);
  if (median(changes.map((change) => tintDistance(change, drift))) > 0.55 * SAME_COLOUR) return false;
  // Glare may spoil a few stickers. Another colour at a fixed centre means another face, unless all else agrees.
  const centre = (tints.length - 1) / 2;
  const share = Number.isInteger(centre) ? 0.34 : 0.2;
  return differing.length <= (differing.includes(centre) ? 1 : share * tints.length);
}

/** Whether two sightings show the same colours in the same places. */
export function looksAlike(face: SeenFace, other: SeenFace): boolean {
  return face.size === other.size && match(tintsOf(face), tintsOf(other));
}

/** Whether two sightings are of one face, held any way round. */
export function isSameFace(face: SeenFace, other: SeenFace): boolean {
  // Round a corner, one face is in the light and another in the shade.
  const isShaded = face.atCorner !== undefined || other.atCorner !== undefined;
  const drift = MOST_DRIFT.map((most) => (isShaded ? 2 * most : most));
  const tints = tintsOf(isShaded ? exposedLike(face, other) : face);
  return (
    face.size === other.size &&
    range(4).some((turns) => match(tints, turnCells(tintsOf(other), turns), drift))
  );
}

/** The face as it would look if its brightest sticker were as bright as the other's. */
export function exposedLike(face: SeenFace, other: SeenFace): SeenFace {
  const peakOf = ({ stickers }: SeenFace): number =>
    Math.max(1, ...stickers.map(({ colour }) => brightnessOf(colour)));
  const light = range(3).fill(peakOf(face) / peakOf(other));
  return {
    ...face,
    stickers: face.stickers.map((sticker) => ({ ...sticker, colour: without(light, sticker.colour) })),
  };
}

/** Whether any of one picture's faces looks like one of another's. */
export function overlap(faces: readonly SeenFace[], others: readonly SeenFace[]): boolean {
  return faces.some((face) => others.some((other) => isSameFace(face, other)));
}
