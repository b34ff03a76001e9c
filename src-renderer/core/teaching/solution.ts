/** A solution as it is taught: steps, made of parts, made of segments. Plain data, so a worker can send it. */
import type { Face } from "../cube/face";
import type { Move } from "../cube/move";

/** Unique within a method. */
export type StepId = string;
export type CardId = string;

export interface Step {
  readonly id: StepId;
  /** What the learner calls it. The steps that reduce a big cube have none. */
  readonly number?: number;
  /** It can be done in many ways, so `headway` judges the player's moves. */
  readonly isFreeForm?: boolean;
}

/** Turn the whole cube; turn layers to reach the case; the case's algorithm; line a layer up. */
export type SegmentRole = "hold" | "setup" | "algorithm" | "align";

export interface Segment {
  readonly role: SegmentRole;
  readonly moves: readonly Move[];
  /** An algorithm comes as one segment for each of its named chunks. */
  readonly chunk?: string;
}

/** One case, met and dealt with. */
export interface Part {
  readonly case: CardId;
  /** As the card has it, in printed notation; empty where there is none to learn. */
  readonly algorithm: string;
  /** None is empty. */
  readonly segments: readonly Segment[];
  /** The segments, joined. */
  readonly moves: readonly Move[];
  /** The letters of the one piece or bar that the part is about; empty if it is about several. */
  readonly colours: readonly Face[];
  /** The facelets to watch, before the part's first move. The highlight travels with their stickers. */
  readonly pieces: readonly number[];
  /** Where they are going: facelets of the cube as it stands after the hold and the set-up. */
  readonly targets: readonly number[];
  /** A short cut of `seven-short`, which its card does not describe move for move. */
  readonly isShortened?: boolean;
}

export interface SolvedStep extends Step {
  readonly parts: readonly Part[];
  readonly moves: readonly Move[];
}

export interface Solution {
  /** A letter of the state. */
  readonly firstColour: Face;
  readonly lastColour: Face;
  /** Every step of the method, also those with nothing to do. */
  readonly steps: readonly SolvedStep[];
  readonly moves: readonly Move[];
  /** The step in which it stopped, having come far enough. */
  readonly stoppedIn?: StepId;
}

export function movesOf(runs: readonly { readonly moves: readonly Move[] }[]): Move[] {
  return runs.flatMap((run) => run.moves);
}

export function movesInRole(part: Part, ...roles: readonly SegmentRole[]): Move[] {
  return movesOf(part.segments.filter((segment) => roles.includes(segment.role)));
}

/** Without one, a part is only a matter of turning until something matches. */
export function hasAlgorithm(part: Part): boolean {
  return part.segments.some(({ role }) => role === "algorithm");
}

export function solvedStep(step: Step, parts: readonly Part[]): SolvedStep {
  return { ...step, parts, moves: movesOf(parts) };
}

/** A part that is about no piece, such as taking hold of the cube. */
export function plainPart(id: CardId, role: SegmentRole, moves: readonly Move[]): Part {
  return {
    case: id,
    algorithm: "",
    segments: [{ role, moves }],
    moves,
    colours: [],
    pieces: [],
    targets: [],
  };
}
