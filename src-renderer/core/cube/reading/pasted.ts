import { wrongCounts } from "../diagnosis/diagnose";
import type { Notation } from "../original-names";
import type { Size } from "../state";
import type { Dialect } from "./dialect";
import type { MoveError } from "./move-error";
import { plainText, withoutComments } from "./plain-text";
import { readScriptOfAnySize, type Script } from "./script";
import { type Draft, draftOf, readState, type StateReading } from "./state";
import { stickerRows } from "./sticker-rows";

export type Pasted =
  | { readonly kind: "state"; readonly reading: StateReading }
  | { readonly kind: "moves"; readonly script: Script }
  | { readonly kind: "bad-moves"; readonly error: MoveError; readonly source: string }
  | { readonly kind: "empty" };

/** Primes, half turns and repetitions: what only moves have. */
function countTurnMarks(text: string): number {
  const unquoted = withoutComments(plainText(text)).replace(/(?<![\w'])'\w+'/g, "");
  return unquoted.match(/[urfdlbmesxyzw]['23]|[urfdlb]i\b|\) ?[\d*x']/gi)?.length ?? 0;
}

/** Whether a text that might be moves is rather a cube with a slip in it. */
function resemblesCube(text: string, { size, state }: Draft, notation: Notation): boolean {
  const words = stickerRows(text).rows.flatMap((row) => row.words);
  const symbols = words.flat();
  // A cube has its colours in equal numbers and often side by side; a list of moves has neither.
  const imbalance = wrongCounts(state).reduce((sum, { found }) => sum + Math.abs(found - size * size), 0);
  const repeats = symbols.filter((symbol, index) => symbol === symbols[index - 1]).length;
  // The original's names are pairs of letters.
  const longestMove = notation === "original" ? 2 : 1;
  const isSpaced = words.every((word) => word.length <= longestMove);
  if (isSpaced) return imbalance <= (size === 2 ? 1 : 3) && repeats > 0;
  return size === 2 ? imbalance <= 4 && repeats > 0 : imbalance <= 4 || repeats > 0;
}

/** Decides whether a text is a cube or moves, and reads it. */
export function readPasted(
  text: string,
  size: Size,
  notation: Notation = "standard",
  dialect: Partial<Dialect> = {},
): Pasted {
  const moves = readScriptOfAnySize(text, { size, notation, dialect });
  if (moves.ok && moves.script.link) return { kind: "moves", script: moves.script };
  const reading = readState(text);
  const draft = draftOf(reading);
  if (draft) {
    const marks = countTurnMarks(text);
    const isSolvable = reading.faults.length === 0;
    const inFaceLetters = !draft.palette && !draft.labels;
    // A text that is not moves may have a title, with an apostrophe or two in it.
    const couldBeCube = moves.ok ? marks === 0 : isSolvable || marks < 3;
    const couldBeMoves = !isSolvable && (moves.ok || inFaceLetters);
    if (couldBeCube && (!couldBeMoves || resemblesCube(text, draft, notation)))
      return { kind: "state", reading };
  }
  if (!moves.ok) return { kind: "bad-moves", error: moves.error, source: moves.source };
  return moves.script.moves.length > 0 ? { kind: "moves", script: moves.script } : { kind: "empty" };
}
