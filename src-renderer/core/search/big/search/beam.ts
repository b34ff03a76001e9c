import type { Move } from "../../../cube/move";
import type { Phase } from "../phases/phase";
import { BATCH, Batch } from "./batch";
import {
  type Arrival,
  DEEPEST,
  MOVE_BITS,
  moveIn,
  NARROWEST,
  parentIn,
  type Search,
  type Start,
} from "./search";
import { LINK, Shortlist } from "./shortlist";

/** A way that is this much longer than the shortest may still make for a shorter whole. */
const SLACK = 2;
/** To read a start takes about as long as to score this many choices. */
const READING_COST = 100;

/**
 * A breadth-first search that keeps only the `width` most promising cubes of each level. A level is
 * a length of the whole solution so far: each start joins in when the search has got to its length.
 */
class Beam<From extends Start> {
  private readonly batch: Batch;
  private readonly shortlist: Shortlist;
  private readonly joined: From[] = [];
  /** The links of each level so far. */
  private readonly levels: Int32Array[] = [];
  private readonly arrivals: Arrival<From>[] = [];
  /** More ways to the goal than this are not worth the next phase's time. */
  private readonly wanted: number;

  constructor(
    private readonly phase: Phase,
    private readonly width: number,
    crowding: number,
  ) {
    this.wanted = 20 + width / 32;
    this.batch = new Batch(phase);
    this.shortlist = new Shortlist(width, this.batch.columns, crowding);
  }

  search(starts: Iterator<From>, isLate: () => boolean): Arrival<From>[] {
    let waiting = starts.next();
    let choicesLeft = 56 * this.width + 3 * BATCH;
    let lastLength = waiting.value.length + DEEPEST;
    for (let length = waiting.value.length; length <= lastLength; length++) {
      if (this.levels.length > 0) this.expand();
      for (; !waiting.done && waiting.value.length === length && choicesLeft > 0; waiting = starts.next())
        choicesLeft -= READING_COST + this.join(waiting.value);
      if (this.arrivals.length >= this.wanted) break;
      if (this.arrivals.length > 0) lastLength = Math.min(lastLength, length + SLACK);
      // The ways that end soon are mostly among the better half.
      const halvings = isLate() ? 2 : Number(this.arrivals.length > 0);
      this.closeLevel(Math.max(NARROWEST, this.width >> halvings));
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
      this.shortlist.prepare(choices);
      for (let choice = 0; choice < choices; choice++)
        if (scores[choice] < this.shortlist.limit) this.shortlist.offer(choice, scores[choice], link);
    }
    return choices;
  }

  private expand(): void {
    const { batch, shortlist } = this;
    const { scores, parents, moves } = batch;
    const links = this.levels[this.levels.length - 1];
    const perBatch = Math.floor(BATCH / this.phase.moves.length);
    for (let first = 0; first < links.length && this.arrivals.length < this.wanted; first += perBatch) {
      const count = batch.turn(shortlist, first, Math.min(perBatch, links.length - first));
      shortlist.prepare(count);
      for (let child = 0; child < count; child++) {
        const link = ((first + parents[child]) << MOVE_BITS) | moves[child];
        if (scores[child] === 0) this.arrive(link);
        else shortlist.offer(child, scores[child], link);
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

export function beam(phase: Phase, crowding = 0.25): Search {
  return <From extends Start>(starts: Iterator<From>, width: number, isLate: () => boolean) =>
    new Beam<From>(phase, width, crowding).search(starts, isLate);
}
