import type { Notation } from "../../core/cube/original-names";
import type { Lettered } from "../../core/cube/reading/lettering";
import { readPasted } from "../../core/cube/reading/pasted";
import { draftOf } from "../../core/cube/reading/state";
import { applyMoves, type State, sizeOf, solvedState } from "../../core/cube/state";
import { sentences } from "../../core/language/text";
import { letteredLike } from "../../core/search/pattern";
import { failure, type Result, success } from "../../shared/contracts/result";
import { describeFault } from "../../shared/i18n/faults";
import { describeMoveError } from "../../shared/i18n/reading";
import { scriptText } from "../../shared/i18n/script";
import { searchText } from "../../shared/i18n/search";
import { solverText } from "../../shared/i18n/solver";

/** A pattern for `cube`: written out as a cube, or as the moves that make it of a solved one. */
export function typedPattern(text: string, cube: Lettered, notation: Notation): Result<State> {
  const size = sizeOf(cube.state);
  const pasted = readPasted(text, size, notation);
  if (pasted.kind === "moves") {
    const { size: written, setup = [], moves } = pasted.script;
    if (written !== size) return failure(scriptText.otherSize(written, size));
    return success(applyMoves(solvedState(size), [...setup, ...moves]));
  }
  if (pasted.kind === "bad-moves") return failure(describeMoveError(pasted.error, pasted.source));
  if (pasted.kind !== "state") return failure(solverText.patternField);
  const { reading } = pasted;
  const faults = reading.faults.map((fault) => describeFault(fault, draftOf(reading)?.palette));
  if (!reading.ok || faults.length > 0) return failure(sentences(searchText.impossiblePattern, ...faults));
  if (reading.size !== size) return failure(searchText.patternSize(size, reading.size));
  return success(letteredLike(cube, reading));
}
