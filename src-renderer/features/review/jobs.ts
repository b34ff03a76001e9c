import type { JobContext } from "../../app/jobs/job";
import type { State } from "../../core/cube/state";
import { type BetterWay, betterWay } from "../../core/review/better-way";
import { drillCase } from "../../core/review/drill";
import { MOST_REVIEWED_MOVES, type Reconstruction, reconstructionOf } from "../../core/review/reconstruction";
import { type Review, reviewOf } from "../../core/review/review";
import { reviewSession, type SessionReview } from "../../core/review/session-review";
import type { Solve } from "../../core/timer/solve";

export function review(reconstruction: Reconstruction): Review {
  return reviewOf(reconstruction);
}

export function better(input: {
  reconstruction: Reconstruction;
  review: Review;
  split: number;
}): BetterWay | undefined {
  return betterWay(input.reconstruction, input.review, input.split);
}

export function session(solves: readonly Solve[]): SessionReview | undefined {
  const reconstructions = solves.flatMap((solve) => reconstructionOf(solve) ?? []);
  return reviewSession(reconstructions.filter(({ moves }) => moves.length <= MOST_REVIEWED_MOVES));
}

export function drill({ size, costliest, firstColour = "U" }: SessionReview, { random }: JobContext): State {
  return drillCase(size, costliest.step, firstColour, random);
}
