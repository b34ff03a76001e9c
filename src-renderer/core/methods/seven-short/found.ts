/** What the search gives. `shortened.ts` makes a solution of it that can be shown like the teacher's. */
import type { Face } from "../../cube/face";
import type { Move } from "../../cube/move";
import type { Segment } from "../../teaching/solution";
import type { StepNumber } from "../seven/steps";
import type { CaseId } from "./cases";

/** One case of the method, met and dealt with. */
export interface FoundPart {
  readonly case: CaseId;
  /** Empty where the case has none to learn. */
  readonly algorithm: string;
  readonly segments: readonly Segment[];
  readonly moves: readonly Move[];
  /** The pieces that it is about, each as the letters of its stickers. */
  readonly pieces: readonly (readonly Face[])[];
  /** For each of them, the faces on which it lies after the "hold" segment. */
  readonly places: readonly (readonly Face[])[];
  /** Some of its turns were merged with others, so its algorithm is not played whole. */
  readonly merged: boolean;
}

export interface Found {
  /** Letters of the state. */
  readonly firstColour: Face;
  readonly lastColour: Face;
  readonly steps: readonly { readonly step: StepNumber; readonly parts: readonly FoundPart[] }[];
}
