import { relativeToCentres } from "../../cube/cubies";
import { relabel } from "../../cube/letters";
import type { Move } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, sizeOf } from "../../cube/state";

/** A cube as a phase is to see it. The phases speak only of faces and letters, so each view is a fresh chance. */
export interface View {
  readonly state: State;
  /** How the whole cube was turned for it. */
  readonly rotations: readonly Move[];
}

export type Viewer = (state: State) => View[];

/** A rotation, and the faces that it brings to U R F D L B. */
const TURNED = { "": "URFDLB", x: "FRDBLU", y: "UBRDFL", z: "LUFRDB" } as const;
type Rotation = keyof typeof TURNED;

/** Turns the cube and renames its colours to match, so that what was at home still is. */
export function turning(...names: Rotation[]): Viewer {
  return (state) =>
    names.map((name) => {
      const rotations = algorithm(name, sizeOf(state));
      return { state: name ? relabel(applyMoves(state, rotations), TURNED[name]) : state, rotations };
    });
}

/** Renames the colours alone: a cube with no fixed centres may gather any colour on any face. */
export function recolouring(...names: Rotation[]): Viewer {
  return (state) =>
    names.map((name) => ({ state: name ? relabel(state, TURNED[name]) : state, rotations: [] }));
}

export const byCentres: Viewer = (state) => [{ state: relativeToCentres(state), rotations: [] }];

/** Each of the second's views of each of the first's. */
export function both(first: Viewer, second: Viewer): Viewer {
  return (state) =>
    first(state).flatMap((outer) =>
      second(outer.state).map((inner) => ({ ...inner, rotations: [...outer.rotations, ...inner.rotations] })),
    );
}
