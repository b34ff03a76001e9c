export const MOVE_LIMITS = { characters: 1_000_000, nesting: 50, moves: 250_000 } as const;

/** A stretch of the text as it was given, in UTF-16 units. */
export interface Place {
  readonly offset: number;
  readonly length: number;
}

export type MoveProblem =
  | { readonly kind: "too-long" | "too-deep" | "too-many-moves"; readonly limit: number }
  | { readonly kind: "no-such-layer"; readonly size: number }
  | {
      readonly kind:
        | "unknown-move"
        | "stray-suffix"
        | "bad-amount"
        | "ambiguous-number"
        | "ambiguous-times"
        | "ambiguous-subscript"
        | "unknown-link"
        | "empty-link"
        | "other-puzzle"
        | "unclosed"
        | "unopened"
        | "misplaced-separator"
        | "empty-side";
    };

export type MoveError = MoveProblem & Place;

/** Unwinds the parser; `readMoves` turns it back into a value. */
export class Refusal extends Error {
  constructor(readonly error: MoveError) {
    super(error.kind);
  }
}
