import { compose, fromCubies } from "../../cube/cubies";
import { isSolved } from "../../cube/state";
import type { Watcher } from "../two-phase/both-phases";
import { PhaseTwoCoordinates, placementsOf } from "../two-phase/phase-two-coordinates";
import { diagonalSymmetries } from "../two-phase/symmetry";
import type { Tables } from "../two-phase/tables";
import {
  ALL_TURNS,
  firstTurn,
  hasTurn,
  LONGEST_PATH,
  mayFollow,
  TURN_COUNT,
  TURNS,
  type TurnSet,
  turnEffects,
} from "../two-phase/turns";
import { movesFrom, type View } from "../two-phase/views";
import { Axis, type Stop } from "./axis";
import { BATCH_SIZE, Batch, type Branch } from "./batch";
import { Inverse } from "./inverse";
import { LAST_TURNS, type LastTurns } from "./last-turns";
import { LookUps } from "./look-ups";
import { NEVER_FAR, type PruningTable } from "./pruning-table";

/** The first two turns. Each length is shared among threads in these 243 parts. */
export const OPENINGS: readonly (readonly number[])[] = TURNS.flatMap((_, first) =>
  TURNS.flatMap((_, second) => (mayFollow(first, second) ? [[first, second]] : [])),
);

/** The turns that leave an axis within `limit` of its goal. */
function turnsWithin({ distance, closer, level }: Stop, limit: number): TurnSet {
  if (distance < limit) return ALL_TURNS;
  if (distance === limit) return closer | level;
  return distance === limit + 1 ? closer : 0;
}

/** The axis that rules out the most goes first, and spares the others those look-ups. */
function planSurveys(branch: Branch, left: number): void {
  const { stops } = branch;
  let mayBeEarly = 0;
  let farthest = 0;
  for (let axis = 0; axis < 3; axis++) {
    const { distance } = stops[axis];
    mayBeEarly |= Number(distance <= left) << axis;
    if (distance > stops[farthest].distance) farthest = axis;
  }
  const isOnlyOne = mayBeEarly !== 0 && (mayBeEarly & (mayBeEarly - 1)) === 0;
  branch.axis = isOnlyOne ? firstTurn(mayBeEarly) : farthest;
  branch.mayBeEarly = mayBeEarly;
  branch.early = left === 0 ? ALL_TURNS : 0;
}

/**
 * One iteration of IDA*: every sequence of one length that the pruning table allows on all three axes.
 * It goes depth first, but with a batch of branches at each step, whose look-ups are made together.
 */
export class Proof {
  private readonly axes: readonly Axis[];
  private readonly inverse: Inverse | undefined;
  private readonly lookUps: LookUps;
  /** One for each step that has been reached. */
  private readonly batches = [new Batch()];
  private readonly end: PhaseTwoCoordinates;
  private readonly path = new Uint8Array(LONGEST_PATH);
  private length = 0;
  private opening: readonly number[] = [];
  private stopped = false;

  constructor(
    private readonly tables: Tables,
    table: PruningTable,
    private readonly lastTurns: LastTurns,
    private readonly view: View,
    private readonly watcher: Watcher,
  ) {
    this.axes = diagonalSymmetries().map((rotation) => new Axis(tables, table, rotation));
    this.lookUps = new LookUps(table.entries, BATCH_SIZE * TURN_COUNT);
    this.inverse = table.far === NEVER_FAR ? undefined : new Inverse(tables, table);
    this.end = new PhaseTwoCoordinates(tables);
    this.end.startAt(placementsOf(view.cubies));
    const root = this.batches[0].add();
    for (const [index, axis] of this.axes.entries()) root.stops[index] = axis.stopOf(view.cubies);
    this.inverse?.start(root, view.cubies);
  }

  /** True if no solution of exactly `length` turns begins so; false if it reported one, or was stopped. */
  rulesOut(length: number, opening: readonly number[]): boolean {
    // In a symmetric position, another opening stands for this one.
    if (!hasTurn(this.view.distinctTurns, opening[0])) return true;
    this.length = length;
    this.opening = opening;
    this.stopped = false;
    this.batches[0].branches[0].turns = ALL_TURNS;
    this.descend(0);
    return !this.stopped;
  }

  private descend(step: number): void {
    this.stopped ||= this.watcher.shouldStop();
    if (this.stopped) return;
    const batch = this.batches[step];
    const left = this.length - step;
    if (left <= LAST_TURNS) this.checkEnds(batch, step, left);
    if (left === 0) return;
    if (step > 0) this.inverse?.narrow(batch, this.batches[step - 1], left);
    if (step < this.opening.length) batch.branches[0].turns &= 1 << this.opening[step];
    this.keepPromising(batch, left - 1);
    this.branchOut(batch, step);
  }

  /** Keeps the turns after which `left` more could be enough. */
  private keepPromising({ branches, count }: Batch, left: number): void {
    const { axes, lookUps } = this;
    for (let index = 0; index < count; index++) planSurveys(branches[index], left);
    for (let round = 0; round < 3; round++) {
      lookUps.clear();
      for (let index = 0; index < count; index++) {
        const { axis, stops, turns } = branches[index];
        if (turns !== 0) axes[axis].ask(stops[axis], turns, lookUps);
      }
      lookUps.fetch();
      for (let index = 0; index < count; index++) {
        const branch = branches[index];
        if (branch.turns === 0) continue;
        const { axis } = branch;
        const stop = branch.stops[axis];
        axes[axis].survey(stop, branch.turns, lookUps);
        branch.turns &= turnsWithin(stop, left);
        // A turn keeps its own axis at the goal, so one axis has to get there before the last turn.
        branch.early |= turnsWithin(stop, left - 1);
        branch.mayBeEarly &= ~(1 << axis);
        if (branch.mayBeEarly === 0) branch.turns &= branch.early;
        branch.axis = (axis + 1) % 3;
      }
    }
  }

  /** Makes the turns that are left, and goes on with each batch that they fill. */
  private branchOut({ branches, count }: Batch, step: number): void {
    const { axes } = this;
    const { followers } = this.tables;
    this.batches[step + 1] ??= new Batch();
    const next = this.batches[step + 1];
    next.count = 0;
    for (let index = 0; index < count; index++) {
      const { stops, turns } = branches[index];
      for (let rest = turns; rest !== 0; rest &= rest - 1) {
        const turn = firstTurn(rest);
        const branch = next.add();
        branch.parent = index;
        branch.turn = turn;
        branch.turns = followers[turn << 4];
        for (let axis = 0; axis < 3; axis++) axes[axis].advance(stops[axis], turn, branch.stops[axis]);
      }
      if (next.count > BATCH_SIZE - TURN_COUNT) {
        this.descend(step + 1);
        next.count = 0;
      }
    }
    if (next.count > 0) this.descend(step + 1);
  }

  private checkEnds({ branches, count }: Batch, step: number, left: number): void {
    for (let index = 0; index < count && !this.stopped; index++) {
      this.trace(branches[index], step);
      this.end.follow(this.path, step);
      if (this.lastTurns.boundAt(this.end) > left) branches[index].turns = 0;
      else if (left === 0) this.checkPath();
    }
  }

  /** Puts the turns that led to a branch in `path`. */
  private trace(last: Branch, length: number): void {
    for (let step = length - 1, branch = last; step >= 0; step--) {
      this.path[step] = branch.turn;
      branch = this.batches[step].branches[branch.parent];
    }
  }

  private checkPath(): void {
    const turns = [...this.path.subarray(0, this.length)];
    const end = turns.reduce((cubies, turn) => compose(cubies, turnEffects()[turn]), this.view.cubies);
    if (!isSolved(fromCubies(end))) return;
    this.watcher.found(movesFrom(this.view, turns));
    this.stopped = true;
  }
}
