import { signal } from "@preact/signals";
import { playText } from "../shared/i18n/play";
import { complain } from "./notices";

type Job = () => unknown;

const waiting: Job[] = [];

/** A job is waiting for the worker or the main process. */
export const busy = signal(false);

function failed(error: unknown): void {
  complain(playText.unexpected(String(error)));
  reportError(error);
}

function work(): void {
  while (waiting.length > 0 && !busy.peek()) {
    try {
      const outcome = waiting.shift()?.();
      if (!(outcome instanceof Promise)) continue;
      busy.value = true;
      void outcome.catch(failed).then(() => {
        busy.value = false;
        work();
      });
    } catch (error) {
      failed(error);
    }
  }
}

/**
 * Runs input in the order that it came: at once, or when the jobs before it are done. So a key pressed
 * during a scramble turns the scrambled cube, and no answer of the solver can be stale.
 */
export function inTurn(job: Job): void {
  waiting.push(job);
  work();
}
