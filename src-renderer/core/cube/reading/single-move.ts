import type { Face } from "../face";
import { layerMove, type Move } from "../move";
import { isOriginalName, type Notation, originalMoves } from "../original-names";
import type { Dialect, Doubt } from "./dialect";
import type { Scanner } from "./scanner";

const ORIGINAL_NAME = /(?:X?C[LRUDCA]|[UDLRFBM][LRUDCA]|x?c[lrudca]|[udlrfbm][lrudca])(?![wW])/y;
const LAYERS = /(?:(\d+)(?:-(\d+))?)?([URFDLBurfdlb])([wWv]?)/y;
/** Older big-cube sheets write Rw as (Rr) or Rr, and its inverse also as (R'r'). */
const FACE_WITH_SLICE = /\(([urfdlb])(2?'?) ?(\1)\2\)|(?<![^\s(,[])([urfdlb])()(\4)(?=2?'?(?:[\s),\]]|$))/iy;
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

/** A text being read, and how. */
export interface MoveSource {
  readonly scanner: Scanner;
  readonly size: number;
  readonly notation: Notation;
  readonly dialect: Dialect;
  /** Those met so far. */
  readonly doubts: Set<Doubt>;
}

type Layers = readonly [face: Face, first: number, last: number];

function faceLayers(
  { size, dialect, doubts }: MoveSource,
  [, from, to, letter, suffix]: RegExpExecArray,
): Layers {
  const face = letter.toUpperCase() as Face;
  if (suffix === "v") return [face, 1, size];
  if (to) return [face, Number(from), Number(to)];
  if (suffix) return [face, 1, Number(from ?? 2)];
  if (letter === face) return [face, Number(from ?? 1), Number(from ?? 1)];
  if (size > 3 && !from) doubts.add("lowercase");
  const depth = Number(from ?? 2);
  return [face, dialect.lowercase === "slice" ? depth : 1, depth];
}

function sliceLayers({ size, dialect, doubts }: MoveSource, letter: string): Layers {
  const face = FOLLOWS[letter.toUpperCase()];
  const hasTwoReadings = letter in FOLLOWS && size > 3 && size % 2 === 1;
  if (hasTwoReadings) doubts.add("middle");
  const first = hasTwoReadings && dialect.middle === "one" ? (size + 1) / 2 : 2;
  return [face, first, size + 1 - first];
}

function readFaceWithSlice({ scanner, size }: MoveSource): Move[] | undefined {
  const match = size > 3 ? scanner.peek(FACE_WITH_SLICE) : null;
  const [first, amount, second] = match?.slice(1).filter((group) => group !== undefined) ?? [];
  if (first === second) return undefined;
  scanner.take(FACE_WITH_SLICE);
  return [layerMove(size, first.toUpperCase() as Face, 1, 2, amount.includes("2") ? 2 : amount ? -1 : 1)];
}

/** One clockwise quarter turn of the layers named ahead. */
function readLayers(source: MoveSource): readonly Move[] | undefined {
  const { scanner, size, notation } = source;
  const start = scanner.offset;
  const noSuchLayer = (): never => scanner.refuse({ kind: "no-such-layer", size }, start);
  const block = ([face, first, last]: Layers): Move[] =>
    first >= 1 && first <= last && last <= size ? [layerMove(size, face, first, last, 1)] : noSuchLayer();

  const name = notation === "original" && scanner.peek(ORIGINAL_NAME)?.[0].toUpperCase();
  if (name && isOriginalName(name)) {
    scanner.take(ORIGINAL_NAME);
    return originalMoves(size, name) ?? noSuchLayer();
  }
  const wide = readFaceWithSlice(source);
  if (wide) return wide;
  const layers = scanner.take(LAYERS);
  if (layers) return block(faceLayers(source, layers));
  const slice = scanner.take(SLICE);
  if (slice) return block(sliceLayers(source, slice[0]));
  const rotation = scanner.take(ROTATION);
  return rotation ? block([FOLLOWS[rotation[0].toUpperCase()], 1, size]) : undefined;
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
export function readSingleMove(source: MoveSource): Move[] | undefined {
  const { scanner, size } = source;
  const start = scanner.offset;
  const bracketed = scanner.take(BRACKETED_ROTATION);
  if (bracketed) {
    const [, letter, half, prime] = bracketed;
    return [layerMove(size, letter.toUpperCase() as Face, 1, size, half ? 2 : prime ? -1 : 1)];
  }
  const layers = readLayers(source);
  return layers && turned(layers, size, readTurns(scanner, size, start));
}
