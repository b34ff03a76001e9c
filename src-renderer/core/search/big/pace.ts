import type { Plan, Step } from "./plans";
import { NARROWEST } from "./search/search";

/** Decides how wide each step's beam may be. */
export interface Pace {
  widthFor(step: Step): number;
  /** Hears that a step's search has ended. */
  searched?(step: Step, width: number): void;
  /** Asked now and then during a search. */
  isLate(): boolean;
}

/** This bounds the memory. */
export const WIDEST = 500_000;
/** A step is late when it has taken this many times its share. */
const GRACE = 1.5;
/** So that one short step does not decide how fast the machine seems. */
const STEADYING_MS = 50;

/** The part of the steps' time that is this one's. */
function partOf(step: Step, steps: readonly Step[]): number {
  return step.share / steps.reduce((total, { share }) => total + share, 0);
}

function widthWithin(ms: number, { cost }: Step): number {
  return Math.round(Math.min(WIDEST, Math.max(NARROWEST, (1000 * ms) / cost)));
}

/** Takes about `ms` on the machine of the plan's costs, and gives the same solution on any. */
export function fixedPace(plan: Plan, ms: number): Pace {
  return { widthFor: (step) => widthWithin(ms * partOf(step, plan), step), isLate: () => false };
}

/** Ends near a deadline: it learns how fast the machine is, and shares out what is left before each step. */
export class TimedPace implements Pace {
  deadline = 0;
  /** A step that runs over may go on until then: to narrow its last levels costs more than to hurry the 3×3. */
  lastMoment = 0;
  private expectedMs = STEADYING_MS;
  private takenMs = STEADYING_MS;
  private startedAt = 0;
  private dueAt = 0;

  constructor(
    private readonly plan: Plan,
    private readonly now: () => number,
    private readonly tick: () => void,
  ) {}

  widthFor(step: Step): number {
    this.startedAt = this.now();
    const ms = (this.deadline - this.startedAt) * partOf(step, this.plan.slice(this.plan.indexOf(step)));
    this.dueAt = this.startedAt + GRACE * ms;
    return widthWithin((ms * this.expectedMs) / this.takenMs, step);
  }

  isLate(): boolean {
    this.tick();
    return this.now() > Math.min(this.dueAt, this.lastMoment);
  }

  searched({ cost }: Step, width: number): void {
    this.takenMs += this.now() - this.startedAt;
    this.expectedMs += (cost * width) / 1000;
  }
}
