import type { Move } from "../../../cube/move";
import type { Phase } from "../phases/phase";
import { BATCH, Batch } from "./batch";
import {
  type Arrival,
  DEEPEST,
  followersOf,
  MOVE_BITS,
  NARROWEST,
  NO_MOVE,
  type Search,
  type Start,
} from "./search";
import { LINK, Shortlist, VALUES } from "./shortlist";

/** A way that is this much longer than the shortest may still make for a shorter whole. */
const SLACK = 2;
/** To read a start takes about as long as to score this many choices. */
const READING_COST = 100;

// A link tells how a cube was reached: its parent's place in the level before × 64 + the move, or for
// a start the complement of its number.
const parentIn = (link: number): number => link >> MOVE_BITS;
const moveIn = (link: number): number => (link < 0 ? NO_MOVE : link & NO_MOVE);

/**
 * A breadth-first search that keeps only the `width` most promising cubes of each level. A level is
 * a length of the whole solution so far: each start joins in when the search has got to its length.
 */
class Beam<From extends Start> {
  private readonly batch: Batch;
  private readonly shortlist: Shortlist;
  private readonly followers: Uint8Array;
  private readonly joined: From[] = [];
  /** The links of each level so far. */
  private readonly levels: Int32Array[] = [];
  private readonly arrivals: Arrival<From>[] = [];
  /** More ways to the goal than this are not worth the next phase's time. */
  private readonly wanted: number;

  constructor(
    private readonly phase: Phase,
    private readonly width: number,
  ) {
    this.wanted = 20 + width / 32;
    this.batch = new Batch(phase);
    this.shortlist = new Shortlist(width, this.batch.columns);
    this.followers = followersOf(phase.moves);
  }

  search(starts: Iterator<From>, isLate: () => boolean): Arrival<From>[] {
    let waiting = starts.next();
    let choicesLeft = 32 * this.width + 3 * BATCH;
    let lastLength = waiting.value.length + DEEPEST;
    for (let length = waiting.value.length; length <= lastLength; length++) {
      if (this.levels.length > 0) this.expand();
      for (; !waiting.done && waiting.value.length === length && choicesLeft > 0; waiting = starts.next())
        choicesLeft -= READING_COST + this.join(waiting.value);
      if (this.arrivals.length >= this.wanted) break;
      if (this.arrivals.length > 0) lastLength = Math.min(lastLength, length + SLACK);
      // The ways that end soon are nearly all among the best few.
      const canNarrow = isLate() || this.arrivals.length > 0;
      this.closeLevel(canNarrow ? Math.max(NARROWEST, this.width >> 3) : this.width);
      // The last level can only be of use with cubes that are at the goal.
      if (length + 1 === lastLength) this.shortlist.limit = 1;
    }
    return this.arrivals;
  }

  private join(start: From): number {
    const { scores } = this.batch;
    const link = ~(this.joined.push(start) - 1);
    const choices = this.batch.read(start.state);
    if (scores.subarray(0, choices).includes(0)) this.arrive(link);
    else {
      for (let choice = 0; choice < choices; choice++)
        if (scores[choice] < this.shortlist.limit) this.shortlist.offer(choice, scores[choice], link);
    }
    return choices;
  }

  private expand(): void {
    const { batch, shortlist, followers } = this;
    const { scores } = batch;
    const links = this.levels[this.levels.length - 1];
    const moveCount = this.phase.moves.length;
    const perBatch = Math.floor(BATCH / moveCount);
    for (let first = 0; first < links.length && this.arrivals.length < this.wanted; first += perBatch) {
      const end = Math.min(first + perBatch, links.length);
      batch.turn(shortlist.best, first * shortlist.stride + VALUES, shortlist.stride, end - first);
      for (let parent = first, child = 0; parent < end; parent++) {
        const lastMove = moveIn(links[parent]);
        for (let move = 0; move < moveCount; move++, child++) {
          const score = scores[child];
          if (score >= shortlist.limit || followers[(lastMove << MOVE_BITS) | move] === 0) continue;
          if (score === 0) this.arrive((parent << MOVE_BITS) | move);
          else shortlist.offer(child, score, (parent << MOVE_BITS) | move);
        }
      }
    }
  }

  private closeLevel(width: number): void {
    const { best, stride } = this.shortlist;
    const links = new Int32Array(Math.min(width, this.shortlist.close()));
    for (let place = 0; place < links.length; place++) links[place] = best[place * stride + LINK];
    this.levels.push(links);
  }

  private arrive(lastLink: number): void {
    if (this.arrivals.length >= this.wanted) return;
    const moves: Move[] = [];
    let link = lastLink;
    for (let level = this.levels.length - 1; link >= 0; level--) {
      moves.push(this.phase.moves[moveIn(link)]);
      link = this.levels[level][parentIn(link)];
    }
    this.arrivals.push({ from: this.joined[~link], moves: moves.reverse() });
  }
}

export function beam(phase: Phase): Search {
  return <From extends Start>(starts: Iterator<From>, width: number, isLate: () => boolean) =>
    new Beam<From>(phase, width).search(starts, isLate);
}
