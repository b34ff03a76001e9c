import type { JobWorker } from "./job";

/** An idle worker is ended, which gives its tables' memory back. */
const IDLE_MS = 60_000;
const MOST_IDLE = 2;

/** Keeps workers between jobs, since starting one and reading its tables takes time. */
export class Pool {
  #idle: { readonly worker: JobWorker; readonly timer: ReturnType<typeof setTimeout> }[] = [];

  constructor(private readonly start: () => JobWorker) {}

  /** The worker that was last in use, or a new one if all are busy. */
  take(): JobWorker {
    const last = this.#idle.pop();
    clearTimeout(last?.timer);
    return last?.worker ?? this.start();
  }

  giveBack(worker: JobWorker): void {
    this.#idle.push({ worker, timer: setTimeout(() => this.#end(worker), IDLE_MS) });
    if (this.#idle.length > MOST_IDLE) this.#end(this.#idle[0].worker);
  }

  #end(worker: JobWorker): void {
    clearTimeout(this.#idle.find((idle) => idle.worker === worker)?.timer);
    this.#idle = this.#idle.filter((idle) => idle.worker !== worker);
    worker.end();
  }
}
