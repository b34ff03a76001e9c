import { FACES, type Face } from "../../core/cube/face";
import type { Move } from "../../core/cube/move";
import { applyMoves, solvedState } from "../../core/cube/state";
import { commonest } from "../../core/figures";
import { type CrossColour, shortestLength } from "../../core/review/advice/crosses";
import { type Digest, digestOf } from "../../core/review/advice/digest";
import { crossWays, type OwnAlgorithms, type Way, waysThrough } from "../../core/review/better-way";
import { type Finish, finishNamed, type MethodHints } from "../../core/review/recognition/recognise";
import { MOST_REVIEWED_MOVES, type Reconstruction, reconstructionOf } from "../../core/review/reconstruction";
import { type Review, reviewOf } from "../../core/review/review";
import { crossLength } from "../../core/search/cross";
import type { Solve } from "../../core/timer/solve";

export function review({ solve, hints }: { solve: Reconstruction; hints: MethodHints }): Review {
  return reviewOf(solve, hints);
}

export function ways(input: {
  solve: Reconstruction;
  review: Review;
  step: number;
  own: OwnAlgorithms;
}): Way[] {
  return waysThrough(input.solve, input.review, input.step, input.own);
}

function reviewable(solve: Solve): Reconstruction | undefined {
  const reconstruction = reconstructionOf(solve);
  return reconstruction && reconstruction.moves.length <= MOST_REVIEWED_MOVES ? reconstruction : undefined;
}

/** The method of most of these solves, as recognised or corrected. */
export function usualMethod(solves: readonly Solve[]): Finish | undefined {
  const methods = solves.flatMap((solve) => {
    const reconstruction = reviewable(solve);
    const reviewed = reconstruction && reviewOf(reconstruction, { chosen: finishNamed(solve.method) });
    return reviewed?.isSolved ? reviewed.finish : [];
  });
  return commonest(methods);
}

export function digests({
  solves,
  usual,
}: {
  solves: readonly Solve[];
  usual?: Finish;
}): (Digest | undefined)[] {
  return solves.map((solve) => {
    const reconstruction = reviewable(solve);
    return reconstruction && digestOf(reconstruction, { chosen: finishNamed(solve.method), usual });
  });
}

export function crossLengths(input: {
  solves: readonly Solve[];
  colour: CrossColour;
}): (number | undefined)[] {
  return input.solves.map((solve) => {
    const scramble = reconstructionOf(solve)?.scramble;
    return scramble && shortestLength(applyMoves(solvedState(3), scramble), input.colour);
  });
}

export interface Crosses {
  /** The easiest colour first. */
  readonly lengths: readonly (readonly [Face, number])[];
  readonly colour: Face;
  readonly ways: readonly Way[];
}

export function crosses({ scramble, colour }: { scramble: readonly Move[]; colour: CrossColour }): Crosses {
  const state = applyMoves(solvedState(3), scramble);
  const lengths = FACES.map((face) => [face, crossLength(state, face)] as const).sort(
    ([, a], [, b]) => a - b,
  );
  const shown = colour === "any" ? lengths[0][0] : colour;
  return { lengths, colour: shown, ways: crossWays(state, shown) };
}
