import { CORNERS, parityOf } from "../../../cube/cubies";
import { FACES, type Face } from "../../../cube/face";
import { slotFacelets } from "../../../cube/geometry";
import { applyMove, type State, solvedState } from "../../../cube/state";
import { allWings, edgesIn, highWings, piecesIn } from "./edges";
import type { Trait } from "./trait";

function parity(size: number, parityIn: (state: State) => number): Trait {
  return {
    read: (state) => [parityIn(state)],
    effectOf(move) {
      const change = parityIn(applyMove(solvedState(size), move));
      return (code) => code ^ change;
    },
  };
}

/** If odd, the reduced cube would have one flipped edge. Only wide quarter turns change it. */
export function wingParity(size: number, depth = 1): Trait {
  const wings = allWings(size, depth);
  return parity(size, (state) => parityOf(piecesIn(state, wings)));
}

/** If odd, the reduced 4×4 would have two edges swapped. */
export function swapParity(): Trait {
  const wings = highWings(4);
  const corners = CORNERS.map((faces) => slotFacelets(4, faces));
  // Any numbers that tell the corners apart will do, if the solved cube's parity is taken off.
  const cornerParity = (state: State): number =>
    parityOf(
      corners.map((facelets) => facelets.reduce((sum, at) => sum + 2 ** FACES.indexOf(state[at] as Face), 0)),
    );
  const whenSolved = cornerParity(solvedState(4));
  return parity(4, (state) => cornerParity(state) ^ whenSolved ^ parityOf(edgesIn(state, wings)));
}
