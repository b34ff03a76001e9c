import type { Cubies } from "../../cube/cubies";
import { AXIS_OF } from "../../cube/face";
import { moveThrough } from "../../cube/hold";
import { invertMove, sameMove } from "../../cube/move";
import { PiecePlaces } from "../two-phase/piece-places";
import { conjugate, type Symmetry } from "../two-phase/symmetry";
import { imageOf, type Tables } from "../two-phase/tables";
import { LONGEST_PATH, TURNS, type TurnSet, turnsWhere } from "../two-phase/turns";
import { invert } from "../two-phase/views";
import { type DistanceTable, entryAt, FAR, indexIn } from "./distance-table";

/**
 * Follows the inverse of the cube along a path, with one axis upright. It needs as many turns as the cube
 * does, and has an entry of its own. That entry jumps about, so a remainder says nothing; `FAR` does.
 */
export class InverseAxis {
  /** The turns about this axis. */
  readonly turns: TurnSet;
  /** For each turn of the cube, what it puts before the upright inverse. */
  private readonly undoings: readonly number[];
  private readonly stops = Array.from({ length: LONGEST_PATH }, () => new PiecePlaces());

  constructor(
    private readonly tables: Tables,
    private readonly table: DistanceTable,
    rotation: Symmetry,
    cubies: Cubies,
  ) {
    const upright = TURNS.map((move) => moveThrough(3, rotation.faces, move));
    this.turns = turnsWhere((turn) => AXIS_OF[upright[turn].face] === AXIS_OF.U);
    this.undoings = upright.map((move) => TURNS.findIndex((turn) => sameMove(turn, invertMove(move))));
    this.stops[0].set(conjugate(invert(cubies), rotation));
  }

  advance(step: number, turn: number): void {
    this.stops[step + 1].setBefore(this.undoings[turn], this.stops[step]);
  }

  isFar(step: number): boolean {
    const { tables, table } = this;
    const places = this.stops[step];
    const found = tables.flipSliceClasses[places.flipSlice()];
    const twist = imageOf(tables.twistImages, places.twist(), found) % table.twists;
    const order = table.orderImages[(places.slicePlacement() << 4) | (found & 15)];
    return entryAt(table.entries, indexIn(table, found >> 4, twist, order)) === FAR;
  }
}
