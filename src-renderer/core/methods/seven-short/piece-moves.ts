import { firstLayersSolved, isLinedUp, PIECES_OF_STEP, type Position, SOLVED } from "../seven/position";
import { showsPiece } from "./in-view";
import { faceletsBroughtTo, type Manoeuvre, manoeuvresOf, play } from "./manoeuvre";

/** The manoeuvres of steps 1–3 that apply to a piece, by `keyOf` the piece and its facelet. */
type Lookup = readonly (readonly Manoeuvre[])[];

export interface Repertoire {
  readonly starts: readonly Manoeuvre[];
  readonly inserts: Lookup;
  readonly takeOuts: Lookup;
  readonly lineUps: readonly Manoeuvre[];
}

function keyOf(piece: number, facelet: number): number {
  return piece * 54 + facelet;
}

function lookupOf(manoeuvres: readonly Manoeuvre[], kind: "insert" | "take-out"): Lookup {
  const lookup = Array.from({ length: keyOf(SOLVED.length, 0) }, (): Manoeuvre[] => []);
  for (const manoeuvre of manoeuvres) {
    const method = manoeuvre.case;
    if (method.kind !== kind) continue;
    for (const facelet of faceletsBroughtTo(manoeuvre, method.slot)) {
      for (const piece of PIECES_OF_STEP[method.step]) {
        const applies =
          kind === "take-out" ? facelet !== SOLVED[piece] : manoeuvre.destinations[facelet] === SOLVED[piece];
        if (applies) lookup[keyOf(piece, facelet)].push(manoeuvre);
      }
    }
  }
  return lookup;
}

const repertoires = new Map<number, Repertoire>();

export function repertoireOf(size: number): Repertoire {
  const known = repertoires.get(size);
  if (known) return known;
  const manoeuvres = manoeuvresOf(size)
    .filter((manoeuvre) => manoeuvre.isTaught || size === 3)
    // In steps 1 and 2 a turn of the top serves where a turn of the bottom would start out of sight.
    .filter((manoeuvre) => manoeuvre.case.step >= 3 || showsPiece(manoeuvre));
  const repertoire = {
    starts: manoeuvres.filter((manoeuvre) => manoeuvre.case.kind === "start"),
    inserts: lookupOf(manoeuvres, "insert"),
    takeOuts: lookupOf(manoeuvres, "take-out"),
    lineUps: manoeuvres.filter((manoeuvre) => manoeuvre.case.id === "middle.line-up"),
  };
  repertoires.set(size, repertoire);
  return repertoire;
}

/**
 * Offers every way to solve one more piece of steps 1–3, or to line up the centres. As a person would,
 * it takes a piece out only when none is waiting, and then puts that same piece in.
 */
export function forEachWayOn(
  repertoire: Repertoire,
  position: Position,
  offer: (manoeuvre: Manoeuvre, takeOut?: Manoeuvre) => void,
): void {
  const solved = firstLayersSolved(position);
  if (solved >= 8 && !isLinedUp(position)) {
    for (const lineUp of repertoire.lineUps) if (isLinedUp(play(position, lineUp))) offer(lineUp);
    return;
  }
  const pieces = PIECES_OF_STEP[solved < 4 ? 1 : solved < 8 ? 2 : 3];
  let isAnyWaiting = false;
  for (const piece of pieces) {
    for (const manoeuvre of repertoire.inserts[keyOf(piece, position[piece])]) {
      isAnyWaiting = true;
      offer(manoeuvre);
    }
  }
  if (isAnyWaiting) return;
  for (const piece of pieces) {
    for (const takeOut of repertoire.takeOuts[keyOf(piece, position[piece])]) {
      const freed = takeOut.destinations[position[piece]];
      for (const manoeuvre of repertoire.inserts[keyOf(piece, freed)]) offer(manoeuvre, takeOut);
    }
  }
}
