import type { Face } from "../../cube/face";
import type { Move } from "../../cube/move";
import type { CaseId } from "./cases";

export type { CaseId };

export const STEP_NUMBERS = [1, 2, 3, 4, 5, 6, 7] as const;
export type StepNumber = (typeof STEP_NUMBERS)[number];

/** A 2×2 has only corners, so it takes only their steps. */
export function stepNumbersOf(size: number): readonly StepNumber[] {
  return size === 2 ? [1, 4, 5] : STEP_NUMBERS;
}

/** Turn the whole cube; turn one layer to reach the case; the case's algorithm; line a layer up. */
export type SegmentRole = "hold" | "setup" | "algorithm" | "align";

export interface Segment {
  readonly role: SegmentRole;
  readonly moves: readonly Move[];
}

/** Faces of the cube as it is held after a part's "hold" segment, in the order of the piece's letters. */
export interface Place {
  /** The faces on which the piece's stickers lie. */
  readonly at: readonly Face[];
  /** The faces on which they belong. */
  readonly home: readonly Face[];
}

/** One case of the method, met and dealt with. */
export interface Part {
  readonly case: CaseId;
  /** Empty where the case has none to learn. */
  readonly algorithm: string;
  /** In the order of `SegmentRole`; none is empty. */
  readonly segments: readonly Segment[];
  /** The segments, joined. */
  readonly moves: readonly Move[];
  /** The pieces that this part is about, each as the letters of its stickers. */
  readonly pieces: readonly (readonly Face[])[];
  /**
   * One for each piece. Until step 3 the first layer may be a turn off, so the centres do not tell
   * where a piece belongs: highlight `homeSlotsAfter` of slots.ts.
   */
  readonly places: readonly Place[];
  readonly size: number;
  readonly firstColour: Face;
  readonly lastColour: Face;
  /** A short cut that the lesson never takes: its set-up is chosen for the sake of the whole solution. */
  readonly steers: boolean;
  /** Some of its turns were merged with others, so its algorithm is not played whole. */
  readonly merged: boolean;
}

export interface Step {
  readonly step: StepNumber;
  readonly parts: readonly Part[];
  readonly moves: readonly Move[];
}

export interface Lesson {
  /** A letter of the state. */
  readonly firstColour: Face;
  readonly steps: readonly Step[];
  readonly moves: readonly Move[];
}

export function movesOf(stretches: readonly { readonly moves: readonly Move[] }[]): Move[] {
  return stretches.flatMap((stretch) => stretch.moves);
}

export function segmentMoves(part: Part, role: SegmentRole): readonly Move[] {
  return part.segments.find((segment) => segment.role === role)?.moves ?? [];
}
