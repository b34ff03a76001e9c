// IDA* on the stickers themselves, so that one search serves every size, goal and set of turns. Its pruning
// table holds the positions near the goal by their hash. A collision can only make a position seem nearer
// than it is, which costs time and never the shortest solution.
import { AXIS_OF } from "../cube/face";
import type { Move } from "../cube/move";
import { seededRandom } from "../cube/random";
import { applyMoves, type State, sourcesOf } from "../cube/state";
import { turnsOf } from "./line";
import { goalsOf, masked, type Puzzle, type Rules, rulesOf, startOf } from "./puzzle";

/** The most positions that the table holds, and that one depth of the search visits. */
const MOST_POSITIONS = 1_000_000;
/** Doublings of the table beyond one slot for each position. */
const SPARE_BITS = 4;

const random = seededRandom(1);
const HASH_WEIGHTS = Int32Array.from({ length: 96 }, () => random() * 2 ** 32);

const bytesOf = (state: State): Uint8Array => Uint8Array.from(state, (letter) => letter.charCodeAt(0));

/** Writes the turned stickers to `to`, and gives their hash. */
function permute(from: Uint8Array, sources: Uint8Array, to: Uint8Array): number {
  let hash = 0;
  for (let index = 0; index < sources.length; index++) {
    const sticker = from[sources[index]];
    to[index] = sticker;
    hash = (hash + Math.imul(sticker, HASH_WEIGHTS[index])) | 0;
  }
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}

/** Finds shortest ways to one goal under one set of rules. */
export class Search {
  /** It finds every solution of this many turns or fewer. */
  readonly horizon: number;
  readonly #rules: Rules;
  readonly #turns: readonly Move[];
  readonly #goals: readonly State[];
  /** A move table of facelets for each turn, and last for no turn at all. */
  readonly #sources: readonly Uint8Array[];
  /** The turns worth making after each of those: parallel turns commute, so they come in one order only. */
  readonly #sequels: readonly (readonly number[])[];
  /** How many sequences there are of each length, up to the longest that is searched. */
  readonly #sequences = [1];
  /** The position at each depth of the walk in hand. */
  readonly #positions: readonly Uint8Array[];
  readonly #deepestTable: number;
  /** One more than the turns to the goal; 0 for further than `depth`. */
  #table = { depth: -1, shift: 0, distances: new Uint8Array() };

  constructor(puzzle: Puzzle) {
    const rules = rulesOf(puzzle.kind);
    const turns = turnsOf(rules);
    const start = masked(rules.goal, startOf(puzzle));
    const facelets = Array.from(start, (_, index) => index);
    const indices = [...turns.keys()];
    this.#rules = rules;
    this.#turns = turns;
    this.#sources = [...turns.map((turn) => sourcesOf(rules.size, turn)), facelets].map((sources) =>
      Uint8Array.from(sources),
    );
    const still = facelets.filter((index) => this.#sources.every((sources) => sources[index] === index));
    this.#goals = goalsOf(puzzle).filter((goal) => still.every((index) => goal[index] === start[index]));
    const follows = (before: number, next: number): boolean => {
      const [a, b] = [turns[before], turns[next]];
      return (
        AXIS_OF[a.face] !== AXIS_OF[b.face] || (next > before && (a.face !== b.face || a.last !== b.last))
      );
    };
    this.#sequels = [...indices.map((before) => indices.filter((next) => follows(before, next))), indices];

    for (let endings = indices.map(() => 1); ; ) {
      const total = endings.reduce((sum, count) => sum + count);
      if (total > MOST_POSITIONS) break;
      this.#sequences.push(total);
      const shorter = endings;
      endings = indices.map((next) =>
        shorter.reduce((sum, count, before) => sum + (follows(before, next) ? count : 0), 0),
      );
    }
    this.#deepestTable = this.#sequences.findLastIndex(
      (count) => count * this.#goals.length <= MOST_POSITIONS,
    );
    this.horizon = this.#deepestTable + this.#sequences.length - 1;
    this.#positions = Array.from({ length: this.horizon + 1 }, () => new Uint8Array(start.length));
  }

  /** A shortest solution, if `limit` turns are enough. The state is held as the puzzle's start is. */
  solve(state: State, limit = this.horizon): Move[] | undefined {
    const start = masked(this.#rules.goal, state);
    const path: Move[] = [];
    const descend = (left: number, last: number): boolean => {
      if (left === 0) return this.#goals.includes(applyMoves(start, path));
      const { depth, shift, distances } = this.#table;
      for (const next of this.#sequels[last]) {
        const hash = permute(this.#positions[left], this.#sources[next], this.#positions[left - 1]);
        if (left - 1 <= depth && (distances[hash >>> shift] || Number.POSITIVE_INFINITY) > left) continue;
        path.push(this.#turns[next]);
        if (descend(left - 1, next)) return true;
        path.pop();
      }
      return false;
    };
    for (let length = 0; length <= Math.min(limit, this.horizon); length++) {
      this.#deepenTable(Math.min(Math.ceil(length / 2), this.#deepestTable));
      this.#positions[length].set(bytesOf(start));
      if (descend(length, this.#turns.length)) return path;
    }
    return undefined;
  }

  #deepenTable(depth: number): void {
    if (depth <= this.#table.depth) return;
    const bits = Math.ceil(Math.log2(this.#sequences[depth] * this.#goals.length)) + SPARE_BITS;
    const [shift, distances] = [32 - bits, new Uint8Array(2 ** bits)];
    const visit = (from: Uint8Array, turn: number, distance: number): void => {
      const slot = permute(from, this.#sources[turn], this.#positions[distance]) >>> shift;
      if (distances[slot] === 0 || distances[slot] > distance) distances[slot] = distance + 1;
      if (distance === depth) return;
      for (const next of this.#sequels[turn]) visit(this.#positions[distance], next, distance + 1);
    };
    for (const goal of this.#goals) visit(bytesOf(goal), this.#turns.length, 0);
    this.#table = { depth, shift, distances };
  }
}
