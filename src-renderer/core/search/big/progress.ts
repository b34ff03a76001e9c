import { lengthOf, type Move } from "../../cube/move";
import type { ShortOptions, ShortSolution } from "../two-phase/solve";
import { BIG_NEAR } from "./near";

const REPORT_MS = 100;

/** The best solution so far of a cube that is farther than `BIG_NEAR`, and the reports of it. */
export class Progress {
  private moves: readonly Move[];
  private reportedAt = 0;

  constructor(
    private readonly size: number,
    first: readonly Move[],
    private readonly elapsed: () => number,
    private readonly onProgress: ShortOptions["onProgress"],
  ) {
    this.moves = first;
    this.report();
  }

  get best(): ShortSolution {
    return { moves: this.moves, optimal: lengthOf(this.size, this.moves) === BIG_NEAR + 1 };
  }

  offer(moves: readonly Move[]): void {
    if (lengthOf(this.size, moves) >= lengthOf(this.size, this.moves)) return;
    this.moves = moves;
    this.report();
  }

  /** Keeps a progress bar moving. */
  readonly tick = (): void => {
    if (this.elapsed() - this.reportedAt >= REPORT_MS) this.report();
  };

  private report(): void {
    this.reportedAt = this.elapsed();
    this.onProgress?.(this.best, this.reportedAt);
  }
}
