import { FACES, type Face } from "../face";
import type { Turns } from "../move";
import { type State, sizeOf } from "../state";
import { diagnose, isSolvable, wrongCounts } from "./diagnose";
import { anatomyOf, turnCell } from "./slots";

type Slip =
  | { readonly slip: "wrong-sticker"; readonly from: Face; readonly to: Face }
  | { readonly slip: "swapped-stickers" }
  /** `turns` clockwise quarter turns put the face right. */
  | { readonly slip: "rotated-face"; readonly face: Face; readonly turns: Turns }
  | { readonly slip: "exchanged-faces"; readonly faces: readonly [Face, Face] };

/** A solvable cube one slip away, and the stickers in which it differs. */
export type Repair = Slip & { readonly state: State; readonly stickers: readonly number[] };

type Guess = Slip & { readonly state: State };

const MOST_REPAIRS = 5;

function repainted(state: State, start: number, letters: string): State {
  return state.slice(0, start) + letters + state.slice(start + letters.length);
}

function swapped(state: State, a: number, b: number, length: number): State {
  return repainted(repainted(state, a, state.slice(b, b + length)), b, state.slice(a, a + length));
}

function* wrongStickers(state: State): Generator<Guess> {
  const [scarce, surplus] = wrongCounts(state).sort((a, b) => a.found - b.found);
  if (!surplus) return;
  const [from, to] = [surplus.colour, scarce.colour];
  for (let sticker = 0; sticker < state.length; sticker++) {
    if (state[sticker] === from)
      yield { slip: "wrong-sticker", from, to, state: repainted(state, sticker, to) };
  }
}

function* rotatedFaces(state: State): Generator<Guess> {
  const size = sizeOf(state);
  for (const [index, face] of FACES.entries()) {
    const start = index * size * size;
    let cells = [...state.slice(start, start + size * size)];
    for (const turns of [1, 2, 3] as const) {
      const turned = [...cells];
      for (const [cell, letter] of cells.entries()) turned[turnCell(size, cell)] = letter;
      cells = turned;
      yield { slip: "rotated-face", face, turns, state: repainted(state, start, cells.join("")) };
    }
  }
}

function* exchangedFaces(state: State): Generator<Guess> {
  const area = state.length / FACES.length;
  for (let a = 0; a < FACES.length; a++) {
    for (let b = a + 1; b < FACES.length; b++) {
      yield {
        slip: "exchanged-faces",
        faces: [FACES[a], FACES[b]],
        state: swapped(state, a * area, b * area, area),
      };
    }
  }
}

function* swappedStickers(state: State): Generator<Guess> {
  // While the centres stay, a swap must touch every piece that cannot exist.
  const { fixedCentres } = anatomyOf(sizeOf(state));
  const impossible = diagnose(state).flatMap((fault) =>
    fault.fault === "no-such-piece" ? fault.pieces : [],
  );
  const couldMend = (a: number, b: number): boolean =>
    fixedCentres.length === 0 ||
    fixedCentres.includes(a) ||
    fixedCentres.includes(b) ||
    impossible.every(({ stickers }) => stickers.includes(a) || stickers.includes(b));
  for (let a = 0; a < state.length; a++) {
    for (let b = a + 1; b < state.length; b++) {
      if (state[a] !== state[b] && couldMend(a, b))
        yield { slip: "swapped-stickers", state: swapped(state, a, b, 1) };
    }
  }
}

/** How many neighbouring stickers match: of two like repairs, the one nearer to solved is likelier. */
function tidiness(state: State): number {
  const size = sizeOf(state);
  let matches = 0;
  for (let sticker = 0; sticker < state.length; sticker++) {
    if (sticker % size > 0 && state[sticker] === state[sticker - 1]) matches++;
    if (sticker % (size * size) >= size && state[sticker] === state[sticker - size]) matches++;
  }
  return matches;
}

/** The likeliest slips behind an impossible 2×2 or 3×3, each undone. */
export function repairsFor(state: State): Repair[] {
  if (sizeOf(state) > 3 || isSolvable(state)) return [];
  // Only a wrong sticker changes the counts. The fewer ways there are to make a slip, the less
  // likely it is to fit by chance, so whole faces come before single stickers.
  const kinds =
    wrongCounts(state).length > 0 ? [wrongStickers] : [rotatedFaces, exchangedFaces, swappedStickers];
  return kinds
    .flatMap((guesses) =>
      [...guesses(state)]
        .filter((guess) => isSolvable(guess.state))
        .sort((a, b) => tidiness(b.state) - tidiness(a.state)),
    )
    .filter((guess, index, all) => all.findIndex((other) => other.state === guess.state) === index)
    .slice(0, MOST_REPAIRS)
    .map((guess) => ({
      ...guess,
      stickers: [...state].flatMap((letter, sticker) => (guess.state[sticker] === letter ? [] : sticker)),
    }));
}
