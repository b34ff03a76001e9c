import { readMoves } from "../../../src-renderer/core/cube/reading/moves";
import { readState } from "../../../src-renderer/core/cube/reading/state";
import { applyMoves, SIZES, type State, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { describeMoveError } from "../../../src-renderer/shared/i18n/reading";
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

export const apply: Command = {
  options: ["size", "from", "notation"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const notation = args.choice("notation", ["standard", "original"] as const);
    const start = startOf(args, terminal);
    const text = await readInput(file);
    const reading = readMoves(text, sizeOf(start), notation);
    if (!reading.ok) throw new Failure(describeMoveError(reading.error, text));
    await terminal.print(applyMoves(start, reading.moves));
    return STATUS.done;
  },
};
