import type { Cubies } from "../../cube/cubies";

/**
 * One aspect of a cube as a number below `size`. What a turn does to that number depends on the
 * number alone, so a search can turn the cube by looking it up.
 */
export interface Coordinate {
  readonly size: number;
  readonly of: (cubies: Cubies) => number;
}

/** The last piece's orientation follows from the others, so it is left out. */
function orientationRank(orientations: readonly number[], ways: number): number {
  let rank = 0;
  for (let slot = 0; slot < orientations.length - 1; slot++) rank = rank * ways + orientations[slot];
  return rank;
}

/** Numbers the orders of distinct items from 0, which is the ascending one. */
export function orderRank(items: readonly number[]): number {
  let rank = 0;
  for (let index = 0; index < items.length; index++) {
    rank *= items.length - index;
    for (let later = index + 1; later < items.length; later++) if (items[later] < items[index]) rank++;
  }
  return rank;
}

/** Pieces are followed in fours, each named by its first piece: the top layer's, the bottom's, the slice's. */
export const TOP = 0;
export const BOTTOM = 4;
export const SLICE = 8;

/** The orders of four pieces. */
export const ORDERS = 24;

function binomial(total: number, chosen: number): number {
  let ways = 1;
  for (let count = 1; count <= chosen; count++) ways = (ways * (total - chosen + count)) / count;
  return ways;
}

/** Which slots hold a four, in whatever order: below 495, and below 70 within the first eight slots. */
function slotsOf(pieces: readonly number[], four: number): number {
  let rank = 0;
  let found = 0;
  for (let slot = 0; slot < pieces.length; slot++) {
    if ((pieces[slot] & ~3) === four) rank += binomial(slot, ++found);
  }
  return rank;
}

function orderOf(pieces: readonly number[], four: number): number {
  return orderRank(pieces.filter((piece) => (piece & ~3) === four));
}

/** Exactly where a four is: its slots, and its order in them. */
export function placementOf(pieces: readonly number[], four: number): number {
  return slotsOf(pieces, four) * ORDERS + orderOf(pieces, four);
}

/** The arrangement of eight pieces in the two outer layers. The bottom four has the slots left over. */
export function layersFrom(topPlacement: number, bottomPlacement: number): number {
  return topPlacement * ORDERS + (bottomPlacement % ORDERS);
}

function layersOf(pieces: readonly number[]): number {
  return layersFrom(placementOf(pieces, TOP), orderOf(pieces, BOTTOM));
}

/** Of such an arrangement, only which slots hold the top layer's pieces. */
export function splitOf(layers: number): number {
  return (layers / (ORDERS * ORDERS)) | 0;
}

export const TWISTS = 3 ** 7;
export const FLIPS = 2 ** 11;
export const SLOT_CHOICES = 495;
export const SPLITS = 70;
export const LAYER_ARRANGEMENTS = SPLITS * ORDERS * ORDERS;

// Phase one solves these.

export const TWIST: Coordinate = { size: TWISTS, of: ({ twists }) => orientationRank(twists, 3) };
export const FLIP_SLICE: Coordinate = {
  size: SLOT_CHOICES * FLIPS,
  of: ({ edges, flips }) => slotsOf(edges, SLICE) * FLIPS + orientationRank(flips, 2),
};

// These carry the pieces through phase one. Turns treat every four alike, so one table serves them all.

export const CORNER_PLACEMENT: Coordinate = {
  size: SPLITS * ORDERS,
  of: ({ corners }) => placementOf(corners, TOP),
};
export const EDGE_PLACEMENT: Coordinate = {
  size: SLOT_CHOICES * ORDERS,
  of: ({ edges }) => placementOf(edges, SLICE),
};

// Phase two, in which no edge enters or leaves the slice, solves these.

export const CORNER_LAYERS: Coordinate = { size: LAYER_ARRANGEMENTS, of: ({ corners }) => layersOf(corners) };
export const EDGE_LAYERS: Coordinate = { size: LAYER_ARRANGEMENTS, of: ({ edges }) => layersOf(edges) };
export const SLICE_ORDER: Coordinate = { size: ORDERS, of: ({ edges }) => orderOf(edges, SLICE) };

const splitAndSlice = (layers: Coordinate): Coordinate => ({
  size: SPLITS * ORDERS,
  of: (cubies) => splitOf(layers.of(cubies)) * ORDERS + SLICE_ORDER.of(cubies),
});

export const CORNER_SPLIT_AND_SLICE = splitAndSlice(CORNER_LAYERS);
export const EDGE_SPLIT_AND_SLICE = splitAndSlice(EDGE_LAYERS);
