import { type Move, simplify } from "../../cube/move";
import type { BloomFilter } from "./bloom-filter";
import { PhaseOne } from "./phase-one";
import { PhaseTwo } from "./phase-two";
import { PhaseTwoCoordinates } from "./phase-two-coordinates";
import type { Start } from "./starts";
import { StopCheck } from "./stop-check";
import type { Tables } from "./tables";
import { NO_TURN } from "./turns";
import { movesFrom } from "./views";

export interface Watcher {
  /** Each solution is shorter than the one before. */
  readonly found: (moves: readonly Move[]) => void;
  /** Asked after each solution, and about every millisecond. */
  readonly shouldStop: () => boolean;
}

/** Lists first phases, and finishes each in as few turns as would beat the best solution so far. */
export class BothPhases {
  private readonly stopCheck: StopCheck;
  private readonly phaseOne: PhaseOne;
  private readonly phaseTwo: PhaseTwo;
  /** One for each variant of the start in hand. */
  private readonly ends: readonly PhaseTwoCoordinates[];
  private start!: Start;

  constructor(
    tables: Tables,
    /** The longest solution still worth reporting. */
    public limit: number,
    private readonly watcher: Watcher,
    filter?: BloomFilter,
  ) {
    this.stopCheck = new StopCheck(watcher.shouldStop);
    this.phaseOne = new PhaseOne(tables, this.stopCheck, this.finish.bind(this), filter);
    this.phaseTwo = new PhaseTwo(tables, this.stopCheck);
    this.ends = [new PhaseTwoCoordinates(tables), new PhaseTwoCoordinates(tables)];
  }

  get stopped(): boolean {
    return this.stopCheck.stopped;
  }

  /** Tries the first phases of exactly `length` turns. */
  tryFrom(start: Start, length: number, openings = start.openings): void {
    this.start = start;
    start.variants.forEach(({ placements }, index) => {
      this.ends[index].startAt(placements);
    });
    this.phaseOne.list(start.phaseOne, length, openings);
  }

  private finish(path: Uint8Array, length: number): void {
    const { variants } = this.start;
    const lastTurn = length > 0 ? path[length - 1] : NO_TURN;
    for (let index = 0; index < variants.length && !this.stopCheck.stopped; index++) {
      const { preMoves } = variants[index];
      const end = this.ends[index];
      end.follow(path, length);
      const left = this.limit - length - preMoves.length;
      const middle = this.phaseTwo.solve(end.corners, end.edges, end.sliceOrder, lastTurn, left);
      if (middle) this.report([...path.subarray(0, length), ...middle, ...preMoves]);
    }
  }

  private report(turns: readonly number[]): void {
    // Phase two's last turn may merge with the first pre-move.
    const moves = simplify(movesFrom(this.start.view, turns));
    this.limit = moves.length - 1;
    this.watcher.found(moves);
    this.stopCheck.ask();
  }
}
