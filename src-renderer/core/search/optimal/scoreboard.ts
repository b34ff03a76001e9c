import { type Move, sameMove } from "../../cube/move";
import { LONGEST_PATH, TURNS } from "../two-phase/turns";
import { OPENINGS } from "./proof";

/** How far a search has closed in from both sides. */
export interface Standing {
  /** The shortest solution so far. */
  readonly moves: readonly Move[];
  /** Proven: no solution is shorter. */
  readonly atLeast: number;
}

const CELLS = { stop: 0, huntTask: 1, proofTask: 2, lengths: 3 } as const;
/** What is kept for each length of solution. */
const OF_LENGTH = { openingsRuledOut: 0, claimed: 1, written: 2, turns: 3 } as const;
const LENGTH_CELLS = OF_LENGTH.turns + LONGEST_PATH;

function cellOf(length: number, part: keyof typeof OF_LENGTH): number {
  return CELLS.lengths + length * LENGTH_CELLS + OF_LENGTH[part];
}

/** All that the threads of one search tell each other, in memory that they share. None ever waits. */
export class Scoreboard {
  private readonly cells: Int32Array;

  constructor(readonly bytes = new SharedArrayBuffer(cellOf(LONGEST_PATH + 1, "openingsRuledOut") * 4)) {
    this.cells = new Int32Array(bytes);
  }

  stop(): void {
    Atomics.store(this.cells, CELLS.stop, 1);
  }

  get stopped(): boolean {
    return Atomics.load(this.cells, CELLS.stop) === 1;
  }

  /** The number of a task that no thread has taken. */
  claim(kind: "huntTask" | "proofTask"): number {
    return Atomics.add(this.cells, CELLS[kind], 1);
  }

  offer(moves: readonly Move[]): void {
    const { length } = moves;
    if (Atomics.exchange(this.cells, cellOf(length, "claimed"), 1) === 1) return;
    const turns = moves.map((move) => TURNS.findIndex((turn) => sameMove(turn, move)));
    this.cells.set(turns, cellOf(length, "turns"));
    Atomics.store(this.cells, cellOf(length, "written"), 1);
  }

  /** The length of the best solution; `LONGEST_PATH` while there is none. */
  get best(): number {
    let length = 0;
    while (length < LONGEST_PATH && Atomics.load(this.cells, cellOf(length, "written")) === 0) length++;
    return length;
  }

  ruleOutOpening(length: number): void {
    Atomics.add(this.cells, cellOf(length, "openingsRuledOut"), 1);
  }

  /** Before the threads start: it is known that no solution has `length` moves or fewer. */
  ruleOutUpTo(length: number): void {
    for (let known = 0; known <= length; known++)
      this.cells[cellOf(known, "openingsRuledOut")] = OPENINGS.length;
    this.cells[CELLS.proofTask] = (length + 1) * OPENINGS.length;
  }

  get atLeast(): number {
    const { best } = this;
    let length = 0;
    while (length < best && this.ruledOut(length) === 1) length++;
    return length;
  }

  /** Needs a solution to have been offered. */
  standing(): Standing {
    const { atLeast, best } = this;
    const start = cellOf(best, "turns");
    const moves = Array.from(this.cells.subarray(start, start + best), (turn) => TURNS[turn]);
    return { moves, atLeast: Math.min(atLeast, best) };
  }

  /** How much of a length has been ruled out, from 0 to 1. */
  ruledOut(length: number): number {
    return Atomics.load(this.cells, cellOf(length, "openingsRuledOut")) / OPENINGS.length;
  }
}
