import { FACES, type Face } from "../../../cube/face";
import type { State } from "../../../cube/state";
import { barLines, barsOf, begunOf, longestIn, pieceCount, standingOf, usefulLines } from "./bars";
import type { Cells, Grid } from "./grid";

/** The centre that is being built. */
export interface Target {
  readonly face: Face;
  readonly colour: Face;
  /** The faces whose centres are finished and lie right for this one. */
  readonly finished: readonly Face[];
}

export interface Position {
  readonly state: State;
  readonly target: Target;
}

/**
 * Measures the work on a centre by one number, which every part raises: its bars, and then the pieces in the
 * next bar. A 4×4 needs no bars, and the last two centres leave no room for them: there it counts the pieces
 * that are home.
 */
export class Gauge {
  readonly isLastPair: boolean;
  readonly countsPieces: boolean;
  readonly bars: number;
  /** The pieces in the next bar. */
  readonly begun: number;
  readonly level: number;
  /** The face on which the next bar is furthest on. */
  readonly bench: Face;
  private readonly grid: Grid;
  private readonly cells: (face: Face) => Cells;
  private readonly face: Face;
  private readonly onTarget: Cells;
  private readonly standing: number;
  private readonly useful: readonly number[];

  constructor(grid: Grid, { state, target }: Position) {
    this.grid = grid;
    this.face = target.face;
    this.cells = (face) => grid.cellsOf(state, face, target.colour);
    this.isLastPair = target.finished.length >= FACES.length - 2;
    this.countsPieces = this.isLastPair || grid.size === 4;
    const onTarget = this.cells(target.face);
    this.onTarget = onTarget;
    this.standing = standingOf(grid, onTarget);
    this.bars = barsOf(this.standing);
    this.useful = usefulLines(grid, onTarget);
    const levelOn = (face: Face): number =>
      this.levelOf(onTarget, face === target.face ? 0 : this.cells(face));
    this.bench = FACES.reduce((best, face) => (levelOn(face) > levelOn(best) ? face : best), target.face);
    this.level = levelOn(this.bench);
    this.begun = Math.floor(this.level) - this.bars * (grid.width + 1);
  }

  /** The level with these cells on the centre's face and on one other; -1 if a finished bar is lost. */
  levelOf(onTarget: Cells, onBench: Cells): number {
    // Most options leave the centre's own face alone.
    const standing = onTarget === this.onTarget ? this.standing : standingOf(this.grid, onTarget);
    const bars = barsOf(standing);
    if (bars < this.bars) return -1;
    if (this.countsPieces) return pieceCount(onTarget);
    // Only the first bar can grow where it belongs, and there it is half a step ahead.
    const inPlace = bars === 0 ? begunOf(standing) + 0.5 : 0;
    const aside = bars === this.bars ? longestIn(this.grid, onBench, this.useful) : 0;
    return bars * (this.grid.width + 1) + Math.max(inPlace, aside);
  }

  /** The lines in which a bar counts, on the centre's own face or on another. */
  linesOn(isTarget: boolean, cells: Cells): readonly number[] {
    return isTarget ? barLines(this.grid, cells) : this.useful;
  }

  /** The cells, on any face, of the pieces that could fill a gap in the next bar. */
  wanted(): Cells {
    const { grid } = this;
    const cells = this.cells(this.bench);
    const isOnTarget = this.bench === this.face;
    const lines = this.linesOn(isOnTarget, cells).filter(
      (line) => !isOnTarget || grid.width % 2 === 0 || line % grid.width === grid.middle,
    );
    const longest = longestIn(grid, cells, lines);
    const gaps = lines
      .filter((line) => longestIn(grid, cells, [line]) === longest)
      .reduce((all, line) => all | (grid.line(line) & ~cells), 0);
    return [0, 1, 2, 3].reduce((all, quarters) => all | grid.turned(gaps, quarters), 0);
  }
}
