import { relabel, schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../cube/face";
import { type State, sizeOf } from "../../cube/state";
import { Gauge } from "./centres/gauge";
import { Grid } from "./centres/grid";
import { nextTarget } from "./centres/target";
import { linesOf, meritOf, unpairedSides } from "./edges/lines";

/** More than all unfinished work can count. */
const FINISHED = 1000;

/** How far the reduction has come, whoever did it and in whatever order. Outer turns and rotations leave it alone. */
export function headwayOf(cube: State, firstColour: Face): number {
  const scheme = schemeOfPieces(cube);
  const state = relabel(cube, scheme);
  const grid = new Grid(sizeOf(state));
  const target = nextTarget(grid, state, FACES[scheme.indexOf(firstColour)]);
  if (target) return FINISHED * target.finished.length + new Gauge(grid, { state, target }).level;
  const lines = linesOf(grid.size, state);
  const pairedSides = lines.length - unpairedSides(lines).length;
  return FINISHED * (FACES.length + pairedSides) + lines.reduce((sum, line) => sum + meritOf(line), 0);
}
