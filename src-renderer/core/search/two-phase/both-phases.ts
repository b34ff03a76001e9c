import { type Move, simplify } from "../../cube/move";
import { Lookout } from "./lookout";
import { PhaseOne } from "./phase-one";
import { PhaseTwo } from "./phase-two";
import type { Sieve } from "./sieve";
import type { Start } from "./starts";
import type { Tables } from "./tables";
import { Trail } from "./trail";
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
  private readonly lookout: Lookout;
  private readonly phaseOne: PhaseOne;
  private readonly phaseTwo: PhaseTwo;
  /** One for each variant of the start in hand. */
  private readonly trails: readonly Trail[];
  private start!: Start;

  constructor(
    tables: Tables,
    /** The longest solution still worth reporting. */
    public limit: number,
    private readonly watcher: Watcher,
    sieve?: Sieve,
  ) {
    this.lookout = new Lookout(watcher.shouldStop);
    this.phaseOne = new PhaseOne(tables, this.lookout, this.finish.bind(this), sieve);
    this.phaseTwo = new PhaseTwo(tables, this.lookout);
    this.trails = [new Trail(tables), new Trail(tables)];
  }

  get stopped(): boolean {
    return this.lookout.stopped;
  }

  /** Tries the first phases of exactly `length` turns. */
  tryFrom(start: Start, length: number, openings = start.openings): void {
    this.start = start;
    start.variants.forEach(({ placements }, index) => {
      this.trails[index].startAt(placements);
    });
    this.phaseOne.list(start.phaseOne, length, openings);
  }

  private finish(path: Uint8Array, length: number): void {
    const { variants } = this.start;
    const lastTurn = length > 0 ? path[length - 1] : NO_TURN;
    for (let index = 0; index < variants.length && !this.lookout.stopped; index++) {
      const { preMoves } = variants[index];
      const trail = this.trails[index];
      trail.follow(path, length);
      const left = this.limit - length - preMoves.length;
      const middle = this.phaseTwo.solve(trail.corners, trail.edges, trail.sliceOrder, lastTurn, left);
      if (middle) this.report([...path.subarray(0, length), ...middle, ...preMoves]);
    }
  }

  private report(turns: readonly number[]): void {
    // Phase two's last turn may merge with the first pre-move.
    const moves = simplify(movesFrom(this.start.view, turns));
    this.limit = moves.length - 1;
    this.watcher.found(moves);
    this.lookout.ask();
  }
}
