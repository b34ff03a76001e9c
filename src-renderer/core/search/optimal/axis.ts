import type { Cubies } from "../../cube/cubies";
import { moveThrough } from "../../cube/hold";
import { sameMove } from "../../cube/move";
import { FLIP_SLICE, ORDERS, SLICE_ORDER, TWIST } from "../two-phase/coordinates";
import { conjugate, type Symmetry, UPRIGHT_SYMMETRY_COUNT, uprightSymmetries } from "../two-phase/symmetry";
import { imageOf, type Tables } from "../two-phase/tables";
import { ALL_TURNS, firstTurn, LONGEST_PATH, TURN_COUNT, TURNS, type TurnSet } from "../two-phase/turns";
import { entryAt, FAR, indexIn, MAP_SHIFT, type PruningTable, rowOf } from "./pruning-table";

/** At turn × 16 + symmetry: the turn as it looks once `rotation` has stood the axis upright. */
function seenTurnsOf({ turnOrigins }: Tables, rotation: Symmetry): Uint16Array {
  const upright = TURNS.map((move) => moveThrough(3, rotation.faces, move));
  const seenTurns = new Uint16Array(TURN_COUNT * UPRIGHT_SYMMETRY_COUNT);
  turnOrigins.forEach((origin, index) => {
    const turn = upright.findIndex((move) => sameMove(move, TURNS[origin]));
    seenTurns[(turn << 4) | (index & 15)] = index >> 4;
  });
  return seenTurns;
}

/** The cube after some turns, seen through the symmetry that makes it its row's representative. */
class Stop {
  row = 0;
  twist = 0;
  order = 0;
  symmetry = 0;
  distance = 0;
  /** Of the turns last surveyed. */
  closer: TurnSet = 0;
  level: TurnSet = 0;
}

/** Follows a path through the pruning table, with one of the cube's three axes upright. */
export class Axis {
  /** Before each turn of the path. */
  readonly stops = Array.from({ length: LONGEST_PATH }, () => new Stop());
  private readonly seenTurns: Uint16Array;
  private readonly indices = new Int32Array(TURN_COUNT);

  constructor(
    private readonly tables: Tables,
    private readonly table: PruningTable,
    rotation: Symmetry,
    cubies: Cubies,
  ) {
    this.seenTurns = seenTurnsOf(tables, rotation);
    const upright = conjugate(cubies, rotation);
    const found = tables.flipSliceClasses[FLIP_SLICE.of(upright)];
    const seen = conjugate(upright, uprightSymmetries()[found & 15]);
    const [start] = this.stops;
    start.row = found >> 4;
    start.twist = TWIST.of(seen) % table.twists;
    start.order = SLICE_ORDER.of(seen) % table.orders;
    start.symmetry = found & 15;
    start.distance = this.distanceAt(0);
  }

  /** Sorts turns into closer, level and farther, after `step` turns of the path. */
  survey(step: number, turns: TurnSet): void {
    const { indices, seenTurns, table } = this;
    const { links, orderMaps, twistMoveTable, entries } = table;
    const { twistImages } = this.tables;
    const stop = this.stops[step];
    const { row, twist, order, symmetry, distance } = stop;
    // Waiting for memory is the main cost. In a loop of their own, all the entries are fetched at once.
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurn(rest);
      const seen = imageOf(seenTurns, turn, symmetry);
      const link = links[row * TURN_COUNT + seen];
      indices[turn] = indexIn(
        table,
        rowOf(link),
        imageOf(twistImages, twistMoveTable[twist * TURN_COUNT + seen], link),
        orderMaps[(link >> MAP_SHIFT) * ORDERS + order],
      );
    }
    let low = 0;
    let high = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const turn = firstTurn(rest);
      const entry = entryAt(entries, indices[turn]);
      low |= (entry & 1) << turn;
      high |= (entry >> 1) << turn;
    }
    stop.closer = turns & matching(low, high, (distance + 2) % 3);
    stop.level = turns & matching(low, high, distance === table.far ? FAR : distance % 3);
  }

  /** Makes a turn that has been surveyed. */
  advance(step: number, turn: number): void {
    const { tables, table } = this;
    const from = this.stops[step];
    const to = this.stops[step + 1];
    const seen = imageOf(this.seenTurns, turn, from.symmetry);
    const link = table.links[from.row * TURN_COUNT + seen];
    to.row = rowOf(link);
    to.twist = imageOf(tables.twistImages, table.twistMoveTable[from.twist * TURN_COUNT + seen], link);
    to.order = table.orderMaps[(link >> MAP_SHIFT) * ORDERS + from.order];
    to.symmetry = imageOf(tables.symmetryImages, from.symmetry, link);
    to.distance = from.distance + 1 - ((from.level >> turn) & 1) - 2 * ((from.closer >> turn) & 1);
  }

  /** The table holds only remainders, so this counts the steps to the goal. */
  private distanceAt(step: number): number {
    const stop = this.stops[step];
    stop.distance = entryAt(this.table.entries, indexIn(this.table, stop.row, stop.twist, stop.order));
    if (stop.distance === FAR) return this.table.far;
    this.survey(step, ALL_TURNS);
    if (stop.closer === 0) return 0;
    this.advance(step, firstTurn(stop.closer));
    return 1 + this.distanceAt(step + 1);
  }
}

/** The turns whose entries, given as their low and their high bits, have this value. */
function matching(low: TurnSet, high: TurnSet, entry: number): TurnSet {
  return ~((low ^ -(entry & 1)) | (high ^ -(entry >> 1)));
}
