// The 4×4 becomes a 3×3 in three phases, after Tsai's and Chen Shuang's idea. Both parities are
// mended on the way, where they cost next to nothing.
import { algorithm } from "../../../cube/notation";
import { applyMoves, solvedState } from "../../../cube/state";
import type { TableFile } from "../../table-file";
import { TwelvePairs } from "../coordinates/twelve-pairs";
import { axisCentres, faceCentres, type Opposites, type Orbit } from "../pieces/centres";
import { swapParity, wingParity } from "../pieces/parity";
import { anyMove, isOuter, keepsAxes, keepsOneAxis, keepsSides } from "./moves";
import { phase } from "./phase";

const size = 4;
const CENTRES: Orbit = [1, 1];
/** Few pairings are farther, and to tell those apart would take most of the build's time. */
const PAIRING = { farthest: 11, sweeps: 1 };

export function phasesOfFour(tableFile: TableFile) {
  // With no fixed centres, a colour may end on either face of its axis.
  const solved = ["", "x2", "y2", "z2"].map((hold) => applyMoves(solvedState(size), algorithm(hold, size)));
  const colours = (faces: Opposites) => faceCentres(size, [CENTRES], faces);
  return {
    /** The front and back colours' centres go to those two faces. */
    oneAxis: phase(tableFile, { size, from: anyMove, to: keepsOneAxis }, (kit) => [
      kit.distance(kit.subset(axisCentres(size, CENTRES, "FB"))),
    ]),
    /** The other centres go to their axes. The wings must be split into high and low too: see WingFilter. */
    axesAndSides: phase(tableFile, { size, from: keepsOneAxis, to: keepsSides, solved }, (kit) => [
      kit.jointDistance(
        kit.list(axisCentres(size, CENTRES, "UD")),
        kit.list(colours("FB"), wingParity(size)),
      ),
    ]),
    /** The same for the inside of a 6×6, where the centres are on their axes already and must stay. */
    sides: phase(tableFile, { size, from: keepsAxes, to: keepsSides, solved }, (kit) => [
      kit.distance(kit.list(colours("FB"))),
    ]),
    /** Each high wing meets its low one, and the centres go home. */
    pairs: phase(tableFile, { size, from: keepsSides, to: isOuter, solved, radius: 6 }, (kit) => [
      kit.jointProspect(kit.list(colours("UD"), colours("RL")), kit.list(colours("FB"), swapParity())),
      kit.prospect(new TwelvePairs(kit), PAIRING),
    ]),
  };
}
