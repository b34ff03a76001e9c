import { FACES } from "../../cube/face";
import { faceletAt } from "../../cube/geometry";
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

/** Gives each of the six `letters` the name of the face in its place in U R F D L B. */
function renamed(state: State, letters: string): State {
  let result = "";
  for (const letter of state) result += FACES[letters.indexOf(letter)];
  return result;
}

/** Names each colour after the face that has it in the middle. */
export function namedByCentres(state: State): State {
  const size = sizeOf(state);
  return renamed(state, FACES.map((face) => state[faceletAt(size, face, [0, 0, 0])]).join(""));
}

/** A rotation, and the faces that it brings to U R F D L B. */
const TURNED = { "": "URFDLB", x: "FRDBLU", y: "UBRDFL", z: "LUFRDB" } as const;
type Rotation = keyof typeof TURNED;

/** Turns the cube and renames its colours to match, so that what was at home still is. */
export function turning(...names: Rotation[]): Viewer {
  return (state) =>
    names.map((name) => {
      const rotations = algorithm(name, sizeOf(state));
      return { state: name ? renamed(applyMoves(state, rotations), TURNED[name]) : state, rotations };
    });
}

/** Renames the colours alone: a cube with no fixed centres may gather any colour on any face. */
export function recolouring(...names: Rotation[]): Viewer {
  return (state) =>
    names.map((name) => ({ state: name ? renamed(state, TURNED[name]) : state, rotations: [] }));
}

export const byCentres: Viewer = (state) => [{ state: namedByCentres(state), rotations: [] }];

/** Each of the second's views of each of the first's. */
export function both(first: Viewer, second: Viewer): Viewer {
  return (state) =>
    first(state).flatMap((outer) =>
      second(outer.state).map((inner) => ({ ...inner, rotations: [...outer.rotations, ...inner.rotations] })),
    );
}
