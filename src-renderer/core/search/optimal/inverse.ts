import type { Cubies } from "../../cube/cubies";
import { AXIS_OF } from "../../cube/face";
import { moveThrough } from "../../cube/hold";
import { invertMove, sameMove } from "../../cube/move";
import { PiecePlaces } from "../two-phase/piece-places";
import { conjugate, diagonalSymmetries, type Symmetry } from "../two-phase/symmetry";
import { imageOf, type Tables } from "../two-phase/tables";
import { ALL_TURNS, LONGEST_PATH, TURNS, type TurnSet, turnsWhere } from "../two-phase/turns";
import { invert } from "../two-phase/views";
import { entryAt, FAR, indexIn, type PruningTable } from "./pruning-table";

/** The inverse with one axis upright. */
class Upright {
  /** The turns about this axis. */
  readonly turns: TurnSet;
  /** For each turn of the cube, the turn that it puts before the inverse. */
  readonly undoings: readonly number[];
  /** Before each turn of the path. */
  readonly stops = Array.from({ length: LONGEST_PATH }, () => new PiecePlaces());

  constructor(rotation: Symmetry, cubies: Cubies) {
    const upright = TURNS.map((move) => moveThrough(3, rotation.faces, move));
    this.turns = turnsWhere((turn) => AXIS_OF[upright[turn].face] === AXIS_OF.U);
    this.undoings = upright.map((move) => TURNS.findIndex((turn) => sameMove(turn, invertMove(move))));
    this.stops[0].set(conjugate(invert(cubies), rotation));
  }
}

/**
 * Follows the inverse of the cube along a path. It needs as many turns as the cube does, and has three
 * entries of its own. They jump about from turn to turn, so a remainder says nothing here, but `FAR` does.
 */
export class Inverse {
  private readonly axes: readonly Upright[];
  private readonly found = new Int32Array(3);
  private readonly indices = new Int32Array(3);

  constructor(
    private readonly tables: Tables,
    private readonly table: PruningTable,
    cubies: Cubies,
  ) {
    this.axes = diagonalSymmetries().map((rotation) => new Upright(rotation, cubies));
  }

  /** Makes the path's last turn, and gives the turns that could come next with `left` to go. */
  turnsAfter(path: Uint8Array, step: number, left: number): TurnSet {
    const { far } = this.table;
    // Only a pattern gets any nearer, and then its inverse is near too.
    if (left < far - 1) return ALL_TURNS;
    if (step > 0)
      for (const { stops, undoings } of this.axes)
        stops[step].setBefore(undoings[path[step - 1]], stops[step - 1]);
    if (left > far) return ALL_TURNS;
    const farTurns = this.turnsOfFarAxes(step);
    if (left < far) return farTurns === 0 ? ALL_TURNS : 0;
    // The inverse's solution ends by undoing the next turn, whose axis must be at its goal before that.
    return ALL_TURNS & ~farTurns;
  }

  /** Each table is read for all three axes in one loop, so that the three waits for memory overlap. */
  private turnsOfFarAxes(step: number): TurnSet {
    const { axes, table, found, indices } = this;
    const { flipSliceClasses, twistImages } = this.tables;
    for (let axis = 0; axis < 3; axis++) found[axis] = axes[axis].stops[step].flipSlice();
    for (let axis = 0; axis < 3; axis++) found[axis] = flipSliceClasses[found[axis]];
    for (let axis = 0; axis < 3; axis++) {
      const places = axes[axis].stops[step];
      const twist = imageOf(twistImages, places.twist(), found[axis]) % table.twists;
      const order = table.orderImages[(places.slicePlacement() << 4) | (found[axis] & 15)];
      indices[axis] = indexIn(table, found[axis] >> 4, twist, order);
    }
    let turns = 0;
    for (let axis = 0; axis < 3; axis++)
      turns |= axes[axis].turns & -Number(entryAt(table.entries, indices[axis]) === FAR);
    return turns;
  }
}
