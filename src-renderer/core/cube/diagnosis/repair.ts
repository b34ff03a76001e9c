import { type State, sizeOf } from "../state";
import { isSolvable, wrongCounts } from "./diagnose";
import {
  exchangedFaces,
  type Guess,
  MOST_REPAIRS,
  rotatedFaces,
  type Slip,
  severalWrongStickers,
  swappedStickers,
  tidiness,
  wrongStickers,
} from "./slips";

/** A solvable cube one slip away, and the stickers in which it differs. */
export type Repair = Slip & { readonly state: State; readonly stickers: readonly number[] };

function solvableAmong(guesses: Iterable<Guess>): Guess[] {
  return [...guesses]
    .filter((guess) => isSolvable(guess.state))
    .sort((a, b) => (a.doubt ?? 0) - (b.doubt ?? 0) || tidiness(b.state) - tidiness(a.state));
}

/** The likeliest slips behind an impossible cube, each undone. */
export function repairsFor(state: State): Repair[] {
  if (isSolvable(state)) return [];
  // Only a wrong sticker changes the counts. The fewer ways there are to make a slip, the less
  // likely it is to fit by chance, so whole faces come before single stickers.
  const kinds =
    wrongCounts(state).length > 0 ? [wrongStickers] : [rotatedFaces, exchangedFaces, swappedStickers];
  const single = kinds.flatMap((guesses) => solvableAmong(guesses(state)));
  const found = single.length > 0 || sizeOf(state) <= 3 ? single : solvableAmong(severalWrongStickers(state));
  return found
    .filter((guess, index, all) => all.findIndex((other) => other.state === guess.state) === index)
    .slice(0, MOST_REPAIRS)
    .map(({ doubt: _, ...guess }) => ({
      ...guess,
      stickers: [...state].flatMap((letter, sticker) => (guess.state[sticker] === letter ? [] : sticker)),
    }));
}
