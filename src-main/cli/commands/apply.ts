import { readScript, type Script } from "../../../src-renderer/core/cube/reading/script";
import { readState } from "../../../src-renderer/core/cube/reading/state";
import { applyMoves, SIZES, type State, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { sentences } from "../../../src-renderer/core/language/text";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { describeMoveError } from "../../../src-renderer/shared/i18n/reading";
import { describeDoubt, scriptText } from "../../../src-renderer/shared/i18n/script";
import type { Arguments } from "../arguments";
import type { Command } from "../command";
import { Failure, STATUS, wrongUsage } from "../failure";
import { readInput } from "../input";
import type { Terminal } from "../terminal";
import { requireSolvable } from "../verdict";

function startOf(args: Arguments, terminal: Terminal): State {
  const [size, from] = [args.choice("size", SIZES), args.value("from")];
  if (from === undefined) return solvedState(size ?? 3);
  const start = requireSolvable(readState(from), terminal);
  if (size !== undefined && size !== start.size) throw wrongUsage(cli.sizesDiffer(size, start.size));
  return start.state;
}

/** Says how whatever has two meanings was read. */
function noteReading(script: Script, isLowercaseChosen: boolean, terminal: Terminal): void {
  const { doubts, link, size, timedLines } = script;
  if (doubts.includes("lowercase") && !isLowercaseChosen)
    terminal.warn(sentences(describeDoubt("lowercase", script), scriptText.sliceFlag));
  if (doubts.includes("middle"))
    terminal.warn(
      sentences(describeDoubt("middle", script), ...(link ? [] : [scriptText.middleAlone(size)])),
    );
  if (timedLines > 1) terminal.warn(scriptText.severalScrambles(timedLines));
  if (link?.endsAtSetup) terminal.warn(scriptText.endsAtSetup);
}

export const apply: Command = {
  options: ["size", "from", "notation", "lowercase"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const notation = args.choice("notation", ["standard", "original"] as const);
    const lowercase = args.choice("lowercase", ["wide", "slice"] as const);
    const start = startOf(args, terminal);
    const text = await readInput(file);
    const reading = readScript(text, { size: sizeOf(start), notation, dialect: lowercase && { lowercase } });
    if (!reading.ok) throw new Failure(describeMoveError(reading.error, reading.source));
    const { size, setup = [], moves } = reading.script;
    // A link names its own size.
    const isOtherSize = size !== sizeOf(start);
    if (isOtherSize && (args.has("size") || args.has("from")))
      throw new Failure(scriptText.otherSize(size, sizeOf(start)));
    noteReading(reading.script, lowercase !== undefined, terminal);
    await terminal.print(applyMoves(isOtherSize ? solvedState(size) : start, [...setup, ...moves]));
    return STATUS.done;
  },
};
