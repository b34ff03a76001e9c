import type { Arguments, OptionName } from "./arguments";
import type { Terminal } from "./terminal";

export interface Command {
  readonly options: readonly OptionName[];
  readonly readsFile: boolean;
  /** Gives the exit status. `file` is absent for standard input. */
  run(args: Arguments, terminal: Terminal, file: string | undefined): Promise<number>;
}
