import { computed, signal } from "@preact/signals";
import type { PlaceId } from "../../shared/commands/places";
import { playText } from "../../shared/i18n/play";
import type { App } from "../app";
import type { Job, JobContext, JobRequest } from "./job";
import { Pool } from "./pool";

/** No job is silent for this long, so its worker must have died without a word. */
const SILENCE_MS = 60_000;

export interface JobOptions<Progress> {
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** The player did not ask for it, so "Stop Searching" leaves it alone. */
  readonly inBackground?: boolean;
}

type ProgressOf<Work> = Work extends (input: never, context: JobContext<infer Progress>) => unknown
  ? Progress
  : never;

/** Runs one of a feature's jobs. It gives nothing if the job was cancelled, or failed and the player was told. */
export type RunJob<Module extends Record<keyof Module, Job>> = <Name extends keyof Module & string>(
  name: Name,
  input: Parameters<Module[Name]>[0],
  options?: JobOptions<ProgressOf<Module[Name]>>,
) => Promise<Awaited<ReturnType<Module[Name]>> | undefined>;

/** Runs jobs side by side, each in a worker, with its own cancelling and progress. */
export class Jobs {
  readonly #pool = new Pool(() => this.app.platform.startWorker());
  readonly #searches = signal<readonly { readonly stop: AbortController; readonly place: PlaceId }[]>([]);
  readonly #searchesHere = computed(() =>
    this.#searches.value.filter(({ place }) => place === this.app.places.id.value),
  );
  /** Something that the player asked for is being worked out. */
  readonly searching = computed(() => this.#searches.value.length > 0);
  /** It was asked for in the place on show. */
  readonly searchingHere = computed(() => this.#searchesHere.value.length > 0);

  constructor(private readonly app: App) {}

  /** `jobs.of<typeof import("./jobs")>("tutor")` */
  of<Module extends Record<keyof Module, Job>>(feature: string): RunJob<Module> {
    return (name, input, options = {}) => {
      const run = (stopped?: AbortSignal): Promise<unknown> => {
        const signal = AbortSignal.any([stopped, options.signal].filter((each) => each !== undefined));
        return this.#runTwice({ feature, name, input }, signal, (progress) =>
          options.onProgress?.(progress as never),
        );
      };
      return (options.inBackground ? run() : this.stoppable(run)) as Promise<never>;
    };
  }

  /** Runs work that "Stop Searching" and Esc can stop. */
  async stoppable<Result>(work: (stopped: AbortSignal) => Promise<Result>): Promise<Result> {
    const search = { stop: new AbortController(), place: this.app.places.id.peek() };
    this.#searches.value = [...this.#searches.peek(), search];
    try {
      return await work(search.stop.signal);
    } finally {
      this.#searches.value = this.#searches.peek().filter((other) => other !== search);
    }
  }

  /** Stops the searches of the place on show, or else those of the others. */
  cancel(): void {
    const searches = this.searchingHere.peek() ? this.#searchesHere : this.#searches;
    for (const { stop } of searches.peek()) stop.abort();
  }

  /** A worker that fails is replaced, and the job is tried once more. */
  #runTwice(
    request: JobRequest,
    signal: AbortSignal,
    onProgress: (progress: unknown) => void,
  ): Promise<unknown> {
    const attempt = (): Promise<unknown> => this.#runOnce(request, signal, onProgress);
    return attempt()
      .catch(attempt)
      .catch((error: Error) => this.app.notices.complain(playText.solverFailed(error.message)));
  }

  async #runOnce(
    request: JobRequest,
    signal: AbortSignal,
    onProgress: (progress: unknown) => void,
  ): Promise<unknown> {
    if (signal.aborted) return undefined;
    const worker = this.#pool.take();
    let silence: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    try {
      const output = await new Promise((resolve, reject) => {
        const listen = (): void => {
          clearTimeout(silence);
          silence = setTimeout(() => reject(new Error("timeout")), SILENCE_MS);
        };
        const hear = (progress: unknown): void => {
          if (isOver || signal.aborted) return;
          listen();
          onProgress(progress);
        };
        listen();
        signal.addEventListener("abort", () => resolve(undefined), { once: true });
        worker.run(request, hear).then(resolve, reject);
      });
      // A search hears nothing while it runs, so only ending its worker stops it.
      if (signal.aborted) worker.end();
      else this.#pool.giveBack(worker);
      return output;
    } catch (error) {
      worker.end();
      throw error;
    } finally {
      isOver = true;
      clearTimeout(silence);
    }
  }
}
