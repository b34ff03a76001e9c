import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { failure, type Result, success } from "../../shared/contracts/result";
import { notices } from "../../shared/i18n/maze";
import type { JobStep, Jobs } from "./jobs";

/** What the worker is doing, if anything. */
export const progress = signal<JobStep | undefined>();

interface Running {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
  /** Settles the jobs in hand, which a worker that has ended never answers. */
  readonly waiting: Set<(outcome?: Result<never>) => void>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => stopWorker(failure(notices.failed(message)));
  const started: Running = { worker, jobs: wrap(worker), waiting: new Set() };
  const show = (stage: JobStep): void => {
    if (started.waiting.size > 0) progress.value = stage;
  };
  void started.jobs.watch(proxy(show));
  return started;
}

/** Gives nothing if the worker is stopped first. */
export function runJob<Value>(
  job: (jobs: Remote<Jobs>) => Promise<Value>,
): Promise<Result<Value> | undefined> {
  running ??= start();
  const { jobs, waiting } = running;
  return new Promise((resolve) => {
    waiting.add(resolve);
    job(jobs)
      .then(success, (error) => failure("refusal" in error ? error.refusal : notices.failed(String(error))))
      .then((outcome) => {
        waiting.delete(resolve);
        resolve(outcome);
        // The next job of a series usually follows at once; the bar should not blink between them.
        setTimeout(() => {
          if (!running?.waiting.size) progress.value = undefined;
        });
      });
  });
}

/** The only way to interrupt a busy worker is to end it. The next job starts another. */
export function stopWorker(outcome?: Result<never>): void {
  running?.worker.terminate();
  for (const resolve of running?.waiting ?? []) resolve(outcome);
  running?.waiting.clear();
  running = undefined;
  progress.value = undefined;
}
