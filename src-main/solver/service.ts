import { sizeOf } from "../../src-renderer/core/cube/state";
import type { Standing } from "../../src-renderer/core/search/optimal/scoreboard";
import { failure, type Result, success } from "../../src-renderer/shared/contracts/result";
import type { Search, SolverContract, TableStatus } from "../../src-renderer/shared/contracts/solver";
import { cli } from "../../src-renderer/shared/i18n/cli";
import type { Machine } from "./machine";
import { Solvers } from "./solvers";
import { TableStore } from "./table-store";

type Events = SolverContract["events"];
export type Announce = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void;

/** Answers the page's requests for solutions and for the large table. */
export class SolverService {
  private readonly store: TableStore;
  private readonly solvers: Solvers;
  private searching?: AbortController;
  private making?: { readonly stop: AbortController; readonly ended: Promise<Result<undefined>> };

  constructor(
    built: URL,
    machine: Machine,
    threadCount: number,
    private readonly announce: Announce,
  ) {
    this.store = new TableStore(built, machine, threadCount);
    this.solvers = new Solvers(built, threadCount, this.store);
  }

  /** Ends the search before it. */
  async search(search: Search): Promise<Result<Standing | undefined>> {
    this.stopSearch();
    this.searching = new AbortController();
    const { signal } = this.searching;
    try {
      // A short search is so brief that its threads must be up before its clock starts.
      if (search.aim === "short") await this.solvers.prepare(sizeOf(search.state), search.aim, search.ms);
      const standing = await this.solvers.solve(search, {
        signal,
        onProgress: (progress) => signal.aborted || this.announce("searchProgress", progress),
        onWarning: (message) => this.announce("tableUnused", message),
      });
      return success(standing);
    } catch (error) {
      return failure(cli.noTables((error as Error).message));
    }
  }

  stopSearch(): void {
    this.searching?.abort();
  }

  tableStatus(): Promise<TableStatus> {
    return this.store.status();
  }

  async makeTable(): Promise<Result<undefined>> {
    const stop = new AbortController();
    const onProgress = (done: number): void => this.announce("tableProgress", done);
    this.making ??= {
      stop,
      ended: this.store.make(this.solvers.shipped, { signal: stop.signal, onProgress }),
    };
    const result = await this.making.ended;
    this.making = undefined;
    return result;
  }

  async stopMakingTable(): Promise<void> {
    this.making?.stop.abort();
    await this.making?.ended;
  }

  async removeTable(): Promise<Result<undefined>> {
    await this.stopMakingTable();
    return this.store.remove();
  }

  close(): void {
    this.solvers.close();
  }
}
