import { AXIS_OF } from "../../../cube/face";
import type { Phase } from "../phases/phase";
import { BATCH, Batch } from "./batch";
import { hashInto, OUTSIDE } from "./distance-map";
import {
  type Allowance,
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

const lengthOf = ({ from, moves }: Arrival<Start>): number => from.length + moves.length;

/**
 * A breadth-first search that keeps only the `width` most promising cubes of each level. A level is
 * a length of the whole solution so far: each start joins in when the search has got to its length.
 * A cube that enters the phase's perimeter goes straight on to the goal.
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
  private readonly radius: number;
  /** No way is to be longer than this. */
  private longest = 0;
  /** For each cube in the batch: its hash, and its distance if it is in the perimeter. */
  private readonly hashes = new Int32Array(BATCH);
  private readonly distances = new Uint16Array(BATCH).fill(OUTSIDE);

  constructor(
    private readonly phase: Phase,
    private readonly allowance: Allowance,
    crowding: number,
  ) {
    const { width, mostWays } = allowance;
    this.wanted = Math.min(mostWays, 20 + width / 32);
    this.radius = phase.perimeter?.radius ?? 0;
    this.batch = new Batch(phase);
    this.shortlist = new Shortlist(width, this.batch.columns, crowding);
  }

  search(starts: Iterator<From>): Arrival<From>[] {
    const { width, isLate } = this.allowance;
    const { shortlist, radius } = this;
    let waiting = starts.next();
    let choicesLeft = 56 * width + 3 * BATCH;
    this.longest = waiting.value.length + DEEPEST;
    for (let length = waiting.value.length; length <= this.longest; length++) {
      if (this.levels.length > 0 && length + radius <= this.longest) this.expand();
      for (; !waiting.done && waiting.value.length === length && choicesLeft > 0; waiting = starts.next())
        choicesLeft -= READING_COST + this.join(waiting.value);
      if (this.arrivals.length >= this.wanted) break;
      const { limit } = shortlist;
      // The ways that end soon are mostly among the better half.
      const halvings = isLate() ? 2 : Number(this.arrivals.length > 0);
      this.closeLevel(Math.max(NARROWEST, width >> halvings));
      // The last level is searched only for cubes that arrive, and those score well.
      if (length + 1 + radius >= this.longest) shortlist.limit = radius > 0 ? limit : 1;
    }
    return this.arrivals.sort((a, b) => lengthOf(a) - lengthOf(b));
  }

  private join(start: From): number {
    const { scores } = this.batch;
    const link = ~(this.joined.push(start) - 1);
    const choices = this.batch.read(start.state);
    if (scores.subarray(0, choices).includes(0)) this.arrive(link, []);
    else {
      this.look(choices);
      for (let choice = 0; choice < choices; choice++) {
        const most = Math.min(this.radius, this.longest - start.length);
        for (let left = this.distances[choice]; left <= most; left++) this.goOn(choice, link, left);
        if (scores[choice] < this.shortlist.limit) this.shortlist.offer(choice, scores[choice], link);
      }
    }
    return choices;
  }

  private expand(): void {
    const { batch, shortlist, distances, radius } = this;
    const { scores, parents, moves } = batch;
    const links = this.levels[this.levels.length - 1];
    const perBatch = Math.floor(BATCH / this.phase.moves.length);
    for (let first = 0; first < links.length && this.arrivals.length < this.wanted; first += perBatch) {
      const count = batch.turn(shortlist, first, Math.min(perBatch, links.length - first));
      this.look(count);
      for (let child = 0; child < count; child++) {
        const link = ((first + parents[child]) << MOVE_BITS) | moves[child];
        if (scores[child] > 0) {
          // Its shorter ways were found from its ancestors.
          if (distances[child] <= radius) this.goOn(child, link, radius);
          shortlist.offer(child, scores[child], link);
        } else if (radius === 0) this.arrive(link, []);
      }
    }
  }

  /** Looks up the batch's cubes in the shortlist and the perimeter. */
  private look(count: number): void {
    hashInto(this.hashes, this.batch.columns, count);
    this.shortlist.prepare(this.hashes, count);
    this.phase.perimeter?.distances.getAll(this.distances, this.hashes, count);
  }

  private goOn(place: number, link: number, left: number): void {
    for (const way of this.phase.perimeter?.waysFrom(this.batch.columns, place, moveIn(link), left) ?? [])
      this.arrive(link, way);
  }

  private closeLevel(width: number): void {
    const { best, stride } = this.shortlist;
    const links = new Int32Array(Math.min(width, this.shortlist.close()));
    for (let place = 0; place < links.length; place++) links[place] = best[place * stride + LINK];
    this.levels.push(links);
  }

  private arrive(lastLink: number, tail: readonly number[]): void {
    if (this.arrivals.length >= this.wanted) return;
    const backwards = tail.toReversed();
    let link = lastLink;
    for (let level = this.levels.length - 1; link >= 0; level--) {
      backwards.push(moveIn(link));
      link = this.levels[level][parentIn(link)];
    }
    if (endsInNextPhase(this.phase, backwards)) return;
    const arrival = {
      from: this.joined[~link],
      moves: backwards.reverse().map((move) => this.phase.moves[move]),
    };
    this.arrivals.push(arrival);
    this.longest = Math.min(this.longest, lengthOf(arrival) + SLACK);
  }
}

/** Parallel turns commute. If the next phase has one of the last, a shorter way offers it the same. */
function endsInNextPhase({ moves, isNext }: Phase, backwards: readonly number[]): boolean {
  for (const move of backwards) {
    if (AXIS_OF[moves[move].face] !== AXIS_OF[moves[backwards[0]].face]) break;
    if (isNext[move]) return true;
  }
  return false;
}

export function beam(phase: Phase, crowding = 0.25): Search {
  return <From extends Start>(starts: Iterator<From>, allowance: Allowance) =>
    new Beam<From>(phase, allowance, crowding).search(starts);
}
