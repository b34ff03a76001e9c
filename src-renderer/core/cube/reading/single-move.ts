import type { Face } from "../face";
import { layerMove, type Move } from "../move";
import { isOriginalName, type Notation, originalMoves } from "../original-names";
import type { Scanner } from "./scanner";

const ORIGINAL_NAME = /(?:X?C[LRUDCA]|[UDLRFBM][LRUDCA]|x?c[lrudca]|[udlrfbm][lrudca])(?![wW])/y;
const LAYERS = /(?:(\d+)(?:-(\d+))?)?([URFDLBurfdlb])([wW]?)/y;
/** A small m, e or s counts only by itself: "blue" and "red" are words. */
const SLICE = /[MES]|(?<![a-zA-Z])[mes](?![a-hj-zA-Z])/y;
const ROTATION = /[xyzXYZ]/y;
/** The rotations of older competition rules: [r] is x. */
const BRACKETED_ROTATION = /\[([urfdlb])(2?)('?)\]/y;
export const PRIME = /'|i|\^?-1(?!\d)/y;
const AMOUNT = /\^?(\d+)/y;
const FACE_LETTER = /[URFDLBurfdlb]/y;

const FOLLOWS: Readonly<Record<string, Face>> = { M: "L", E: "D", S: "F", X: "R", Y: "U", Z: "F" };

function turned(moves: readonly Move[], size: number, times: number): Move[] {
  if (times % 4 === 0) return [];
  return moves.map(({ face, first, last, turns }) => layerMove(size, face, first, last, turns * times));
}

/** One clockwise quarter turn of the layers named ahead. */
function readLayers(scanner: Scanner, size: number, notation: Notation): readonly Move[] | undefined {
  const start = scanner.offset;
  const noSuchLayer = (): never => scanner.refuse({ kind: "no-such-layer", size }, start);
  const block = (face: Face, first: number, last: number): Move[] =>
    first >= 1 && first <= last && last <= size ? [layerMove(size, face, first, last, 1)] : noSuchLayer();

  const name = notation === "original" && scanner.peek(ORIGINAL_NAME)?.[0].toUpperCase();
  if (name && isOriginalName(name)) {
    scanner.take(ORIGINAL_NAME);
    return originalMoves(size, name) ?? noSuchLayer();
  }
  const layers = scanner.take(LAYERS);
  if (layers) {
    const [, from, to, letter, w] = layers;
    const face = letter.toUpperCase() as Face;
    if (to) return block(face, Number(from), Number(to));
    const isWide = w !== "" || letter !== face;
    return isWide ? block(face, 1, Number(from ?? 2)) : block(face, Number(from ?? 1), Number(from ?? 1));
  }
  const slice = scanner.take(SLICE);
  if (slice) return block(FOLLOWS[slice[0].toUpperCase()], 2, size - 1);
  const rotation = scanner.take(ROTATION);
  return rotation ? block(FOLLOWS[rotation[0].toUpperCase()], 1, size) : undefined;
}

/** Signed quarter turns, from `2`, `'`, `2'`, `'2` or nothing. */
function readTurns(scanner: Scanner, size: number, moveStart: number): number {
  const primeFirst = scanner.take(PRIME);
  const digits = scanner.take(AMOUNT)?.[1];
  if (digits && size > 3 && scanner.peek(FACE_LETTER)) {
    // On a big cube the number in R'2U or R3Uw could as well be the next move's layer.
    const couldBeLayer = primeFirst || Number(digits) > 2;
    if (couldBeLayer) scanner.refuse({ kind: "ambiguous-number" }, moveStart, scanner.offset + 1);
  }
  if (digits && digits.length > 1) scanner.refuse({ kind: "bad-amount" }, moveStart);
  const prime = primeFirst ?? scanner.take(PRIME);
  return Number(digits ?? 1) * (prime ? -1 : 1);
}

/** The move ahead, if there is one. `R4` gives no moves, and the original's `XCL` two. */
export function readSingleMove(scanner: Scanner, size: number, notation: Notation): Move[] | undefined {
  const start = scanner.offset;
  const bracketed = scanner.take(BRACKETED_ROTATION);
  if (bracketed) {
    const [, letter, half, prime] = bracketed;
    return [layerMove(size, letter.toUpperCase() as Face, 1, size, half ? 2 : prime ? -1 : 1)];
  }
  const layers = readLayers(scanner, size, notation);
  return layers && turned(layers, size, readTurns(scanner, size, start));
}
