import { moveThrough } from "../core/cube/hold";
import type { Move } from "../core/cube/move";
import { readPasted } from "../core/cube/reading/pasted";
import type { StateReading } from "../core/cube/reading/state";
import { describeFault } from "../shared/i18n/faults";
import { playText } from "../shared/i18n/play";
import { describeMoveError, describeOrder } from "../shared/i18n/reading";
import { sentences, type Text } from "../shared/i18n/text";
import { MOST_MOVES } from "../shared/saved-game";
import { hold } from "./camera";
import { enterMode } from "./change-mode";
import { openEditor } from "./editor";
import { PLAY } from "./mode";
import { beginFromState } from "./new-games";
import { inform } from "./notices";
import { turn } from "./session";
import { settings } from "./settings";
import { game, playing, size } from "./state";

/** Why a text was not taken, and which stretch of it is to blame. */
export interface Refusal {
  readonly message: Text;
  readonly offset?: number;
  readonly length?: number;
}

function takeState(reading: StateReading): Refusal | undefined {
  const cube = reading.ok ? reading : reading.draft;
  if (cube && reading.faults.length === 0) beginFromState(cube.state, cube.palette);
  else if (cube && cube.size <= 3)
    openEditor({ stickers: cube.state, palette: cube.palette, faults: reading.ok ? [] : reading.faults });
  else return { message: sentences(...reading.faults.map((fault) => describeFault(fault, cube?.palette))) };
  if (reading.ok && reading.order !== "URFDLB") inform(describeOrder(reading.order));
  return undefined;
}

function takeMoves(moves: readonly Move[]): Refusal | undefined {
  if (game.peek().cursor + moves.length > MOST_MOVES) return { message: playText.gameTooLong(MOST_MOVES) };
  const held = hold.peek();
  if (!playing.peek()) enterMode(PLAY);
  turn(
    moves.map((move) => moveThrough(size.peek(), held, move)),
    performance.now(),
    { typed: true },
  );
  return undefined;
}

/** Plays typed or pasted moves, or starts from a typed or pasted cube. A refused text changes nothing. */
export function takeText(text: string): Refusal | undefined {
  const pasted = readPasted(text, size.peek(), settings.notation.peek());
  switch (pasted.kind) {
    case "empty":
      return { message: playText.nothingToPaste };
    case "bad-moves":
      return { ...pasted.error, message: describeMoveError(pasted.error, text) };
    case "moves":
      return takeMoves(pasted.moves);
    case "state":
      return takeState(pasted.reading);
  }
}
