import type { Cubies } from "../../cube/cubies";
import { type BloomFilter, FILTERED_DISTANCE } from "./bloom-filter";
import { FLIP_SLICE, TWIST } from "./coordinates";
import { MovePruner } from "./move-pruner";
import { PhaseOneDepth, type PhaseOneStart, TOO_FAR } from "./phase-one-depth";
import type { StopCheck } from "./stop-check";
import { imageOf, MAPPED_DISTANCE, type Tables } from "./tables";
import {
  ALL_TURNS,
  firstTurn,
  hasTurn,
  LONGEST_PATH,
  PHASE_TWO_TURNS,
  TURN_COUNT,
  type TurnSet,
  turnsWhere,
} from "./turns";

/** A path that leaves phase one's goal needs this many turns to come back, as `R L' U2 R' L` does. */
const SHORTEST_DETOUR = 5;

export function phaseOneStart(tables: Tables, cubies: Cubies): PhaseOneStart {
  return new PhaseOneDepth(tables).startAt(FLIP_SLICE.of(cubies), TWIST.of(cubies), TOO_FAR);
}

/**
 * One iteration of phase one's IDA*: the paths that orient every piece and bring the slice's edges
 * into the slice. Its pruning table has the
 * exact distance, so it hardly takes a step that does not lead to one.
 */
export class PhaseOne {
  private readonly path = new Uint8Array(LONGEST_PATH);
  private length = 0;
  private readonly pruner: MovePruner;

  constructor(
    private readonly tables: Tables,
    private readonly stopCheck: StopCheck,
    private readonly arrive: (path: Uint8Array, length: number) => void,
    private readonly filter?: BloomFilter,
  ) {
    this.pruner = new MovePruner(tables);
  }

  /** Calls `arrive` for each path of exactly `length` turns that begins with one of the `openings`. */
  list({ row, twist, symmetry, distance }: PhaseOneStart, length: number, openings: TurnSet): void {
    if (distance > length) return;
    this.length = length;
    const seenOpenings =
      openings === ALL_TURNS
        ? openings
        : turnsWhere((seen) => hasTurn(openings, imageOf(this.tables.turnOrigins, seen, symmetry)));
    if (length === 0) this.arrive(this.path, 0);
    else this.descend(row, twist, symmetry, distance, length, seenOpenings);
  }

  /** Position and turns are seen through `symmetry`; only the path holds the turns as they really are. */
  private descend(
    row: number,
    twist: number,
    symmetry: number,
    distance: number,
    left: number,
    allowed: TurnSet,
  ): void {
    if ((distance === 0 && left < SHORTEST_DETOUR) || this.stopCheck.step()) return;
    const { tables, pruner } = this;
    // A path that ends in a turn of phase two is a shorter path, after which phase two has tried that turn.
    let turns = left === 1 ? allowed & ~PHASE_TWO_TURNS : allowed;
    if (this.filter && distance > MAPPED_DISTANCE && left - 1 <= FILTERED_DISTANCE)
      turns = this.filter.turnsWithin(row, twist, turns, left - 1);

    pruner.survey(row, twist, distance, turns);
    const { closer, level } = pruner;
    if (left === distance) turns = closer;
    else if (left === distance + 1) turns = closer | level;

    for (; turns !== 0; turns &= turns - 1) {
      const seenTurn = firstTurn(turns);
      const turn = imageOf(tables.turnOrigins, seenTurn, symmetry);
      this.path[this.length - left] = turn;
      if (left === 1) {
        this.arrive(this.path, this.length);
        continue;
      }
      const next = tables.flipSliceMoveTable[row * TURN_COUNT + seenTurn];
      const nextSymmetry = imageOf(tables.symmetryImages, symmetry, next);
      this.descend(
        next >> 4,
        imageOf(tables.twistImages, tables.twistMoveTable[twist * TURN_COUNT + seenTurn], next),
        nextSymmetry,
        distance + 1 - ((level >> seenTurn) & 1) - 2 * ((closer >> seenTurn) & 1),
        left - 1,
        tables.followers[(turn << 4) | nextSymmetry],
      );
    }
  }
}
