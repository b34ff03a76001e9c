// The 5×5 becomes a 3×3 in five phases, after Chen Shuang's idea. The 6×6 and 7×7 use them too.
import { EDGES } from "../../../cube/cubies";
import type { TableFile } from "../../table-file";
import { FourPairs } from "../coordinates/four-pairs";
import { axisCentres, faceCentres, type Opposites, type Orbit } from "../pieces/centres";
import {
  allMiddleEdges,
  allWings,
  eightPairs,
  highWings,
  lowWings,
  middleEdges,
  sides,
} from "../pieces/edges";
import { wingParity } from "../pieces/parity";
import { anyMove, isOuter, keepsAxes, keepsMiddleLayer, keepsOneAxis, keepsSides } from "./moves";
import { phase } from "./phase";

const size = 5;
const DIAGONAL: Orbit = [1, 1];
const STRAIGHT: Orbit = [1, 2];
const ORBITS = [DIAGONAL, STRAIGHT];
const TOP_AND_BOTTOM = EDGES.slice(0, 8);

export function phasesOfFive(tableFile: TableFile) {
  const colours = (faces: Opposites, orbits = ORBITS) => faceCentres(size, orbits, faces);
  return {
    /** The front and back colours' centres go to those two faces. */
    oneAxis: phase(tableFile, { size, from: anyMove, to: keepsOneAxis }, (kit) =>
      ORBITS.map((orbit) => kit.distance(kit.subset(axisCentres(size, orbit, "FB")))),
    ),
    /** The other centres go to their axes. It is the last chance to mend the wings' parity. */
    axes: phase(tableFile, { size, from: keepsOneAxis, to: keepsAxes }, (kit) =>
      ORBITS.map((orbit) => kit.distance(kit.list(axisCentres(size, orbit, "UD"), wingParity(size)))),
    ),
    /** Each edge gets one wing among the high slots, the one that suits how its middle piece lies. */
    sides: phase(tableFile, { size, from: keepsAxes, to: keepsSides }, (kit) => [
      kit.distance(kit.subset(sides(allWings(size)))),
      kit.jointDistance(kit.list(colours("FB")), kit.list(sides(allMiddleEdges()))),
    ]),
    /** Any four edges are paired in the middle layer, and the centres round it form upright bars. */
    fourEdges: phase(tableFile, { size, from: keepsSides, to: keepsMiddleLayer }, (kit) => [
      kit.distance(new FourPairs(kit, middleEdges(), highWings(size))),
      kit.distance(new FourPairs(kit, middleEdges(), lowWings(size))),
      kit.distance(new FourPairs(kit, highWings(size), lowWings(size))),
      kit.jointDistance(kit.list(colours("RL")), kit.list(colours("FB"))),
    ]),
    /** The edges of the top and bottom are paired, and the centres go home. */
    eightEdges: phase(tableFile, { size, from: keepsMiddleLayer, to: isOuter }, (kit) => {
      const middle = middleEdges(TOP_AND_BOTTOM);
      const high = highWings(size, TOP_AND_BOTTOM);
      const low = lowWings(size, TOP_AND_BOTTOM);
      const straight = kit.list(colours("UD", [STRAIGHT]));
      return [
        kit.jointDistance(kit.list(eightPairs(middle, high)), straight),
        kit.jointDistance(kit.list(eightPairs(middle, low)), straight),
        kit.jointDistance(kit.list(eightPairs(high, low)), kit.list(colours("UD", [DIAGONAL]))),
        kit.jointDistance(kit.list(colours("UD")), kit.list(colours("RL"), colours("FB"))),
      ];
    }),
  };
}
