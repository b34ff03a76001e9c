import { relativeToCentres } from "../../src-renderer/core/cube/cubies";
import { isSolvable } from "../../src-renderer/core/cube/diagnosis/diagnose";
import { fillForced } from "../../src-renderer/core/cube/diagnosis/forced";
import { type Repair, repairsFor } from "../../src-renderer/core/cube/diagnosis/repair";
import { UNPAINTED } from "../../src-renderer/core/cube/diagnosis/scheme";
import { FACES } from "../../src-renderer/core/cube/face";
import { type Draft, draftOf, type StateReading } from "../../src-renderer/core/cube/reading/state";
import type { State } from "../../src-renderer/core/cube/state";
import { join, sentences, type Text, verbatim } from "../../src-renderer/core/language/text";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { describeFault, describeRepair, mendByHand } from "../../src-renderer/shared/i18n/faults";
import { describeOrder } from "../../src-renderer/shared/i18n/reading";
import { Failure } from "./failure";
import type { Terminal } from "./terminal";

export type Solvable = StateReading & { readonly ok: true };

export interface Suggestion {
  readonly state: State;
  readonly description: Text;
}

/** Says which order was taken, where it is not ours. */
export function noteOrder(reading: StateReading, terminal: Terminal): void {
  if (reading.ok && reading.order !== "URFDLB") terminal.warn(describeOrder(reading.order));
}

export function faultsInJson(
  reading: StateReading,
  terminal: Terminal,
): { fault: string; message: string }[] {
  return reading.faults.map((fault) => {
    const parts = [describeFault(fault, draftOf(reading)?.palette), mendByHand(fault) ?? []].flat();
    return { fault: fault.fault, message: terminal.say(sentences(...parts)) };
  });
}

/** Colours and digits were lettered after their centres, which a repair may have moved. */
function stateOf(repair: Repair, { size, palette, labels }: Draft): State {
  return size % 2 === 1 && (palette || labels) ? relativeToCentres(repair.state) : repair.state;
}

/** Solvable cubes that the writer may have meant, likeliest first. */
export function suggestionsFor(reading: StateReading): Suggestion[] {
  if (reading.ok) {
    return repairsFor(reading.state).map((repair) => ({
      state: stateOf(repair, reading),
      description: describeRepair(repair, reading.palette),
    }));
  }
  // A draft that was cut, not filled up, would hide the extra sticker.
  const filled = reading.draft?.state.includes(UNPAINTED) ? fillForced(reading.draft.state) : UNPAINTED;
  return !filled.includes(UNPAINTED) && isSolvable(filled)
    ? [{ state: filled, description: cli.fillGaps }]
    : [];
}

/** All that is wrong with a cube and how to mend it, on several lines. */
export function describeFaulty(reading: StateReading): Text {
  const { palette, labels } = draftOf(reading) ?? {};
  const faults = reading.faults.flatMap((fault) => [
    join([verbatim(fault.fault), describeFault(fault, palette)], verbatim(": ")),
    mendByHand(fault) ?? [],
  ]);
  const legend = labels ? [cli.legend(FACES.map((face) => `${face} = ${labels[face]}`).join(", "))] : [];
  const suggestions = suggestionsFor(reading).map(({ state, description }, index) =>
    join([verbatim(`  ${index + 1}. `), description, verbatim(`\n     ${state}`)], verbatim("")),
  );
  const repairs = suggestions.length > 0 ? [cli.likelySlips, ...suggestions] : [];
  return join([...faults.flat(), ...legend, ...repairs], verbatim("\n"));
}

export function requireSolvable(reading: StateReading, terminal: Terminal): Solvable {
  noteOrder(reading, terminal);
  if (reading.ok && reading.faults.length === 0) return reading;
  throw new Failure(join([cli.impossibleCube, describeFaulty(reading)], verbatim("\n")));
}
