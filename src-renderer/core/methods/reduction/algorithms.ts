import { invertMove, layerMove, type Move } from "../../cube/move";
import { algorithm, formatMoves } from "../../cube/notation";
import type { Algorithm, Chunk } from "../../teaching/card";

/** Inner layers, counted from 1 at the nearer face. */
export interface Layers {
  readonly first: number;
  readonly last: number;
}

/** Every inner layer of one half of the cube. */
export function halfOf(size: number): Layers {
  return { first: 2, last: Math.floor(size / 2) };
}

/** Each run of inner layers in one half. */
export function layerChoices(size: number): Layers[] {
  const depths = Array.from({ length: halfOf(size).last - 1 }, (_, index) => index + 2);
  return depths.flatMap((first) => depths.filter((last) => last >= first).map((last) => ({ first, last })));
}

/** The front-right edge goes up to the top, and the top-front one takes its place. */
export const REPLACE: Algorithm = { id: "replace-edge", chunks: [{ id: "replace-edge", moves: "R U' R'" }] };

/** The front-right edge is turned over. */
export const TURN_OVER: Algorithm = {
  id: "turn-edge-over",
  chunks: [
    { id: "edge-out", moves: "R U R'" },
    { id: "edge-back", moves: "F R' F' R" },
  ],
};

/** The front-left edge is turned over, and the front-right one stays. */
export const FLIP_LEFT: Algorithm = {
  id: "flip-left",
  chunks: [
    { id: "left-out", moves: "L' U" },
    { id: "left-back", moves: "B L2" },
  ],
};

/** Slides lower layers from front-left to front-right before an algorithm, and back after it. */
export function sliced(size: number, { first, last }: Layers, { id, chunks }: Algorithm): Algorithm {
  const slice = layerMove(size, "D", first === 2 ? 1 : first, last, 1);
  const chunk = (name: string, move: Move): Chunk => ({ id: name, moves: formatMoves(size, [move]) });
  return { id, chunks: [chunk("slice", slice), ...chunks, chunk("slice-back", invertMove(slice))] };
}

/** In `moves`, a lower-case letter stands for these layers behind that face. */
function withLayers(size: number, { first, last }: Layers, id: string, moves: string): Chunk {
  const turns = moves.split(" ").flatMap((name) => {
    const [move] = algorithm(name.toUpperCase(), size);
    if (name === name.toUpperCase()) return move;
    if (first === last) return layerMove(size, move.face, first, last, move.turns);
    // Hands, keys and the mouse all turn two inner layers as a wide turn, and the face back.
    return [layerMove(size, move.face, 1, last, move.turns), invertMove(move)];
  });
  return { id, moves: formatMoves(size, turns) };
}

/** Turns over the top-front edge's pieces in these layers and their mirror images, and changes nothing else. */
export function flipParity(size: number, layers: Layers): Algorithm {
  const chunks = [
    withLayers(size, layers, "parity-open", "r2 B2"),
    withLayers(size, layers, "parity-rock", "U2 l U2 r' U2 r U2"),
    withLayers(size, layers, "parity-front", "F2 r F2 l'"),
    withLayers(size, layers, "parity-close", "B2 r2"),
  ];
  return { id: "flip-parity", chunks };
}

/** Exchanges the top-front and top-back edges of an even cube, and changes nothing else. */
export function swapParity(size: number): Algorithm {
  const half = halfOf(size);
  const wide = formatMoves(size, [layerMove(size, "U", 1, half.last, 2)]);
  const chunks = [
    withLayers(size, half, "swap-edges", "r2 U2 r2"),
    { id: "swap-mend", moves: `${wide} ${withLayers(size, half, "", "r2 u2").moves}` },
  ];
  return { id: "swap-parity", chunks };
}
