import { version } from "../../package.json";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { help } from "../../src-renderer/shared/i18n/cli-help";
import { Arguments } from "./arguments";
import type { Command } from "./command";
import { apply } from "./commands/apply";
import { check } from "./commands/check";
import { maze } from "./commands/maze";
import { play } from "./commands/play";
import { review } from "./commands/review";
import { scan } from "./commands/scan";
import { scramble } from "./commands/scramble";
import { solve } from "./commands/solve";
import { tables } from "./commands/tables";
import { Failure, STATUS } from "./failure";
import { Terminal } from "./terminal";

const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({ apply, check, solve, review, scramble, scan, maze, tables }),
);

async function run(args: Arguments, terminal: Terminal): Promise<number> {
  if (args.has("help") || args.has("version")) {
    await terminal.print(args.has("help") ? terminal.say(help) : version);
    return STATUS.done;
  }
  const [name, file] = args.words;
  const command = COMMANDS.get(name);
  if (!command) return play(args);
  args.allowOnly(command.options, 1 + command.mostFiles);
  return command.run(args, terminal, file === "-" ? undefined : file);
}

async function main(): Promise<void> {
  const args = new Arguments(process.argv.slice(2));
  const terminal = new Terminal(args.language);
  process.stdout.on("error", ({ code = "" }: NodeJS.ErrnoException) => {
    // A reader that has had enough, as in `mofang scramble --count 100 | head -1`, is no error.
    if (code !== "EPIPE") terminal.warn(cli.cannotWrite(code));
    process.exit(code === "EPIPE" ? STATUS.done : STATUS.badInput);
  });
  process.stderr.on("error", () => undefined);
  try {
    process.exitCode = await run(args, terminal);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    terminal.warn(error.text);
    if (error.status === STATUS.wrongUsage) terminal.warn(cli.seeHelp);
    process.exitCode = error.status;
  }
}

await main();
