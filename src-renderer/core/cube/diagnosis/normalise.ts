import type { Palette } from "../colour";
import { FACES, type Face, mapFaces } from "../face";
import { relabel } from "../letters";
import type { State } from "../state";
import { schemeOf } from "./scheme";

/**
 * The same solvable cube, lettered so that U lies opposite D and U R F run clockwise, as the solvers
 * expect. Fixed centres get the letters of their faces. The palette keeps every sticker's colour.
 */
export function normalise(state: State, palette: Palette): { state: State; palette: Palette } {
  const scheme = schemeOf(state);
  return {
    state: relabel(state, scheme),
    palette: mapFaces((face) => palette[scheme[FACES.indexOf(face)] as Face]),
  };
}
