import { enlarged, seenThrough } from "../../cube/lens";
import type { Move } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import type { Step } from "./plans";
import type { Allowance, Start } from "./search/search";
import type { View } from "./views";

/** Moves from the scrambled cube, with rotations among them, and the cube that they leave. */
export class Candidate {
  private reached?: State;

  constructor(
    private readonly start: State,
    private readonly lastMoves: readonly Move[] = [],
    readonly length = 0,
    private readonly earlier: readonly Move[] = [],
  ) {}

  /** Most candidates are never taken up, so it is worked out only when asked for. */
  get state(): State {
    this.reached ??= applyMoves(this.start, this.lastMoves);
    return this.reached;
  }

  get moves(): Move[] {
    return [...this.earlier, ...this.lastMoves];
  }
}

interface StartOfStep extends Start {
  readonly candidate: Candidate;
  readonly view: View;
}

function* startsOf(candidates: readonly Candidate[], { lens, views }: Step): Generator<StartOfStep> {
  for (const candidate of candidates) {
    for (const view of views(candidate.state))
      yield { candidate, view, state: seenThrough(lens, view.state), length: candidate.length };
  }
}

/** Carries candidates through one step. Both they and the outcome come shortest first; it may be empty. */
export function advance(candidates: readonly Candidate[], step: Step, allowance: Allowance): Candidate[] {
  const size = sizeOf(candidates[0].state);
  const arrivals = step.search(startsOf(candidates, step), allowance);
  return arrivals.map(({ from: { candidate, view }, moves }) => {
    const turns = moves.map((move) => enlarged(step.lens, size, move));
    return new Candidate(view.state, turns, candidate.length + turns.length, [
      ...candidate.moves,
      ...view.rotations,
    ]);
  });
}
