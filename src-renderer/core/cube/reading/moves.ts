import type { Move } from "../move";
import type { Notation } from "../original-names";
import { type Annotated, separateAnnotations } from "./annotations";
import { type Dialect, type Doubt, USUAL_DIALECT } from "./dialect";
import { MOVE_LIMITS, type MoveError, Refusal } from "./move-error";
import { MoveParser, type Stop } from "./move-parser";
import { expand } from "./move-tree";
import { Scanner } from "./scanner";

export { MOVE_LIMITS, type MoveError };

export interface ReadMoves extends Omit<Annotated, "bare"> {
  readonly moves: Move[];
  readonly doubts: readonly Doubt[];
  readonly stops: readonly Stop[];
}

export type MoveReading =
  ({ readonly ok: true } & ReadMoves) | { readonly ok: false; readonly error: MoveError };

/** On a big cube R₂ is a half turn on some sheets, and the second layer or two layers on others. */
function refuseSubscripts(text: string, bare: string, scanner: Scanner): void {
  for (const { index } of text.matchAll(/[₀-₉]/g)) {
    if (bare[index] !== " ")
      scanner.refuse({ kind: "ambiguous-subscript" }, Math.max(0, index - 1), index + 1);
  }
}

/** Reads moves as people write them. Text with any nonsense in it is refused whole. */
export function readMoves(
  text: string,
  size: number,
  notation: Notation = "standard",
  dialect: Dialect = USUAL_DIALECT,
): MoveReading {
  const limit = MOVE_LIMITS.characters;
  if (text.length > limit) {
    return { ok: false, error: { kind: "too-long", limit, offset: limit, length: text.length - limit } };
  }
  try {
    const { bare, ...annotations } = separateAnnotations(text, size);
    const scanner = new Scanner(bare);
    if (size > 3) refuseSubscripts(text, bare, scanner);
    const doubts = new Set<Doubt>();
    const parser = new MoveParser({ scanner, size, notation, dialect, doubts });
    const moves = expand(parser.whole());
    return { ok: true, moves, doubts: [...doubts], stops: parser.stops, ...annotations };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ok: false, error: thrown.error };
    throw thrown;
  }
}

export function stopsBefore({ stops }: Pick<ReadMoves, "stops">, offset: number): number {
  let low = 0;
  let high = stops.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (stops[middle].offset <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of a text's moves come before an offset. */
export function movesBefore(read: Pick<ReadMoves, "stops">, offset: number): number {
  return read.stops[stopsBefore(read, offset) - 1]?.count ?? 0;
}
