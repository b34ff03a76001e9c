// A 6×6 or 7×7 holds two smaller cubes. Its outside is a 5×5, if the centre pieces along each side of
// a face go together as a bar. Its inside is a 4×4 or 5×5, whose moves keep the centres in blocks.
// These phases make the bars and the blocks, and the smaller cubes' phases do all the rest.

import type { TableFile } from "../../table-file";
import { axisCentres, faceCentres, type Opposites, type Orbit } from "../pieces/centres";
import { wingParity } from "../pieces/parity";
import { type Measure, Mismatch, type Scale } from "../search/measures";
import { anyMove, isOuter, keepsAxes, keepsOneAxis, type Rule } from "./moves";
import { type Kit, type Phase, phase } from "./phase";

const AXES: readonly Opposites[] = ["UD", "RL", "FB"];
const INNER_DIAGONAL: Orbit = [2, 2];
const DIAGONAL_BLOCK: readonly Orbit[] = [INNER_DIAGONAL, [1, 2], [2, 1]];
const STRAIGHT_BLOCK: readonly Orbit[] = [
  [2, 3],
  [1, 3],
];

/** The axes hardly get in each other's way, so here it does no harm to finish one early. */
const PLAIN_SUM: Scale = { cost: (distance) => 12 * distance };

const isDeep: Rule = (move) => move.last === 3;

/** The pieces of two colours that are not yet side by side in bars. */
function brokenBars(kit: Kit, colours: Opposites): Measure {
  const bar = Array.from({ length: kit.size - 4 }, (_, index): Orbit => [1, 2 + index]);
  return new Mismatch(bar.map((orbit) => kit.subset(axisCentres(kit.size, orbit, colours))));
}

/** With all centres on their axes, each group's outer pieces get the colour of the inner one beside them. */
function blocks(tableFile: TableFile, size: number, groups: readonly (readonly Orbit[])[]): Phase {
  return phase(tableFile, { size, from: keepsAxes, to: (move) => isOuter(move) || isDeep(move) }, (kit) =>
    AXES.flatMap((faces) =>
      groups.map(([inner, ...outer]) =>
        kit.jointDistance(
          kit.list(faceCentres(size, outer, faces)),
          kit.list(faceCentres(size, [inner], faces)),
          PLAIN_SUM,
        ),
      ),
    ),
  );
}

export function phasesOfSix(tableFile: TableFile) {
  const size = 6;
  return {
    /** The front and back colours form bars anywhere, while their inner centres go to those two faces. */
    firstBars: phase(tableFile, { size, from: anyMove, to: keepsOneAxis }, (kit) => [
      kit.distance(kit.subset(axisCentres(size, INNER_DIAGONAL, "FB"))),
      brokenBars(kit, "FB"),
    ]),
    /** The same for the other two axes, with the inner wings' parity. */
    otherBars: phase(tableFile, { size, from: keepsOneAxis, to: keepsAxes }, (kit) => [
      kit.distance(kit.list(axisCentres(size, INNER_DIAGONAL, "UD"), wingParity(size, 2))),
      brokenBars(kit, "UD"),
    ]),
    blocks: blocks(tableFile, size, [DIAGONAL_BLOCK]),
  };
}

/** Bars of three are too hard to make on the way, so the inner centres go first and are then kept. */
export function phasesOfSeven(tableFile: TableFile) {
  const size = 7;
  const bars = (colours: Opposites, outerRule: Rule, deepRule: Rule): Phase =>
    phase(
      tableFile,
      { size, from: (move) => (isDeep(move) ? deepRule : outerRule)(move), to: isOuter },
      (kit) => [brokenBars(kit, colours)],
    );
  return {
    firstBars: bars("FB", anyMove, keepsOneAxis),
    otherBars: bars("UD", keepsOneAxis, keepsAxes),
    blocks: blocks(tableFile, size, [DIAGONAL_BLOCK, STRAIGHT_BLOCK]),
  };
}
