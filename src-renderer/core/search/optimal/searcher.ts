import type { Cubies } from "../../cube/cubies";
import type { Move } from "../../cube/move";
import { BloomFilter } from "../two-phase/bloom-filter";
import { Hunt } from "../two-phase/hunt";
import { plainStarts } from "../two-phase/starts";
import type { Tables } from "../two-phase/tables";
import { LastTurns } from "./last-turns";
import { OPENINGS, Proof } from "./proof";
import { NEVER_FAR, type PruningTable } from "./pruning-table";
import type { Scoreboard } from "./scoreboard";

/** `short` spends its time on shorter solutions, and `optimal` most of it on the proof. */
export type Aim = "short" | "optimal";

/** A solution this short is proven within a second or so, which is all that is left to do for it. */
const QUICK_PROOF = 15;
/** Mostly enough to get from 20 moves to 19. */
const FIRST_HUNT_MS = 30;
/** A length takes twelve times as long as all before it, so this many of its openings take as long as they do. */
const FIRST_OPENINGS = OPENINGS.length / 12;

/** Of the cubes that this many moves solve, nine in ten need them all. */
const RARELY_BEATEN = 17;

/** The hunt's time before a length, for each second of proof. The large table speeds up only the proof. */
function huntShare({ far }: PruningTable, best: number): number {
  if (far === NEVER_FAR) return 1;
  return best > RARELY_BEATEN ? 3 : 0.5;
}

/** One thread's part in searches. Any number of threads may work on one scoreboard. */
export class Searcher {
  private readonly filter: BloomFilter;
  private lastTurns?: LastTurns;

  constructor(
    private readonly tables: Tables,
    private readonly now: () => number,
  ) {
    this.filter = new BloomFilter(tables);
  }

  /** Takes tasks until none is left or the search is stopped. */
  work(cubies: Cubies, aim: Aim, table: PruningTable, board: Scoreboard): void {
    const { tables, now } = this;
    const starts = plainStarts(tables, cubies);
    const found = (moves: readonly Move[]): void => board.offer(moves);
    const isOver = (): boolean => board.stopped || board.atLeast === board.best;

    const hunt: Hunt = new Hunt(tables, this.filter, starts, board.best - 1, {
      found,
      shouldStop: () => {
        hunt.lowerLimit(board.best - 1);
        return isOver();
      },
    });
    const huntTasks = hunt.tasks();
    let passed = 0;
    let huntMs = 0;
    const huntWhile = (isWanted: () => boolean): void => {
      while (!isOver() && isWanted()) {
        const started = now();
        const claimed = board.claim("huntTask");
        for (; passed < claimed; passed++) huntTasks.next();
        const task = huntTasks.next();
        passed++;
        if (task.done) return;
        task.value();
        huntMs += now() - started;
      }
    };

    if (aim === "short") huntWhile(() => board.best > QUICK_PROOF);
    if (aim === "short" && isOver()) return;

    this.lastTurns ??= new LastTurns(tables);
    let length = 0;
    const proof = new Proof(tables, table, this.lastTurns, starts[0].view, {
      found,
      shouldStop: () => board.stopped || board.best <= length,
    });
    let earlierMs = 0;
    let lengthMs = 0;
    while (!isOver()) {
      const task = board.claim("proofTask");
      const taskLength = Math.floor(task / OPENINGS.length);
      const opening = task % OPENINGS.length;
      const isNewLength = taskLength > length;
      if (isNewLength) [length, earlierMs, lengthMs] = [taskLength, earlierMs + lengthMs, 0];
      // A lucky hunt would spare this length. A search that goes on from a bound has no earlier ones to go by.
      const allowedMs = (): number =>
        FIRST_HUNT_MS + huntShare(table, board.best) * Math.max(earlierMs, lengthMs);
      if (isNewLength || opening <= FIRST_OPENINGS)
        huntWhile(() => length < board.best && huntMs < allowedMs());
      if (length >= board.best) break;
      const started = now();
      if (proof.rulesOut(length, OPENINGS[opening])) board.ruleOutOpening(length);
      lengthMs += now() - started;
    }
  }
}
