/** Steps between two questions: about a millisecond. */
const STEPS_PER_QUESTION = 1024;

/** Asks now and then whether a search should go on, since reading a clock costs more than a step. */
export class StopCheck {
  stopped = false;
  private countdown = STEPS_PER_QUESTION;

  constructor(private readonly shouldStop: () => boolean) {}

  /** Counts a step; true once the search is to stop. */
  step(): boolean {
    if (--this.countdown === 0) this.ask();
    return this.stopped;
  }

  ask(): void {
    this.countdown = STEPS_PER_QUESTION;
    this.stopped ||= this.shouldStop();
  }
}
