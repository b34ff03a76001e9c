import type { Arguments, OptionName } from "./arguments";
import type { Terminal } from "./terminal";

export interface Command {
  readonly options: readonly OptionName[];
  /** How many files may be named. They are the words after the command's own. */
  readonly mostFiles: number;
  /** Gives the exit status. `file` is the first one named, and is absent for standard input. */
  run(args: Arguments, terminal: Terminal, file: string | undefined): Promise<number>;
}
