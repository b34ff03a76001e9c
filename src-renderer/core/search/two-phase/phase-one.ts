import type { Cubies } from "../../cube/cubies";
import { FLIP_SLICE, TWIST } from "./coordinates";
import { Gauge, type PhaseOneStart, TOO_FAR } from "./gauge";
import type { Lookout } from "./lookout";
import { SIEVED_DISTANCE, type Sieve } from "./sieve";
import { Slopes } from "./slopes";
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
  return new Gauge(tables).startAt(FLIP_SLICE.of(cubies), TWIST.of(cubies), TOO_FAR);
}

/**
 * Lists the paths that orient every piece and bring the slice's edges into the slice. It knows the
 * exact distance, so it hardly takes a step that does not lead to one.
 */
export class PhaseOne {
  private readonly path = new Uint8Array(LONGEST_PATH);
  private length = 0;
  private readonly slopes: Slopes;

  constructor(
    private readonly tables: Tables,
    private readonly lookout: Lookout,
    private readonly arrive: (path: Uint8Array, length: number) => void,
    private readonly sieve?: Sieve,
  ) {
    this.slopes = new Slopes(tables);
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
    if ((distance === 0 && left < SHORTEST_DETOUR) || this.lookout.step()) return;
    const { tables, slopes } = this;
    // A path that ends in a turn of phase two is a shorter path, after which phase two has tried that turn.
    let turns = left === 1 ? allowed & ~PHASE_TWO_TURNS : allowed;
    if (this.sieve && distance > MAPPED_DISTANCE && left - 1 <= SIEVED_DISTANCE)
      turns = this.sieve.turnsWithin(row, twist, turns, left - 1);

    slopes.survey(row, twist, distance, turns);
    const { downhill, level } = slopes;
    if (left === distance) turns = downhill;
    else if (left === distance + 1) turns = downhill | level;

    for (; turns !== 0; turns &= turns - 1) {
      const seenTurn = firstTurn(turns);
      const turn = imageOf(tables.turnOrigins, seenTurn, symmetry);
      this.path[this.length - left] = turn;
      if (left === 1) {
        this.arrive(this.path, this.length);
        continue;
      }
      const next = tables.flipSliceAfter[row * TURN_COUNT + seenTurn];
      const nextSymmetry = imageOf(tables.symmetryImages, symmetry, next);
      this.descend(
        next >> 4,
        imageOf(tables.twistImages, tables.twistAfter[twist * TURN_COUNT + seenTurn], next),
        nextSymmetry,
        distance + 1 - ((level >> seenTurn) & 1) - 2 * ((downhill >> seenTurn) & 1),
        left - 1,
        tables.followers[(turn << 4) | nextSymmetry],
      );
    }
  }
}
