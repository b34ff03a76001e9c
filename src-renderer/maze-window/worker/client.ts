import { signal } from "@preact/signals";
import { notices } from "../../shared/i18n/maze";
import { failure, type Result } from "../../shared/result";
import type { Input, JobName, Order, Output, Report, Stage } from "./jobs";

/** What the worker is doing, if anything. */
export const progress = signal<Stage | undefined>();

let worker: Worker | undefined;
const waiting: ((result: Result<never> | undefined) => void)[] = [];

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Report>) => {
    if ("stage" in data) progress.value = data.stage;
    else waiting.shift()?.(data.result as Result<never>);
    // The next job of a series usually follows at once; the bar should not blink between them.
    setTimeout(() => {
      if (waiting.length === 0) progress.value = undefined;
    });
  };
  started.onerror = ({ message }) => stopWorker(failure(notices.failed(message)));
  return started;
}

/** Gives nothing if the worker is stopped first. */
export function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Promise<Result<Output<Name>> | undefined> {
  worker ??= start();
  worker.postMessage({ name, input } satisfies Order);
  return new Promise((resolve) => waiting.push(resolve));
}

/** The only way to interrupt a busy worker is to end it. The next job starts another. */
export function stopWorker(outcome?: Result<never>): void {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  progress.value = undefined;
  for (const resolve of waiting.splice(0)) resolve(outcome);
}
