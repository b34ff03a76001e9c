import { SOLVED_CUBIES, toCubies } from "../../src-renderer/core/cube/cubies";
import { lengthOf } from "../../src-renderer/core/cube/move";
import { type Size, type State, sizeOf } from "../../src-renderer/core/cube/state";
import type { Text } from "../../src-renderer/core/language/text";
import { joined, standingIn } from "../../src-renderer/core/search/optimal/findings";
import { Scoreboard, type Standing } from "../../src-renderer/core/search/optimal/scoreboard";
import type { Aim } from "../../src-renderer/core/search/optimal/searcher";
import { POCKET_DIAMETER, solvePocket } from "../../src-renderer/core/search/pocket/solve";
import { shortBudgetMs } from "../../src-renderer/core/search/short";
import {
  GODS_NUMBER,
  NEAR,
  type ShortSolution,
  solveThreeByThree,
} from "../../src-renderer/core/search/two-phase/solve";
import type { Search, SearchProgress } from "../../src-renderer/shared/contracts/solver";
import { openShared, readShippedTables } from "./shipped-tables";
import type { TableStore } from "./table-store";
import { Threads } from "./threads";

/** For a few positions 20 moves are very hard to find. After this long, 21 will do. */
const PATIENCE_MS = 5000;
const WATCH_MS = 10;
const PROGRESS_MS = 100;

export interface Listener {
  /** Aborting ends the search with its best so far. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: SearchProgress) => void;
  /** Hears why the large table is not used, though it is there. */
  readonly onWarning: (message: Text) => void;
}

const now = (): number => performance.now();

function shareOf(started: number, ms: number): number {
  return Math.min(1, (now() - started) / ms);
}

function standingOf(size: Size, { moves, optimal }: ShortSolution): Standing {
  return { moves, atLeast: optimal ? lengthOf(size, moves) : 0 };
}

/** Runs `short` and `optimal` at every size, for the command line and the app alike. One search at a time. */
export class Solvers {
  private readonly threads: Threads;
  private shippedBytes?: SharedArrayBuffer;

  /** `built` is the folder out/. */
  constructor(
    private readonly built: URL,
    threadCount: number,
    private readonly store: TableStore,
  ) {
    this.threads = new Threads(built, threadCount);
  }

  /** Throws if the file is missing or damaged. */
  get shipped(): SharedArrayBuffer {
    this.shippedBytes ??= readShippedTables(this.built);
    return this.shippedBytes;
  }

  /** Does the start-up of such a search now, for one who times it. */
  async prepare(size: Size, aim: Aim, ms: number | undefined): Promise<void> {
    if (size > 3) await this.threads.runOnOne((work) => work.loadTables(size));
    if (size !== 3) return;
    const { shipped } = this;
    if (aim === "short" && !ms) return;
    const idle = new Scoreboard();
    idle.stop();
    await Promise.all([
      aim === "optimal" && this.store.load(),
      this.threads.runOnAll((work) => work.search(shipped, undefined, SOLVED_CUBIES, aim, idle.bytes)),
    ]);
  }

  /** The cube is solvable and normalised. There is no result only if a big cube's search is stopped very early. */
  async solve(search: Search, listener: Listener): Promise<Standing | undefined> {
    const size = sizeOf(search.state);
    if (size === 3) return this.searchTogether(search, listener);
    if (size > 3) return this.searchAlone(search.state, search.ms, listener);
    const moves = solvePocket(search.state, POCKET_DIAMETER);
    return moves && standingOf(size, { moves, optimal: true });
  }

  close(): void {
    this.threads.close();
  }

  private async searchTogether(
    { state, aim, ms, known }: Search,
    listener: Listener,
  ): Promise<Standing | undefined> {
    const { shipped } = this;
    const started = now();
    const cubies = toCubies(state);
    const first = solveThreeByThree(cubies, openShared(shipped), { now }, 0);
    if (!first || first.optimal) return first && standingOf(3, first);

    const { moves, atLeast } = joined(
      3,
      { moves: first.moves, atLeast: NEAR + 1 },
      known && standingIn({ ...known, state }),
    );
    const board = new Scoreboard();
    board.offer(moves);
    board.ruleOutUpTo(atLeast - 1);
    const isOver = (): boolean => {
      const allowedMs =
        aim === "optimal" ? (ms ?? Infinity) : Math.max(ms ?? 0, board.best > GODS_NUMBER ? PATIENCE_MS : 0);
      return listener.signal.aborted || board.atLeast === board.best || now() - started >= allowedMs;
    };
    if (isOver()) return board.standing();

    const work = async (): Promise<void> => {
      const loaded = aim === "optimal" ? await this.store.load() : undefined;
      if (loaded && !loaded.ok) listener.onWarning(loaded.message);
      const large = loaded?.ok ? loaded.value : undefined;
      if (!board.stopped)
        await this.threads.runOnAll((thread) => thread.search(shipped, large, cubies, aim, board.bytes));
    };
    const report = (): void => {
      const done = aim === "optimal" ? board.ruledOut(board.atLeast) : shareOf(started, ms ?? PATIENCE_MS);
      listener.onProgress({ state, best: board.standing(), done });
    };
    report();
    const reporting = setInterval(report, PROGRESS_MS);
    let watching: NodeJS.Timeout | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        watching = setInterval(() => isOver() && resolve(), WATCH_MS);
        work().then(resolve, reject);
      });
    } finally {
      board.stop();
      clearInterval(watching);
      clearInterval(reporting);
    }
    return board.standing();
  }

  private async searchAlone(
    state: State,
    ms: number | undefined,
    { signal, onProgress }: Listener,
  ): Promise<Standing | undefined> {
    const size = sizeOf(state);
    let best: Standing | undefined;
    const hear = (solution: ShortSolution): void => {
      best = standingOf(size, solution);
    };
    if (signal.aborted) return undefined;
    const started = now();
    const report = (): void => onProgress({ state, best, done: shareOf(started, ms || shortBudgetMs(size)) });
    const reporting = setInterval(report, PROGRESS_MS);
    const stop = (): void => this.threads.close();
    signal.addEventListener("abort", stop);
    try {
      const solution = await this.threads.runOnOne((work, worker) => {
        worker.on("message", hear);
        return work.solveAlone(state, ms).finally(() => worker.off("message", hear));
      });
      return standingOf(size, solution);
    } catch (error) {
      if (signal.aborted) return best;
      throw error;
    } finally {
      clearInterval(reporting);
      signal.removeEventListener("abort", stop);
    }
  }
}
