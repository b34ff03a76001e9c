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
const FOUR_PAIRS = { farthest: 10 };
/** Three tables speak for the four edges and only one for the centres, so that one counts more. */
const BARS = { cost: (distance: number) => 0.65 * distance ** 2.5, farthest: 9 };

export function phasesOfFive(tableFile: TableFile) {
  const colours = (faces: Opposites, orbits = ORBITS) => faceCentres(size, orbits, faces);
  return {
    /** The front and back colours' centres go to those two faces. */
    oneAxis: phase(tableFile, { size, from: anyMove, to: keepsOneAxis, radius: 5 }, (kit) =>
      ORBITS.map((orbit) => kit.prospect(kit.subset(axisCentres(size, orbit, "FB")))),
    ),
    /** The other centres go to their axes. It is the last chance to mend the wings' parity. */
    axes: phase(tableFile, { size, from: keepsOneAxis, to: keepsAxes, radius: 6 }, (kit) =>
      ORBITS.map((orbit) => kit.prospect(kit.list(axisCentres(size, orbit, "UD"), wingParity(size)))),
    ),
    /** Each edge gets one wing among the high slots, the one that suits how its middle piece lies. */
    sides: phase(tableFile, { size, from: keepsAxes, to: keepsSides, radius: 4 }, (kit) => [
      kit.prospect(kit.subset(sides(allWings(size))), { farthest: 9, sweeps: 1 }),
      kit.jointProspect(kit.list(colours("FB")), kit.list(sides(allMiddleEdges())), {
        farthest: 6,
        sweeps: 1,
      }),
    ]),
    /** Any four edges are paired in the middle layer, and the centres round it form upright bars. */
    fourEdges: phase(tableFile, { size, from: keepsSides, to: keepsMiddleLayer, radius: 5 }, (kit) => [
      kit.prospect(new FourPairs(kit, middleEdges(), highWings(size)), FOUR_PAIRS),
      kit.prospect(new FourPairs(kit, middleEdges(), lowWings(size)), FOUR_PAIRS),
      kit.prospect(new FourPairs(kit, highWings(size), lowWings(size)), FOUR_PAIRS),
      kit.jointProspect(kit.list(colours("RL")), kit.list(colours("FB")), BARS),
    ]),
    /** The edges of the top and bottom are paired, and the centres go home. */
    eightEdges: phase(tableFile, { size, from: keepsMiddleLayer, to: isOuter, radius: 7 }, (kit) => {
      const middle = middleEdges(TOP_AND_BOTTOM);
      const high = highWings(size, TOP_AND_BOTTOM);
      const low = lowWings(size, TOP_AND_BOTTOM);
      const straight = kit.list(colours("UD", [STRAIGHT]));
      return [
        kit.jointProspect(kit.list(eightPairs(middle, high)), straight, { farthest: 11 }),
        kit.jointProspect(kit.list(eightPairs(middle, low)), straight, { farthest: 11 }),
        kit.jointProspect(kit.list(eightPairs(high, low)), kit.list(colours("UD", [DIAGONAL]))),
        kit.jointProspect(kit.list(colours("UD")), kit.list(colours("RL"), colours("FB"))),
      ];
    }),
  };
}
