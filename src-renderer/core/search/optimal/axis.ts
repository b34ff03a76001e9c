import type { Cubies } from "../../cube/cubies";
import { moveThrough } from "../../cube/hold";
import { sameMove } from "../../cube/move";
import { FLIP_SLICE, ORDERS, SLICE_ORDER, TWIST } from "../two-phase/coordinates";
import { conjugate, type Symmetry, UPRIGHT_SYMMETRY_COUNT, uprightSymmetries } from "../two-phase/symmetry";
import { imageOf, type Tables } from "../two-phase/tables";
import { ALL_TURNS, firstTurn, TURN_COUNT, TURNS, type TurnSet } from "../two-phase/turns";
import { LookUps } from "./look-ups";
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
export class Stop {
  row = 0;
  twist = 0;
  order = 0;
  symmetry = 0;
  distance = 0;
  /** Of the turns last surveyed. */
  closer: TurnSet = 0;
  level: TurnSet = 0;
}

/** Takes a cube through the pruning table, with one of its three axes upright. */
export class Axis {
  private readonly seenTurns: Uint16Array;

  constructor(
    private readonly tables: Tables,
    private readonly table: PruningTable,
    private readonly rotation: Symmetry,
  ) {
    this.seenTurns = seenTurnsOf(tables, rotation);
  }

  stopOf(cubies: Cubies): Stop {
    const { tables, table } = this;
    const upright = conjugate(cubies, this.rotation);
    const found = tables.flipSliceClasses[FLIP_SLICE.of(upright)];
    const seen = conjugate(upright, uprightSymmetries()[found & 15]);
    const stop = new Stop();
    stop.row = found >> 4;
    stop.twist = TWIST.of(seen) % table.twists;
    stop.order = SLICE_ORDER.of(seen) % table.orders;
    stop.symmetry = found & 15;
    stop.distance = this.distanceOf(stop);
    return stop;
  }

  /** Asks for the entries that these turns lead to. */
  ask({ row, twist, order, symmetry }: Stop, turns: TurnSet, lookUps: LookUps): void {
    const { seenTurns, table } = this;
    const { links, orderMaps, twistMoveTable } = table;
    const { twistImages } = this.tables;
    const { cells } = lookUps;
    let { cursor } = lookUps;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const seen = imageOf(seenTurns, firstTurn(rest), symmetry);
      const link = links[row * TURN_COUNT + seen];
      cells[cursor++] = indexIn(
        table,
        rowOf(link),
        imageOf(twistImages, twistMoveTable[twist * TURN_COUNT + seen], link),
        orderMaps[(link >> MAP_SHIFT) * ORDERS + order],
      );
    }
    lookUps.cursor = cursor;
  }

  /** Sorts the same turns into closer, level and farther, once their entries have been fetched. */
  survey(stop: Stop, turns: TurnSet, lookUps: LookUps): void {
    const { cells } = lookUps;
    let { cursor } = lookUps;
    let low = 0;
    let high = 0;
    for (let rest = turns; rest !== 0; rest &= rest - 1) {
      const entry = cells[cursor++];
      low |= rest & -rest & -(entry & 1);
      high |= rest & -rest & -(entry >> 1);
    }
    lookUps.cursor = cursor;
    const { distance } = stop;
    stop.closer = turns & matching(low, high, (distance + 2) % 3);
    stop.level = turns & matching(low, high, distance === this.table.far ? FAR : distance % 3);
  }

  /** Makes a turn that has been surveyed. */
  advance(from: Stop, turn: number, to: Stop): void {
    const { tables, table } = this;
    const seen = imageOf(this.seenTurns, turn, from.symmetry);
    const link = table.links[from.row * TURN_COUNT + seen];
    to.row = rowOf(link);
    to.twist = imageOf(tables.twistImages, table.twistMoveTable[from.twist * TURN_COUNT + seen], link);
    to.order = table.orderMaps[(link >> MAP_SHIFT) * ORDERS + from.order];
    to.symmetry = imageOf(tables.symmetryImages, from.symmetry, link);
    to.distance = from.distance + 1 - ((from.level >> turn) & 1) - 2 * ((from.closer >> turn) & 1);
  }

  /** The table holds only remainders, so this counts the steps to the goal. */
  private distanceOf(stop: Stop): number {
    const { table } = this;
    stop.distance = entryAt(table.entries, indexIn(table, stop.row, stop.twist, stop.order));
    if (stop.distance === FAR) return table.far;
    const lookUps = new LookUps(table.entries, TURN_COUNT);
    this.ask(stop, ALL_TURNS, lookUps);
    lookUps.fetch();
    this.survey(stop, ALL_TURNS, lookUps);
    if (stop.closer === 0) return 0;
    const closer = new Stop();
    this.advance(stop, firstTurn(stop.closer), closer);
    return 1 + this.distanceOf(closer);
  }
}

/** The turns whose entries, given as their low and their high bits, have this value. */
function matching(low: TurnSet, high: TurnSet, entry: number): TurnSet {
  return ~((low ^ -(entry & 1)) | (high ^ -(entry >> 1)));
}
