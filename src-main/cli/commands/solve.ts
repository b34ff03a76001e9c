import { plainText, withoutComments } from "../../../src-renderer/core/cube/reading/plain-text";
import { draftOf, readState, type StateReading } from "../../../src-renderer/core/cube/reading/state";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { describeFault } from "../../../src-renderer/shared/i18n/faults";
import { describeOrder } from "../../../src-renderer/shared/i18n/reading";
import { sentences, type Text } from "../../../src-renderer/shared/i18n/text";
import type { Command } from "../command";
import { Failure, STATUS } from "../failure";
import { readInput } from "../input";
import { METHODS, solutionOf } from "../solution";
import type { Terminal } from "../terminal";
import { faultsInJson, requireSolvable, type Solvable } from "../verdict";

const LARGEST_SIZE = 3;
const MOST_MS = 86_400_000;

/** How the command prints a solution, and in a batch a refusal. */
interface Printer {
  solution(cube: Solvable): string;
  refusal(reading: StateReading, cause: Text): string;
}

/** The lines that are neither blank nor comments, each with its number. */
function statesIn(text: string): { line: number; state: string }[] {
  return withoutComments(plainText(text))
    .split("\n")
    .map((state, index) => ({ line: index + 1, state }))
    .filter(({ state }) => state.trim() !== "");
}

async function solveOne(text: string, printer: Printer, terminal: Terminal): Promise<number> {
  const reading = readState(text);
  if (reading.faults.length > 0) {
    const lines = statesIn(text).slice(0, 2);
    const isList = lines.length > 1 && lines.every(({ state }) => readState(state).faults.length === 0);
    if (isList) throw new Failure(cli.severalStates);
  }
  const cube = requireSolvable(reading, terminal);
  if (cube.size > LARGEST_SIZE) throw new Failure(cli.noSolver(cube.size));
  await terminal.print(printer.solution(cube));
  return STATUS.done;
}

function causeOfRefusal(reading: StateReading): Text {
  if (reading.ok && reading.faults.length === 0) return cli.noSolver(reading.size);
  return sentences(...reading.faults.map((fault) => describeFault(fault, draftOf(reading)?.palette)));
}

async function solveBatch(text: string, printer: Printer, terminal: Terminal): Promise<number> {
  let status: number = STATUS.done;
  for (const { line, state } of statesIn(text)) {
    const reading = readState(state);
    if (reading.ok && reading.order !== "URFDLB")
      terminal.warn(cli.onLine(line, describeOrder(reading.order)));
    if (reading.ok && reading.faults.length === 0 && reading.size <= LARGEST_SIZE) {
      await terminal.print(printer.solution(reading));
      continue;
    }
    const cause = causeOfRefusal(reading);
    terminal.warn(cli.onLine(line, cause));
    await terminal.print(printer.refusal(reading, cause));
    status = STATUS.badInput;
  }
  return status;
}

export const solve: Command = {
  options: ["method", "time", "batch", "json"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const method = args.choice("method", METHODS) ?? "seven";
    const improveMs = args.integer("time", 0, MOST_MS) ?? 0;
    const printer: Printer = args.has("json")
      ? {
          solution: (cube) => JSON.stringify(solutionOf(cube, method, improveMs, terminal)),
          refusal: (reading, cause) =>
            JSON.stringify({ error: terminal.say(cause), faults: faultsInJson(reading, terminal) }),
        }
      : {
          solution: (cube) => solutionOf(cube, method, improveMs, terminal).moves,
          refusal: (_, cause) => `error: ${terminal.say(cause)}`,
        };
    return (args.has("batch") ? solveBatch : solveOne)(await readInput(file), printer, terminal);
  },
};
