import { batch, signal } from "@preact/signals";
import { formatInFull, type Timing } from "../../core/timer/result";
import type { Solve } from "../../core/timer/solve";
import { readTypedResult } from "../../core/timer/typed-result";
import type { Timer } from "./timer";

/** The field in which a result is typed: a new one, a correction, or how many cubes of a multi-blind are solved. */
export class TypedResult {
  /** Nothing while the field is closed. */
  readonly text = signal<string | undefined>(undefined);
  readonly corrected = signal<Solve | undefined>(undefined);

  constructor(private readonly timer: Timer) {}

  open(text = "", corrected?: Solve): void {
    batch(() => {
      this.text.value = text;
      this.corrected.value = corrected;
    });
  }

  /** A time that has its moves was measured. */
  canCorrect({ moves }: Solve): boolean {
    return moves === "" && this.timer.kind.value === "real";
  }

  correct(solve: Solve): void {
    this.open(formatInFull(solve), solve);
  }

  close(): void {
    this.text.value = undefined;
    this.corrected.value = undefined;
  }

  /** What has been typed, if it is a result. */
  read(): Timing | undefined {
    const text = (this.text.peek() ?? "").normalize("NFKC").trim();
    const solve = this.corrected.peek();
    if (!solve?.cubes || !/^\d+$/.test(text))
      return readTypedResult(text, solve?.puzzle ?? this.timer.puzzle.peek());
    const { ms, penalty, penaltyMs, cubes } = solve;
    const solved = Number(text);
    return solved <= cubes.attempted ? { ms, penalty, penaltyMs, cubes: { ...cubes, solved } } : undefined;
  }

  /** Records it, or puts it in place of the result that is being corrected. */
  keep({ ms, penalty, penaltyMs, cubes }: Timing, solve?: Solve): unknown {
    const { attempts, records } = this.timer;
    if (!solve) return attempts.addTyped({ ms, penalty, penaltyMs, cubes });
    // What was shown is cut to hundredths or seconds, and a bare "DNF" says no time.
    const isUnchanged =
      formatInFull({ ms, penalty, penaltyMs, cubes, puzzle: solve.puzzle }) === formatInFull(solve);
    if (isUnchanged) return undefined;
    if (ms === 0) return records.edit(solve, { penalty });
    return records.edit(solve, {
      ms,
      penalty,
      penaltyMs,
      cubes,
      phases: solve.phases.filter((end) => end < ms),
    });
  }
}
