import { ORDERS, SPLITS, splitOf } from "./coordinates";
import type { StopCheck } from "./stop-check";
import { entryOf, type Tables } from "./tables";
import { firstTurn, PHASE_TWO_TURN_COUNT, PHASE_TWO_TURNS, type TurnSet } from "./turns";

function nibbleAt(table: Uint8Array, entry: number): number {
  return (table[entry >> 1] >> ((entry & 1) << 2)) & 15;
}

/** The weakest of three lower bounds, but the quickest to read. */
function roughBound(tables: Tables, corners: number, sliceOrder: number): number {
  return nibbleAt(
    tables.roughPruningTable,
    entryOf(tables.cornerClasses[corners], sliceOrder, tables.sliceOrderImages, ORDERS),
  );
}

function cornerBound(tables: Tables, corners: number, edges: number, sliceOrder: number): number {
  const column = splitOf(edges) * ORDERS + sliceOrder;
  return nibbleAt(
    tables.cornerPruningTable,
    entryOf(tables.cornerClasses[corners], column, tables.edgeSplitImages, SPLITS * ORDERS),
  );
}

function edgeBound(tables: Tables, corners: number, edges: number, sliceOrder: number): number {
  const column = splitOf(corners) * ORDERS + sliceOrder;
  return nibbleAt(
    tables.edgePruningTable,
    entryOf(tables.edgeClasses[edges], column, tables.cornerSplitImages, SPLITS * ORDERS),
  );
}

/** The turns after which the corners need fewer than `left`. Without a branch, the entries are fetched at once. */
function promisingTurns(
  tables: Tables,
  corners: number,
  edges: number,
  sliceOrder: number,
  turns: TurnSet,
  left: number,
): TurnSet {
  let promising = 0;
  for (let rest = turns; rest !== 0; rest &= rest - 1) {
    const turn = firstTurn(rest);
    const bound = cornerBound(
      tables,
      tables.cornersMoveTable[corners * PHASE_TWO_TURN_COUNT + turn],
      tables.edgesMoveTable[edges * PHASE_TWO_TURN_COUNT + turn],
      tables.sliceOrderMoveTable[sliceOrder * PHASE_TWO_TURN_COUNT + turn],
    );
    promising |= Number(bound < left) << turn;
  }
  return promising;
}

/** Phase two's IDA*. It turns U, D and half turns, which keep all that phase one has achieved. */
export class PhaseTwo {
  constructor(
    private readonly tables: Tables,
    private readonly stopCheck: StopCheck,
  ) {}

  /** The fewest turns that solve the cube after `lastTurn`, if `limit` are enough. */
  solve(
    corners: number,
    edges: number,
    sliceOrder: number,
    lastTurn: number,
    limit: number,
  ): number[] | undefined {
    if (roughBound(this.tables, corners, sliceOrder) > limit) return undefined;
    const byCorners = cornerBound(this.tables, corners, edges, sliceOrder);
    if (byCorners > limit) return undefined;
    const bound = Math.max(byCorners, edgeBound(this.tables, corners, edges, sliceOrder));
    for (let length = bound; length <= limit; length++) {
      const turns = this.descend(corners, edges, sliceOrder, lastTurn, length);
      if (turns) return turns;
    }
    return undefined;
  }

  /** Both bounds are within `left`. Both are 0 only for the solved cube. */
  private descend(
    corners: number,
    edges: number,
    sliceOrder: number,
    lastTurn: number,
    left: number,
  ): number[] | undefined {
    if (left === 0) return [];
    if (this.stopCheck.step()) return undefined;
    const { tables } = this;
    const candidates = tables.followers[lastTurn << 4] & PHASE_TWO_TURNS;
    for (
      let turns = promisingTurns(tables, corners, edges, sliceOrder, candidates, left);
      turns !== 0;
      turns &= turns - 1
    ) {
      const turn = firstTurn(turns);
      const nextCorners = tables.cornersMoveTable[corners * PHASE_TWO_TURN_COUNT + turn];
      const nextEdges = tables.edgesMoveTable[edges * PHASE_TWO_TURN_COUNT + turn];
      const nextOrder = tables.sliceOrderMoveTable[sliceOrder * PHASE_TWO_TURN_COUNT + turn];
      if (edgeBound(tables, nextCorners, nextEdges, nextOrder) >= left) continue;
      const rest = this.descend(nextCorners, nextEdges, nextOrder, turn, left - 1);
      if (rest) return [turn, ...rest];
    }
    return undefined;
  }
}
