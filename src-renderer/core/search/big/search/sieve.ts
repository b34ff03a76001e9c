import type { State } from "../../../cube/state";
import { Column, type Coordinate } from "../coordinates/coordinate";
import type { Stage } from "../stages/stage";
import { distanceAt } from "./distances";
import type { Distance } from "./measures";
import { type Arrival, DEEPEST, followersOf, MOVE_BITS, NO_MOVE, type Search, type Start } from "./search";

/** Follows what the table does not know along a path, and has the last word on it. */
export interface Mesh {
  /** Begins a path, and tells whether the cube passes as it is. */
  begin(state: State): boolean;
  /** The path's move at this depth is now `move`. */
  follow(depth: number, move: number): void;
  /** Whether the cube passes after this last move, and did not before. */
  passes(depth: number, move: number): boolean;
}

/** A way that is this much longer than the shortest may still make for a shorter whole. */
const SLACK = 3;
const NODES_PER_WIDTH = 16;
const ARRIVALS_PER_WIDTH = 1 / 16;
const NODES_PER_LOOK = 1 << 14;

/**
 * Lists every way to the goal of one exact table, ever longer, and keeps those that pass a mesh. Where
 * one table is nearly all there is to know, this finds many more ways than a beam does in the time.
 */
class Sieve<From extends Start> {
  private readonly coordinate: Coordinate;
  private readonly followers: Uint8Array;
  /** For each depth, the children of the path's cube. */
  private readonly children: readonly Column[];
  private readonly path = new Uint8Array(DEEPEST);
  private readonly arrivals: Arrival<From>[] = [];
  private nodes = 0;
  private isOutOfTime = false;

  constructor(
    private readonly stage: Stage<Distance>,
    private readonly width: number,
    private readonly isLate: () => boolean,
    private readonly mesh?: Mesh,
  ) {
    [this.coordinate] = stage.measures[0].coordinates;
    this.followers = followersOf(stage.moves);
    this.children = Array.from({ length: DEEPEST }, () => new Column(stage.moves.length));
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
    return found > this.width * ARRIVALS_PER_WIDTH || (found > 0 && this.isOutOfTime);
  }

  private tryFrom(start: From, value: number, moves: number): void {
    const distance = distanceAt(this.stage.measures[0].distances, this.coordinate.indexOf(value));
    if (distance > moves) return;
    const isThere = (this.mesh?.begin(start.state) ?? true) && distance === 0;
    if (isThere && moves === 0) this.arrivals.push({ from: start, moves: [] });
    if (!isThere && moves > 0) this.descend(start, value, 0, moves);
  }

  private descend(start: From, value: number, depth: number, left: number): void {
    if (++this.nodes % NODES_PER_LOOK === 0)
      this.isOutOfTime = this.isLate() || this.nodes > NODES_PER_WIDTH * this.width;
    if (this.hasEnough()) return;
    const { followers, path, mesh } = this;
    const { distances } = this.stage.measures[0];
    const { values, indices } = this.children[depth];
    const lastMove = depth === 0 ? NO_MOVE : path[depth - 1];
    this.coordinate.turn(value, this.children[depth], 0);
    for (let move = 0; move < values.length; move++) {
      const distance = distanceAt(distances, indices[move]);
      if (distance >= left || followers[(lastMove << MOVE_BITS) | move] === 0) continue;
      path[depth] = move;
      if (left === 1) {
        if (!mesh || mesh.passes(depth, move)) this.arrive(start, depth + 1);
      } else if (mesh || distance > 0) {
        mesh?.follow(depth, move);
        this.descend(start, values[move], depth + 1, left - 1);
      }
    }
  }

  private arrive(from: From, length: number): void {
    const moves = Array.from(this.path.subarray(0, length), (move) => this.stage.moves[move]);
    this.arrivals.push({ from, moves });
  }
}

export function sieve(stage: Stage<Distance>, mesh?: Mesh): Search {
  return <From extends Start>(starts: Iterator<From>, width: number, isLate: () => boolean) =>
    new Sieve<From>(stage, width, isLate, mesh).search(starts);
}
