import { FACES, type Face } from "../face";
import type { Turns } from "../move";
import { type State, sizeOf } from "../state";
import { diagnose, wrongCounts } from "./diagnose";
import { countPresent, schemeOf } from "./scheme";
import { anatomyOf, orbitsOf, stickerSetsOf, turnCell } from "./slots";

export type Slip =
  | { readonly slip: "wrong-sticker"; readonly from: Face; readonly to: Face }
  | { readonly slip: "swapped-stickers" }
  /** On a big cube: one among each of several kinds of piece. */
  | { readonly slip: "wrong-stickers" }
  /** `turns` clockwise quarter turns put the face right. */
  | { readonly slip: "rotated-face"; readonly face: Face; readonly turns: Turns }
  | { readonly slip: "exchanged-faces"; readonly faces: readonly [Face, Face] };

/** Of two guesses of one kind, that with less `doubt` comes first. */
export type Guess = Slip & { readonly state: State; readonly doubt?: number };

export const MOST_REPAIRS = 5;

function repainted(state: State, start: number, letters: string): State {
  return state.slice(0, start) + letters + state.slice(start + letters.length);
}

function swapped(state: State, a: number, b: number, length: number): State {
  return repainted(repainted(state, a, state.slice(b, b + length)), b, state.slice(a, a + length));
}

export function* wrongStickers(state: State): Generator<Guess> {
  const [scarce, surplus] = wrongCounts(state).sort((a, b) => a.found - b.found);
  if (!surplus) return;
  const [from, to] = [surplus.colour, scarce.colour];
  for (let sticker = 0; sticker < state.length; sticker++) {
    if (state[sticker] === from)
      yield { slip: "wrong-sticker", from, to, state: repainted(state, sticker, to) };
  }
}

export function* rotatedFaces(state: State): Generator<Guess> {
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

export function* exchangedFaces(state: State): Generator<Guess> {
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

/** The sets of stickers whose colours do not add up, each with the stickers that it has too many of. */
function unbalancedSets(state: State): { set: readonly number[]; surplus: number[]; scarce: Face[] }[] {
  return stickerSetsOf(anatomyOf(sizeOf(state))).flatMap((set) => {
    const counts = wrongCounts(set.map((sticker) => state[sticker]).join(""));
    const scarce = counts
      .filter(({ found }) => found < set.length / FACES.length)
      .map(({ colour }) => colour);
    const isSurplus = (sticker: number): boolean =>
      counts.some(({ colour }) => colour === state[sticker] && !scarce.includes(colour));
    return counts.length > 0 ? [{ set, surplus: set.filter(isSurplus), scarce }] : [];
  });
}

/** A swap between two sets of stickers upsets the colours of both, and a swap within one upsets none. */
function swappablePairs(state: State): (readonly [number, number])[] {
  const unbalanced = unbalancedSets(state).map(({ surplus }) => surplus);
  const across = (some: readonly number[], others: readonly number[]): (readonly [number, number])[] =>
    some.flatMap((a) => others.filter((b) => a < b && state[a] !== state[b]).map((b) => [a, b] as const));
  if (unbalanced.length === 2)
    return [...across(unbalanced[0], unbalanced[1]), ...across(unbalanced[1], unbalanced[0])];
  if (unbalanced.length > 0) return [];
  const anatomy = anatomyOf(sizeOf(state));
  return stickerSetsOf({ ...anatomy, movableCentres: [] }).flatMap((set) => across(set, set));
}

export function* swappedStickers(state: State): Generator<Guess> {
  const size = sizeOf(state);
  const { fixedCentres, corners, wings } = anatomyOf(size);
  const deciding = size % 2 === 1 ? fixedCentres : corners.slots.flatMap(({ stickers }) => stickers);
  const onWings = new Set(wings.flatMap(({ slots }) => slots.flatMap(({ stickers }) => stickers)));
  const faults = diagnose(state);
  const suspects = faults.flatMap((fault) => ("pieces" in fault ? fault.stickers : []));
  const impossible = faults.flatMap((fault) => (fault.fault === "no-such-piece" ? fault.pieces : []));
  // While the colour scheme stays, a swap must touch every piece that cannot exist.
  const couldMend = ([a, b]: readonly [number, number]): boolean =>
    deciding.includes(a) ||
    deciding.includes(b) ||
    impossible.every(({ stickers }) => stickers.includes(a) || stickers.includes(b));
  // Wings may lie in any order, so only a false or repeated one needs mending.
  const isIdle = (pair: readonly number[]): boolean =>
    pair.every((at) => onWings.has(at) && !suspects.includes(at));
  // A big cube's centres leave many swaps to choose from, and a hand slips between neighbours.
  const apart = ([a, b]: readonly [number, number]): number =>
    Number(size > 3 && b - a !== 1 && b - a !== size);
  const pairs = swappablePairs(state).filter((pair) => couldMend(pair) && !isIdle(pair));
  for (const [a, b] of pairs.sort((p, q) => apart(p) - apart(q) || p[0] - q[0] || p[1] - q[1]))
    yield { slip: "swapped-stickers", state: swapped(state, a, b, 1), doubt: apart([a, b]) };
}

/** With hundreds of stickers two slips are common. In different kinds of piece, each can be found by itself. */
export function* severalWrongStickers(state: State): Generator<Guess> {
  const orbits = orbitsOf(anatomyOf(sizeOf(state)));
  const scheme = schemeOf(state);
  const present = (guess: State): number =>
    orbits.reduce((sum, orbit) => sum + countPresent(guess, scheme, orbit), 0);
  let guesses = [state];
  for (const { surplus, scarce } of unbalancedSets(state)) {
    const ranked = guesses
      .flatMap((guess) => surplus.map((sticker) => repainted(guess, sticker, scarce[0])))
      .map((guess) => ({ guess, pieces: present(guess), matches: tidiness(guess) }))
      .sort((a, b) => b.pieces - a.pieces || b.matches - a.matches);
    guesses = ranked.slice(0, MOST_REPAIRS).map(({ guess }) => guess);
  }
  for (const guess of guesses) yield { slip: "wrong-stickers", state: guess };
}

/** How many neighbouring stickers match: of two like repairs, the one nearer to solved is likelier. */
export function tidiness(state: State): number {
  const size = sizeOf(state);
  let matches = 0;
  for (let sticker = 0; sticker < state.length; sticker++) {
    if (sticker % size > 0 && state[sticker] === state[sticker - 1]) matches++;
    if (sticker % (size * size) >= size && state[sticker] === state[sticker - size]) matches++;
  }
  return matches;
}
