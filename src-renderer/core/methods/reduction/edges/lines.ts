import { AXIS_OF, FACES, type Face } from "../../../cube/face";
import { edgeFacelets } from "../../../cube/geometry";
import type { State } from "../../../cube/state";
import type { Layers } from "../algorithms";

/**
 * An edge's place and the end from which it is read, as an index into SIDES. Front-right is read from the top
 * down, with the front sticker first; right-front is the same edge from the bottom up.
 */
export type Side = number;

export const SIDES: readonly (readonly [Face, Face])[] = FACES.flatMap((first) =>
  FACES.filter((second) => AXIS_OF[second] !== AXIS_OF[first]).map((second) => [first, second] as const),
);

export function sideOf(first: string, second: string): Side {
  return SIDES.findIndex((faces) => faces[0] === first && faces[1] === second);
}

/** The same edge from its other end. */
export const REVERSED: readonly Side[] = SIDES.map(([first, second]) => sideOf(second, first));

/** The pieces along a side, each as the side that its two colours name. */
export type Line = readonly Side[];

/** For each piece along a side, its two facelets. */
export function faceletsAlong(size: number, side: Side): number[][] {
  return Array.from({ length: size - 2 }, (_, index) => edgeFacelets(size, SIDES[side], index + 1));
}

const faceletsBySize: number[][][][] = [];

export function linesOf(size: number, state: State): Line[] {
  faceletsBySize[size] ??= SIDES.map((_, side) => faceletsAlong(size, side));
  return faceletsBySize[size].map((pieces) => pieces.map(([a, b]) => sideOf(state[a], state[b])));
}

export function reversed(line: Line): Line {
  return line.map((piece) => REVERSED[piece]).reverse();
}

export function countOf(line: Line, piece: Side): number {
  let count = 0;
  for (const other of line) if (other === piece) count++;
  return count;
}

export function isPaired(line: Line): boolean {
  return countOf(line, line[0]) === line.length;
}

/** A piece that lies in its own edge the wrong way round must come out first, so it counts against it. */
export function meritOf(line: Line, leader = leaderOf(line)): number {
  return countOf(line, leader) - countOf(line, REVERSED[leader]) / 2;
}

/** The piece that the others must match: the middle one, or without one the commonest. */
export function leaderOf(line: Line): Side {
  if (line.length % 2 === 1) return line[(line.length - 1) / 2];
  return line.reduce((best, piece) => (meritOf(line, piece) > meritOf(line, best) ? piece : best));
}

export function unpairedSides(lines: readonly Line[]): Side[] {
  return lines.flatMap((line, side) => (isPaired(line) ? [] : side));
}

export function areApart(a: Side, b: Side): boolean {
  return a !== b && a !== REVERSED[b];
}

export function isIn({ first, last }: Layers, line: Line, index: number): boolean {
  const depth = line.length + 1 - index;
  return depth >= first && depth <= last;
}

/** An upright edge with another's pieces in these lower layers. */
export function taking(line: Line, from: Line, layers: Layers): Line {
  return line.map((piece, index) => (isIn(layers, line, index) ? from[index] : piece));
}
