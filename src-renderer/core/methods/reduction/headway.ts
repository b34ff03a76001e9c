import { schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../cube/face";
import { relabel } from "../../cube/letters";
import { type State, sizeOf } from "../../cube/state";
import { Gauge } from "./centres/gauge";
import { gridOf } from "./centres/grid";
import { CLEARLY_BEGUN, nextTarget } from "./centres/target";
import { linesOf, meritOf, unpairedSides } from "./edges/lines";

/** What a piece counts: all unfinished work together stays below one. */
const PIECE = 1 / 1024;

/** How far the reduction has come, whoever did it and in whatever order. Outer turns and rotations leave it alone. */
export function headwayOf(cube: State, firstColour: Face): number {
  const scheme = schemeOfPieces(cube);
  const state = relabel(cube, scheme);
  const grid = gridOf(sizeOf(state));
  const target = nextTarget(grid, state, FACES[scheme.indexOf(firstColour)]);
  if (target) {
    const { bars, level, isLastPair } = new Gauge(grid, { state, target });
    const finishedBars = bars >= CLEARLY_BEGUN && !isLastPair ? bars : 0;
    return grid.width * target.finished.length + finishedBars + PIECE * level;
  }
  const lines = linesOf(grid.size, state);
  const pairedSides = lines.length - unpairedSides(lines).length;
  return (
    grid.width * FACES.length + pairedSides + PIECE * lines.reduce((sum, line) => sum + meritOf(line), 0)
  );
}
