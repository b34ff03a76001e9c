import type { App } from "../../app/app";
import type { Standing } from "../../core/solver/optimal/scoreboard";
import { solverText } from "../../shared/i18n/solver";
import type { Search, SearchProgress } from "../../shared/solver-contract";

export interface SearchOptions {
  readonly signal?: AbortSignal;
  onProgress?(progress: SearchProgress): void;
}

/** The page's end of the solver process. It runs one search at a time: a new one ends the one before. */
export class Searches {
  #current?: { readonly search: Search } & SearchOptions;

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
    const own = { search, onProgress };
    this.#current = own;
    const stop = (): void => {
      if (this.#current === own) main.request("stopSearch", undefined).catch(() => undefined);
    };
    signal?.addEventListener("abort", stop);
    const result = await main.request("search", search).catch(() => undefined);
    if (this.#current === own) this.#current = undefined;
    if (result?.ok) return result.value;
    notices.complain(result?.message ?? solverText.processEnded);
    return undefined;
  }
}
