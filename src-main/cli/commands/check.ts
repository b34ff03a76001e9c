import { readState } from "../../../src-renderer/core/cube/reading/state";
import type { Command } from "../command";
import { STATUS } from "../failure";
import { readInput } from "../input";
import { describeFaulty, faultsInJson, noteOrder, suggestionsFor } from "../verdict";

export const check: Command = {
  options: ["json"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const reading = readState(await readInput(file));
    const solvable = reading.faults.length === 0;
    noteOrder(reading, terminal);
    if (args.has("json")) {
      const repairs = suggestionsFor(reading).map(({ state }) => state);
      const cube = reading.ok ? { state: reading.state, order: reading.order } : {};
      await terminal.print(
        JSON.stringify({ solvable, faults: faultsInJson(reading, terminal), repairs, ...cube }),
      );
    } else {
      // Scripts look for this word, so it is the same in every language.
      await terminal.print(solvable ? "solvable" : terminal.say(describeFaulty(reading)));
    }
    return solvable ? STATUS.done : STATUS.badInput;
  },
};
