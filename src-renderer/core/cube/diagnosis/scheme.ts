import type { Piece } from "../cubies";
import { FACES } from "../face";
import { type State, sizeOf } from "../state";
import { anatomyOf, type Orbit, orbitsOf } from "./slots";

/** Six letters: the colours that the faces U R F D L B have once the cube is solved. */
export type Scheme = string;

/** A sticker whose colour is not known. */
export const UNPAINTED = "?";

/** Every way to give the faces marked "?" the colours that are left. */
export function schemesMatching(pattern: string): Scheme[] {
  if (!pattern.includes(UNPAINTED)) return new Set(pattern).size === FACES.length ? [pattern] : [];
  return FACES.filter((letter) => !pattern.includes(letter)).flatMap((letter) =>
    schemesMatching(pattern.replace(UNPAINTED, letter)),
  );
}

let distinct: readonly Scheme[] | undefined;

/** The 30 schemes that are not the same cube held another way. The usual one comes first. */
export function distinctSchemes(): readonly Scheme[] {
  distinct ??= ["U?FD??", "U?FR??", "U?FL??", "U?FB??", "U?BF??"].flatMap(schemesMatching);
  return distinct;
}

/** What lies in each slot; nothing where no piece of this scheme has those stickers. */
export function identify(state: State, scheme: Scheme, orbit: Orbit): (Piece | undefined)[] {
  return orbit.slots.map(({ stickers }) => {
    let faces = "";
    for (const sticker of stickers) faces += FACES[scheme.indexOf(state[sticker])];
    return orbit.pieces.get(faces);
  });
}

/** How many different pieces of an orbit are there to be found. */
export function countPresent(state: State, scheme: Scheme, orbit: Orbit): number {
  return new Set(identify(state, scheme, orbit).flatMap((piece) => piece?.home ?? [])).size;
}

/** The fixed centres as they stand, even if two are alike; without any, the scheme that most pieces fit. */
export function schemeOf(state: State): Scheme {
  const { fixedCentres } = anatomyOf(sizeOf(state));
  return fixedCentres.length > 0
    ? fixedCentres.map((sticker) => state[sticker]).join("")
    : schemeOfPieces(state);
}

/** The one scheme under which all eight corners are there, if there is one. */
export function schemeOfCorners(state: State): Scheme | undefined {
  const { corners } = anatomyOf(sizeOf(state));
  // Most schemes fail at once, which matters to the search for repairs.
  const firstTwo = { ...corners, slots: corners.slots.slice(0, 2) };
  return distinctSchemes().find((scheme) =>
    [firstTwo, corners].every((orbit) => countPresent(state, scheme, orbit) === orbit.slots.length),
  );
}

/** The scheme that most pieces fit. It is the same however the cube is held. */
export function schemeOfPieces(state: State): Scheme {
  const whole = schemeOfCorners(state);
  if (whole) return whole;
  const orbits = orbitsOf(anatomyOf(sizeOf(state)));
  const fitting = distinctSchemes().map((scheme) =>
    orbits.reduce((sum, orbit) => sum + countPresent(state, scheme, orbit), 0),
  );
  return distinctSchemes()[fitting.indexOf(Math.max(...fitting))];
}
