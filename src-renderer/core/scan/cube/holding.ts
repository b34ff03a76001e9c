import type { Colour, Palette } from "../../cube/colour";
import { FACES, type Face, mapFaces, OPPOSITE } from "../../cube/face";
import { type Hold, invertHold, regrips } from "../../cube/hold";
import { renameLetters } from "../../cube/letters";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { cheapest, range } from "../numbers";
import { STANDARD_COLOURS } from "./names";

export interface Holding {
  readonly hold: Hold;
  /** For each facelet, the facelet that comes to lie there. */
  readonly from: readonly number[];
}

export function holdsOf(size: number): Holding[] {
  const markers = String.fromCharCode(...range(6 * size * size));
  return regrips(size).map(({ hold, rotations }) => ({
    hold,
    from: Array.from(applyMoves(markers, rotations), (marker) => marker.charCodeAt(0)),
  }));
}

/** The hold that puts most colours where they usually are: white on top above all, then green in front. */
export function usualHold(palette: Palette): Hold {
  const fit = (hold: Hold, face: Face): number =>
    Number(palette[hold[face]] === STANDARD_COLOURS[FACES.indexOf(face)]);
  return cheapest(regrips(3), ({ hold }) => -4 * fit(hold, "U") - 2 * fit(hold, "F") - fit(hold, "R")).hold;
}

/** Whether the colours lie as in `colours` (U R F D L B), held in some way. */
export function hasScheme(palette: Palette, colours: readonly Colour[]): boolean {
  return regrips(3).some(({ hold }) => FACES.every((face, index) => palette[hold[face]] === colours[index]));
}

export function mirrorOf(palette: Palette): Palette {
  return mapFaces((face) => palette[face === "R" || face === "L" ? OPPOSITE[face] : face]);
}

/** Names every letter after the face that its colour takes in this hold. */
export function reletter(state: State, hold: Hold): State {
  return renameLetters(state, invertHold(hold));
}

/** Where two cubes differ, once the second is held so as to be most like the first. Letters mean the same colours. */
export function differences(state: State, other: State): number[] {
  const all = holdsOf(sizeOf(state)).map(({ from }) =>
    range(state.length).filter((facelet) => state[facelet] !== other[from[facelet]]),
  );
  return cheapest(all, ({ length }) => length);
}
