import type { App } from "../../app/app";
import type { Standing } from "../../core/search/optimal/scoreboard";
import type { Search, SearchProgress } from "../../shared/contracts/solver";
import { solverText } from "../../shared/i18n/solver";

export interface SearchOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: SearchProgress): void;
}

interface Running extends SearchOptions {
  readonly search: Search;
  readonly ended: Promise<unknown>;
}

/** The page's end of the solver process. It runs one search at a time: a new one ends the one before. */
export class Searches {
  #current?: Running;
  #started = 0;

  constructor(private readonly app: App) {
    app.main.listen({
      searchProgress: (progress) => {
        // A search that was ended may still have had news on its way.
        if (progress.state === this.#current?.search.state) this.#current.onProgress?.(progress);
      },
    });
  }

  /** Gives the best solution found, also when it is stopped. If it fails, the player is told. */
  async run(search: Search, { signal, onProgress }: SearchOptions = {}): Promise<Standing | undefined> {
    if (signal?.aborted) return undefined;
    const { main, notices } = this.app;
    const ended = main.request("search", search).catch(() => undefined);
    const own = { search, onProgress, ended };
    this.#current = own;
    this.#started++;
    const stop = (): void => {
      if (this.#current === own) main.request("stopSearch", undefined).catch(() => undefined);
    };
    signal?.addEventListener("abort", stop);
    const result = await ended;
    if (this.#current === own) this.#current = undefined;
    if (result?.ok) return result.value;
    notices.complain(result?.message ?? solverText.processEnded);
    return undefined;
  }

  /** A long search. When another ends it, it waits for that one and then asks `nextSearch` how to go on. */
  async runInTurn(nextSearch: () => Search, options: Required<SearchOptions>): Promise<Standing | undefined> {
    const { signal, onProgress } = options;
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    for (;;) {
      const search = nextSearch();
      const turn = this.#started + 1;
      const best = await this.run(search, options);
      if (signal.aborted || this.#started === turn) return best;
      onProgress({ state: search.state, best, done: 0 });
      while (this.#current && !signal.aborted) await Promise.race([this.#current.ended, stopped]);
    }
  }
}
