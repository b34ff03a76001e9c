import { compose, fromCubies } from "../../cube/cubies";
import { isSolved } from "../../cube/state";
import type { Watcher } from "../two-phase/both-phases";
import { PhaseTwoCoordinates, placementsOf } from "../two-phase/phase-two-coordinates";
import { StopCheck } from "../two-phase/stop-check";
import { diagonalSymmetries } from "../two-phase/symmetry";
import type { Tables } from "../two-phase/tables";
import {
  ALL_TURNS,
  firstTurn,
  hasTurn,
  LONGEST_PATH,
  mayFollow,
  TURNS,
  type TurnSet,
  turnEffects,
} from "../two-phase/turns";
import { movesFrom, type View } from "../two-phase/views";
import { Axis } from "./axis";
import { Inverse } from "./inverse";
import { LAST_TURNS, type LastTurns } from "./last-turns";
import { NEVER_FAR, type PruningTable } from "./pruning-table";

/** The first two turns. Each length is shared among threads in these 243 parts. */
export const OPENINGS: readonly (readonly number[])[] = TURNS.flatMap((_, first) =>
  TURNS.flatMap((_, second) => (mayFollow(first, second) ? [[first, second]] : [])),
);

/** The turns that leave an axis within `limit` of its goal. */
function turnsWithin({ distance, closer, level }: Axis["stops"][number], limit: number): TurnSet {
  if (distance < limit) return ALL_TURNS;
  if (distance === limit) return closer | level;
  return distance === limit + 1 ? closer : 0;
}

/** One iteration of IDA*: every sequence of one length that the pruning table allows on all three axes. */
export class Proof {
  private readonly axes: readonly Axis[];
  private readonly inverse: Inverse | undefined;
  private readonly end: PhaseTwoCoordinates;
  private readonly path = new Uint8Array(LONGEST_PATH);
  private length = 0;
  private opening: readonly number[] = [];
  private stopCheck: StopCheck;

  constructor(
    private readonly tables: Tables,
    table: PruningTable,
    private readonly lastTurns: LastTurns,
    private readonly view: View,
    private readonly watcher: Watcher,
  ) {
    this.axes = diagonalSymmetries().map((rotation) => new Axis(tables, table, rotation, view.cubies));
    this.inverse = table.far === NEVER_FAR ? undefined : new Inverse(tables, table, view.cubies);
    this.end = new PhaseTwoCoordinates(tables);
    this.end.startAt(placementsOf(view.cubies));
    this.stopCheck = new StopCheck(watcher.shouldStop);
  }

  /** True if no solution of exactly `length` turns begins so; false if it reported one, or was stopped. */
  rulesOut(length: number, opening: readonly number[]): boolean {
    // In a symmetric position, another opening stands for this one.
    if (!hasTurn(this.view.distinctTurns, opening[0])) return true;
    this.length = length;
    this.opening = opening;
    this.stopCheck = new StopCheck(this.watcher.shouldStop);
    this.descend(0, ALL_TURNS);
    return !this.stopCheck.stopped;
  }

  private descend(step: number, candidates: TurnSet): void {
    if (this.stopCheck.step()) return;
    const { axes, path } = this;
    const left = this.length - step;
    if (left <= LAST_TURNS) {
      this.end.follow(path, step);
      if (this.lastTurns.boundAt(this.end) > left) return;
      if (left === 0) {
        this.checkPath();
        return;
      }
    }
    let allowed = step < this.opening.length ? 1 << this.opening[step] : candidates;
    if (this.inverse) allowed &= this.inverse.turnsAfter(path, step, left);
    for (let turns = this.promising(step, allowed, left - 1); turns !== 0; turns &= turns - 1) {
      const turn = firstTurn(turns);
      path[step] = turn;
      for (let axis = 0; axis < 3; axis++) axes[axis].advance(step, turn);
      this.descend(step + 1, this.tables.followers[turn << 4]);
    }
  }

  /** The turns after which `left` more could be enough. */
  private promising(step: number, candidates: TurnSet, left: number): TurnSet {
    const { axes } = this;
    // A turn keeps its own axis at the goal, so one axis has to get there before the last turn.
    let mayBeEarly = 0;
    let first = 0;
    for (let axis = 0; axis < 3; axis++) {
      const { distance } = axes[axis].stops[step];
      if (distance <= left) mayBeEarly |= 1 << axis;
      if (distance > axes[first].stops[step].distance) first = axis;
    }
    // The axis that rules out the most goes first, and spares the others those look-ups.
    if (mayBeEarly !== 0 && (mayBeEarly & (mayBeEarly - 1)) === 0) first = firstTurn(mayBeEarly);
    let turns = candidates;
    let early = left === 0 ? ALL_TURNS : 0;
    for (let count = 0; count < 3 && turns !== 0; count++) {
      const axis = (first + count) % 3;
      axes[axis].survey(step, turns);
      turns &= turnsWithin(axes[axis].stops[step], left);
      early |= turnsWithin(axes[axis].stops[step], left - 1);
      mayBeEarly &= ~(1 << axis);
      if (mayBeEarly === 0) turns &= early;
    }
    return turns;
  }

  private checkPath(): void {
    const turns = [...this.path.subarray(0, this.length)];
    const end = turns.reduce((cubies, turn) => compose(cubies, turnEffects()[turn]), this.view.cubies);
    if (!isSolved(fromCubies(end))) return;
    this.watcher.found(movesFrom(this.view, turns));
    this.stopCheck.stopped = true;
  }
}
