import { signal } from "@preact/signals";
import { playText } from "../../shared/i18n/play";
import { complain } from "../notices";
import type { JobInput, JobName, JobOutput, SearchProgress, WorkerMessage } from "./jobs";

/** An idle worker is ended, which gives the tables' memory back. */
const IDLE_MS = 60_000;
/** No job is silent for this long, so its worker must have died without a word. */
const SILENCE_MS = 15_000;

export const searching = signal(false);

let worker: Worker | undefined;
let timer: number | undefined;
let abort: (() => void) | undefined;

function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function after(milliseconds: number, act: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(act, milliseconds);
}

/** The job in hand then answers with nothing. */
export function cancelJob(): void {
  abort?.();
}

/** Runs one job at a time: a new one cancels the last. A worker that fails is replaced, and tries once more. */
export function ask<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  onProgress?: (progress: SearchProgress) => void,
): Promise<JobOutput<Name> | undefined> {
  cancelJob();
  return new Promise((resolve) => {
    const finish = (output?: unknown): void => {
      abort = undefined;
      searching.value = false;
      after(IDLE_MS, endWorker);
      resolve(output as JobOutput<Name> | undefined);
    };
    const run = (isRetry: boolean): void => {
      const fail = (cause: string): void => {
        endWorker();
        if (isRetry) {
          complain(playText.solverFailed(cause));
          finish();
        } else run(true);
      };
      const listen = (): void => after(SILENCE_MS, () => fail("timeout"));
      worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message);
      };
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("output" in data) return finish(data.output);
        listen();
        onProgress?.(data.progress);
      };
      listen();
      worker.postMessage({ name, input });
    };
    abort = () => {
      endWorker();
      finish();
    };
    searching.value = true;
    run(false);
  });
}
