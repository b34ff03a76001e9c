import { availableParallelism } from "node:os";
import type { Size } from "../../src-renderer/core/cube/state";
import type { Text } from "../../src-renderer/core/language/text";
import type { Standing } from "../../src-renderer/core/search/optimal/scoreboard";
import type { Aim } from "../../src-renderer/core/search/optimal/searcher";
import type { Search } from "../../src-renderer/shared/contracts/solver";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { searchText } from "../../src-renderer/shared/i18n/search";
import { thisMachine } from "../solver/machine";
import { Solvers } from "../solver/solvers";
import { TableStore } from "../solver/table-store";
import type { Arguments } from "./arguments";
import { Failure } from "./failure";
import type { Terminal } from "./terminal";

const MOST_THREADS = 256;

/** Rewrites the last line of a terminal, and leaves a pipe or a file alone. Without a message it clears the line. */
export function showStatus(terminal: Terminal, message?: Text): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${message ? terminal.say(message) : ""}`);
}

/** The solvers that search, as the command line uses them. */
export class Searching {
  readonly store: TableStore;
  private readonly solvers: Solvers;
  private readonly interruption = new AbortController();
  private hasWarned = false;

  constructor(
    args: Arguments,
    private readonly terminal: Terminal,
  ) {
    const threads = args.integer("threads", 1, MOST_THREADS) ?? availableParallelism();
    // From the bundle in out/cli.
    const built = new URL("../", import.meta.url);
    this.store = new TableStore(built, thisMachine(), threads);
    this.solvers = new Solvers(built, threads, this.store);
  }

  /** Ctrl+C has ended a search. */
  get interrupted(): boolean {
    return this.interruption.signal.aborted;
  }

  get shipped(): SharedArrayBuffer {
    try {
      return this.solvers.shipped;
    } catch (error) {
      throw new Failure(cli.noTables((error as Error).message));
    }
  }

  async prepare(size: Size, aim: Aim, ms: number | undefined): Promise<void> {
    await this.solvers.prepare(size, aim, ms).catch((error: Error) => {
      throw new Failure(cli.noTables(error.message));
    });
  }

  /** Ctrl+C ends `optimal` with its best so far. */
  async solve(search: Search): Promise<Standing> {
    const { terminal } = this;
    const isOptimal = search.aim === "optimal";
    const interrupt = (): void => this.interruption.abort();
    if (isOptimal) process.once("SIGINT", interrupt);
    const standing = await this.solvers.solve(search, {
      signal: this.interruption.signal,
      onProgress({ best }) {
        if (isOptimal && best) showStatus(terminal, searchText.standing(best.moves.length, best.atLeast));
      },
      onWarning: (message) => this.warnOnce(message),
    });
    process.off("SIGINT", interrupt);
    if (isOptimal) showStatus(terminal);
    if (!standing) throw new Error(`No solution for ${search.state}`);
    return standing;
  }

  close(): void {
    this.solvers.close();
  }

  private warnOnce(message: Text): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    showStatus(this.terminal);
    this.terminal.warn(message);
  }
}
