import { signal } from "@preact/signals";

/** One that returns a promise holds up those behind it. */
type Task = () => unknown;

/**
 * Runs input in the order that it came. So a key pressed during a scramble turns the scrambled cube,
 * and no answer of a solver can be stale.
 */
export class Queue {
  /** A task is waiting for a worker or the main process. */
  readonly busy = signal(false);
  readonly #waiting: Task[] = [];

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Runs the task at once, or when those before it are done. */
  readonly enqueue = (task: Task): void => {
    this.#waiting.push(task);
    this.#work();
  };

  #work(): void {
    while (this.#waiting.length > 0 && !this.busy.peek()) {
      try {
        const outcome = this.#waiting.shift()?.();
        if (!(outcome instanceof Promise)) continue;
        this.busy.value = true;
        void outcome.catch(this.onError).then(() => {
          this.busy.value = false;
          this.#work();
        });
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
