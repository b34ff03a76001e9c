import { isSolvable } from "../diagnosis/diagnose";
import { repairsFor } from "../diagnosis/repair";
import { countPresent, schemeOf, schemesMatching, UNPAINTED } from "../diagnosis/scheme";
import { anatomyOf, orbitsOf } from "../diagnosis/slots";
import { FACES } from "../face";
import { type State, sizeOf } from "../state";

/** What speaks against a reading, in missing pieces. A wrong order leaves about a dozen missing. */
const DOUBTS = { repeatedCentre: 2, beyondOneSlip: 6, centresAway: 6, notOurOrder: 1 } as const;

/** How many pieces of a whole cube are not to be found. A repeated centre is taken either way. */
function missingPieces(state: State): number {
  const orbits = orbitsOf(anatomyOf(sizeOf(state)));
  const missingUnder = (scheme: string): number =>
    orbits.reduce((sum, orbit) => sum + orbit.slots.length - countPresent(state, scheme, orbit), 0);
  const centres = schemeOf(state);
  const sure = Array.from(centres, (centre) => (centres.split(centre).length > 2 ? UNPAINTED : centre));
  return Math.min(...schemesMatching(sure.join("")).slice(0, 24).map(missingUnder));
}

function doubt(state: State, lettersNameFaces: boolean): number {
  const centres = schemeOf(state);
  const missing = missingPieces(state);
  const isOneSlipAway = missing === 0 || (!state.includes(UNPAINTED) && repairsFor(state).length > 0);
  const centresAway = lettersNameFaces && sizeOf(state) % 2 === 1 && centres !== FACES.join("");
  return (
    // One slip, such as two swapped centres, can spoil many pieces: then their number only breaks ties.
    (isOneSlipAway ? missing / 8 : missing + DOUBTS.beyondOneSlip) +
    (FACES.length - new Set(centres).size) * DOUBTS.repeatedCentre +
    (centresAway ? DOUBTS.centresAway : 0)
  );
}

/** The index of the first solvable reading of a text, or else of the one with the least wrong with it. */
export function likeliest(states: readonly State[], lettersNameFaces: boolean): number {
  if (states.length === 1) return 0;
  const solvable = states.findIndex((state) => !state.includes(UNPAINTED) && isSolvable(state));
  if (solvable >= 0) return solvable;
  const doubts = states.map(
    (state, index) => doubt(state, lettersNameFaces) + (index > 0 ? DOUBTS.notOurOrder : 0),
  );
  return doubts.indexOf(Math.min(...doubts));
}
