import type { Face } from "../cube/face";
import { faceletsOf } from "../cube/geometry";
import { regrips } from "../cube/hold";
import { renameLetters } from "../cube/letters";
import { type State, sizeOf } from "../cube/state";

/**
 * Pictures and lessons are lettered with U as the first colour. This gives them another, and the side
 * colours that make them most `like` a cube.
 */
export function relettered(state: State, firstColour: Face, like = ""): State {
  const likeness = (other: State): number =>
    [...other].filter((letter, index) => letter === like[index]).length;
  return regrips(3)
    .filter(({ hold }) => hold.U === firstColour)
    .map(({ hold }) => renameLetters(state, hold))
    .reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
}

/** For each facelet, the sorted letters of the piece that carries it. */
function pieceNames(state: State): string[] {
  const cubies = faceletsOf(sizeOf(state)).map(({ cubie }) => cubie.join());
  const letters = new Map<string, string[]>();
  for (const [index, cubie] of cubies.entries())
    letters.set(cubie, [...(letters.get(cubie) ?? []), state[index]]);
  return cubies.map((cubie) => (letters.get(cubie) ?? []).toSorted().join(""));
}

/** The facelets of the pieces that a goal's picture leaves blank, wherever they are now. Holds go by the fixed centres, so those always matter. */
export function faceletsBesideThePoint(state: State, goal: State): number[] {
  // A piece that is drawn in part stands for every piece of its kind with those colours.
  const drawn = [...new Set(pieceNames(goal))].filter((name) => /[^?]/.test(name));
  const matters = (name: string): boolean =>
    drawn.some(
      (each) => each.length === name.length && [...each].every((letter) => `?${name}`.includes(letter)),
    );
  const facelets = faceletsOf(sizeOf(state));
  const isFixed = (index: number): boolean => facelets[index].cubie.filter(Boolean).length === 1;
  return pieceNames(state).flatMap((name, index) => (matters(name) || isFixed(index) ? [] : index));
}
