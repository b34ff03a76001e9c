import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { type Endpoint, type Remote, wrap } from "comlink";
import type { ThreadWork } from "./thread-work";

export type Task<T> = (work: Remote<ThreadWork>, worker: Worker) => Promise<T>;

class Thread {
  readonly worker: Worker;
  private readonly work: Remote<ThreadWork>;
  private readonly ended: Promise<never>;

  constructor(built: URL) {
    const { port1, port2 } = new MessageChannel();
    const workerData = { built: built.href, port: port2 };
    this.worker = new Worker(new URL("solver/thread.js", built), { workerData, transferList: [port2] });
    this.work = wrap(port1 as unknown as Endpoint);
    this.ended = once(this.worker, "exit").then(() =>
      Promise.reject(new Error("A solver thread has ended.")),
    );
    this.ended.catch(() => undefined);
  }

  run<T>(task: Task<T>): Promise<T> {
    return Promise.race([task(this.work, this.worker), this.ended]);
  }
}

/** Worker threads, started when they are first needed. `built` is the folder out/. */
export class Threads {
  private running: Thread[] = [];

  constructor(
    private readonly built: URL,
    private readonly count: number,
  ) {}

  async runOnAll(task: Task<void>): Promise<void> {
    await Promise.all(Array.from({ length: this.count }, (_, index) => this.thread(index).run(task)));
  }

  runOnOne<T>(task: Task<T>): Promise<T> {
    return this.thread(0).run(task);
  }

  /** Ends them, whatever they are doing. The next task starts new ones. */
  close(): void {
    for (const { worker } of this.running.splice(0)) void worker.terminate();
  }

  private thread(index: number): Thread {
    this.running[index] ??= new Thread(this.built);
    return this.running[index];
  }
}
