import { canProve } from "../../src-renderer/core/abilities";
import { readState } from "../../src-renderer/core/cube/reading/state";
import { join, verbatim } from "../../src-renderer/core/language/text";
import { searchText } from "../../src-renderer/shared/i18n/search";
import { Failure } from "./failure";
import type { Terminal } from "./terminal";
import { describeFaulty, noteOrder, type Solvable } from "./verdict";

/** Reads the value of `--to`. */
export function readPattern(text: string, terminal: Terminal): Solvable {
  const reading = readState(text);
  noteOrder(reading, terminal);
  if (!reading.ok || reading.faults.length > 0)
    throw new Failure(join([searchText.impossiblePattern, describeFaulty(reading)], verbatim("\n")));
  if (!canProve(reading.size)) throw new Failure(searchText.patternTooLarge);
  return reading;
}
