import { lengthOf, type Move } from "../../cube/move";
import type { ShortOptions, ShortSolution } from "../two-phase/solve";
import { BIG_NEAR } from "./near";

const REPORT_MS = 100;

/** The best solution so far of a cube that is farther than `BIG_NEAR`, and the reports of it. */
export class Progress {
  best?: ShortSolution;
  private reportedAt = 0;

  constructor(
    private readonly size: number,
    private readonly elapsed: () => number,
    private readonly onProgress: ShortOptions["onProgress"],
  ) {}

  /** Gives the best, which may be an earlier one. */
  offer(moves: readonly Move[]): ShortSolution {
    const length = lengthOf(this.size, moves);
    if (this.best && length >= lengthOf(this.size, this.best.moves)) return this.best;
    this.best = { moves, optimal: length === BIG_NEAR + 1 };
    this.report();
    return this.best;
  }

  /** Keeps a progress bar moving. */
  readonly tick = (): void => {
    if (this.elapsed() - this.reportedAt >= REPORT_MS) this.report();
  };

  private report(): void {
    this.reportedAt = this.elapsed();
    if (this.best) this.onProgress?.(this.best, this.reportedAt);
  }
}
