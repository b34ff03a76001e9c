import { Column } from "../coordinates/coordinate";
import type { Phase } from "../phases/phase";
import type { Distance } from "./measures";
import { entryAt } from "./pruning-table";
import { followersOf, MOVE_BITS, NO_MOVE } from "./search";
import { HIGH_SLOTS, type WingFilter } from "./wing-filter";

/** One move more would make twenty times as many to keep. */
export const LONGEST_TAIL = 3;

/** A tail holds its first move in its lowest bits. */
export function movesOfTail(tail: number, length: number): number[] {
  return Array.from({ length }, (_, place) => (tail >> (MOVE_BITS * place)) & NO_MOVE);
}

/** The last few moves of the ways to a goal. IDA* would spend most of its time finding them again and again. */
export class Tails {
  private readonly known = new Map<number, Int32Array>();
  private readonly followers: Uint8Array;

  constructor(
    private readonly phase: Phase<Distance>,
    private readonly filter?: WingFilter,
  ) {
    this.followers = followersOf(phase.moves);
  }

  /** Each way of exactly `length` moves, as two numbers: the tail, and the slots whose wings it leaves high. */
  of(value: number, length: number): Int32Array {
    const key = value * (LONGEST_TAIL + 1) + length;
    let tails = this.known.get(key);
    if (!tails) {
      tails = Int32Array.from(this.list(value, length));
      this.known.set(key, tails);
    }
    return tails;
  }

  private list(value: number, length: number): number[] {
    const { filter, followers } = this;
    const [{ table, coordinates }] = this.phase.measures;
    const children = new Column(this.phase.moves.length);
    coordinates[0].turn(value, children, 0, children.values.length);
    const tails: number[] = [];
    children.values.forEach((child, move) => {
      const distance = entryAt(table, children.indices[move]);
      if (distance >= length) return;
      if (length === 1) {
        const slots = filter?.slotsBefore(move, HIGH_SLOTS) ?? 0;
        // After any other last move, the cube would have passed already.
        if (slots !== HIGH_SLOTS) tails.push(move, slots);
      } else if (filter || distance > 0) {
        const rests = this.of(child, length - 1);
        for (let at = 0; at < rests.length; at += 2) {
          if (followers[(move << MOVE_BITS) | (rests[at] & NO_MOVE)] === 1)
            tails.push((rests[at] << MOVE_BITS) | move, filter?.slotsBefore(move, rests[at + 1]) ?? 0);
        }
      }
    });
    return tails;
  }
}
