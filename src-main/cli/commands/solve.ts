import { plainText, withoutComments } from "../../../src-renderer/core/cube/reading/plain-text";
import { draftOf, readState, type StateReading } from "../../../src-renderer/core/cube/reading/state";
import { sentences, type Text } from "../../../src-renderer/core/language/text";
import { METHODS } from "../../../src-renderer/core/methods";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { caseText } from "../../../src-renderer/shared/i18n/cli-cases";
import { describeFault } from "../../../src-renderer/shared/i18n/faults";
import { describeOrder } from "../../../src-renderer/shared/i18n/reading";
import { searchText } from "../../../src-renderer/shared/i18n/search";
import type { Arguments } from "../arguments";
import { readKnown } from "../cases";
import type { Command } from "../command";
import { Failure, STATUS, wrongUsage } from "../failure";
import { readInput } from "../input";
import { readPattern } from "../pattern";
import { Searching } from "../searching";
import { type Solve, searchingFor, teaching } from "../solution";
import type { Terminal } from "../terminal";
import { faultsInJson, requireSolvable, type Solvable } from "../verdict";

const WAYS = [...METHODS.map(({ id }) => id), "short", "optimal"];
const MOST_MS = 86_400_000;
/** The status that a shell gives a program that Ctrl+C has ended. */
const INTERRUPTED = 130;

/** How the command prints a solution, and in a batch a refusal. */
interface Printer {
  solution(cube: Solvable): Promise<string>;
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
  await terminal.print(await printer.solution(requireSolvable(reading, terminal)));
  return STATUS.done;
}

function solveLine(reading: StateReading, printer: Printer): Promise<string> {
  if (reading.ok && reading.faults.length === 0) return printer.solution(reading);
  throw new Failure(
    sentences(...reading.faults.map((fault) => describeFault(fault, draftOf(reading)?.palette))),
  );
}

async function solveBatch(
  text: string,
  printer: Printer,
  terminal: Terminal,
  searching: Searching,
): Promise<number> {
  let status: number = STATUS.done;
  for (const { line, state } of statesIn(text)) {
    if (searching.interrupted) return INTERRUPTED;
    const reading = readState(state);
    if (reading.ok && reading.order !== "URFDLB")
      terminal.warn(cli.onLine(line, describeOrder(reading.order)));
    try {
      await terminal.print(await solveLine(reading, printer));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      terminal.warn(cli.onLine(line, error.text));
      await terminal.print(printer.refusal(reading, error.text));
      status = STATUS.badInput;
    }
  }
  return status;
}

function solverFor(args: Arguments, terminal: Terminal, searching: Searching): Solve {
  const method = args.choice("method", WAYS) ?? METHODS[0].id;
  const ms = args.integer("time", 0, MOST_MS);
  const target = args.value("to");
  const knows = args.value("knows");
  if (knows && !METHODS.some(({ id, takesRepertoire }) => id === method && takesRepertoire))
    throw wrongUsage(caseText.needsCfop);
  if (method === "short" || method === "optimal")
    return searchingFor(method, ms, target ? readPattern(target, terminal) : undefined, searching);
  if (target) throw wrongUsage(searchText.patternNeedsSearch);
  return teaching(method, knows === undefined ? undefined : readKnown(knows), terminal);
}

function jsonPrinter(solver: Solve, terminal: Terminal): Printer {
  return {
    solution: async (cube) => JSON.stringify(await solver(cube)),
    refusal: (reading, cause) =>
      JSON.stringify({ error: terminal.say(cause), faults: faultsInJson(reading, terminal) }),
  };
}

function plainPrinter(solver: Solve, terminal: Terminal): Printer {
  return {
    async solution(cube) {
      const { moves, length, atLeast = length } = await solver(cube);
      if (atLeast < length) terminal.warn(searchText.unproven(length, atLeast));
      return moves;
    },
    refusal: (_, cause) => `error: ${terminal.say(cause)}`,
  };
}

export const solve: Command = {
  options: ["method", "knows", "time", "threads", "to", "batch", "json"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const searching = new Searching(args, terminal);
    const printer = (args.has("json") ? jsonPrinter : plainPrinter)(
      solverFor(args, terminal, searching),
      terminal,
    );
    try {
      return await (args.has("batch") ? solveBatch : solveOne)(
        await readInput(file),
        printer,
        terminal,
        searching,
      );
    } finally {
      searching.close();
    }
  },
};
