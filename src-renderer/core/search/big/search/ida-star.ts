import { Column, type Coordinate } from "../coordinates/coordinate";
import type { Phase } from "../phases/phase";
import type { Distance } from "./measures";
import { entryAt } from "./pruning-table";
import {
  type Allowance,
  type Arrival,
  DEEPEST,
  followersOf,
  MOVE_BITS,
  NO_MOVE,
  type Search,
  type Start,
} from "./search";
import { LONGEST_TAIL, movesOfTail, Tails } from "./tails";
import type { WingFilter } from "./wing-filter";

/** A way that is this much longer than the shortest may still make for a shorter whole. */
const SLACK = 3;
const NODES_PER_WIDTH = 16;
const ARRIVALS_PER_WIDTH = 1 / 16;
const NODES_PER_LOOK = 1 << 12;

/**
 * IDA*: every way to the goal of one exact pruning table, ever longer, that passes a filter. Where
 * one table is nearly all there is to know, this finds many more ways than a beam does in the time.
 */
class IdaStar<From extends Start> {
  private readonly coordinate: Coordinate;
  private readonly followers: Uint8Array;
  /** For each depth, the children of the path's cube. */
  private readonly children: readonly Column[];
  private readonly path = new Uint8Array(DEEPEST);
  private readonly arrivals: Arrival<From>[] = [];
  private nodes = 0;
  private isOutOfTime = false;

  constructor(
    private readonly phase: Phase<Distance>,
    private readonly tails: Tails,
    private readonly allowance: Allowance,
    private readonly filter?: WingFilter,
  ) {
    [this.coordinate] = phase.measures[0].coordinates;
    this.followers = followersOf(phase.moves);
    this.children = Array.from({ length: DEEPEST }, () => new Column(phase.moves.length));
  }

  search(starts: Iterator<From>): Arrival<From>[] {
    const joined: { start: From; value: number }[] = [];
    let waiting = starts.next();
    let lastLength = waiting.value.length + DEEPEST;
    for (let length = waiting.value.length; length < lastLength; length++) {
      for (; !waiting.done && waiting.value.length === length; waiting = starts.next())
        joined.push({ start: waiting.value, value: this.coordinate.read(waiting.value.state)[0] });
      for (const { start, value } of joined) {
        if (this.hasEnough()) return this.arrivals;
        this.tryFrom(start, value, length - start.length);
      }
      if (this.arrivals.length > 0) lastLength = Math.min(lastLength, length + SLACK + 1);
    }
    return this.arrivals;
  }

  private hasEnough(): boolean {
    const found = this.arrivals.length;
    const { width, mostWays } = this.allowance;
    return found > Math.min(mostWays, width * ARRIVALS_PER_WIDTH) || (found > 0 && this.isOutOfTime);
  }

  private tryFrom(start: From, value: number, moves: number): void {
    const distance = entryAt(this.phase.measures[0].table, this.coordinate.indexOf(value));
    if (distance > moves) return;
    const isThere = (this.filter?.begin(start.state) ?? true) && distance === 0;
    if (isThere && moves === 0) this.arrivals.push({ from: start, moves: [] });
    if (!isThere && moves > 0) this.descend(start, value, 0, moves);
  }

  private descend(start: From, value: number, depth: number, left: number): void {
    if (++this.nodes % NODES_PER_LOOK === 0)
      this.isOutOfTime = this.allowance.isLate() || this.nodes > NODES_PER_WIDTH * this.allowance.width;
    if (this.hasEnough()) return;
    const { followers, path, filter } = this;
    const row = (depth === 0 ? NO_MOVE : path[depth - 1]) << MOVE_BITS;
    if (left <= LONGEST_TAIL) {
      const tails = this.tails.of(value, left);
      for (let at = 0; at < tails.length; at += 2) {
        if (filter && !filter.passes(depth, tails[at + 1])) continue;
        if (followers[row | (tails[at] & NO_MOVE)] === 1) this.arrive(start, depth, tails[at], left);
      }
      return;
    }
    const { table } = this.phase.measures[0];
    const { values, indices } = this.children[depth];
    this.coordinate.turn(value, this.children[depth], 0, values.length);
    for (let move = 0; move < values.length; move++) {
      const distance = entryAt(table, indices[move]);
      if (distance >= left || followers[row | move] === 0 || (distance === 0 && !filter)) continue;
      path[depth] = move;
      filter?.follow(depth, move);
      this.descend(start, values[move], depth + 1, left - 1);
    }
  }

  private arrive(from: From, depth: number, tail: number, left: number): void {
    const numbers = [...this.path.subarray(0, depth), ...movesOfTail(tail, left)];
    this.arrivals.push({ from, moves: numbers.map((move) => this.phase.moves[move]) });
  }
}

export function idaStar(phase: Phase<Distance>, filter?: WingFilter): Search {
  const tails = new Tails(phase, filter);
  return <From extends Start>(starts: Iterator<From>, allowance: Allowance) =>
    new IdaStar<From>(phase, tails, allowance, filter).search(starts);
}
