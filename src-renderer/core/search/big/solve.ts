import { regrips } from "../../cube/hold";
import { type State, sizeOf } from "../../cube/state";
import type { ShortOptions, ShortSolution } from "../two-phase/solve";
import { finish, reduceByHand } from "./finish";
import { shortestNearby } from "./near";
import { TimedPace } from "./pace";
import { reduceByPlan } from "./pass";
import { Progress } from "./progress";
import type { BigSize, BigTables } from "./tables";
import { unwind } from "./unwind";

/** How long a solve takes when it is not told: a little under 2, 5, 10 and 10 s, since the last step may run over. */
export const BUDGET_MS: Readonly<Record<BigSize, number>> = { 4: 1950, 5: 4900, 6: 9000, 7: 9000 };

const FIRST_PASS_MS = 450;
/** Beams have their greatest width by then. */
const LONGEST_PASS_MS = 60_000;
/** The part of a pass that is kept for the 3×3. */
const ENDING_SHARE: Readonly<Record<BigSize, number>> = { 4: 0.4, 5: 0.15, 6: 0.05, 7: 0.03 };

/** When each pass is to end. One wide pass beats many narrow ones, but someone who watches wants news early. */
function* passEnds(budgetMs: number): Generator<number> {
  let passMs = FIRST_PASS_MS;
  for (let end = passMs; end + 8 * passMs < budgetMs; end += passMs) {
    yield end;
    passMs = Math.min(LONGEST_PASS_MS, 6 * passMs);
  }
  yield budgetMs;
}

/** Solves a 4×4 to 7×7: first the sure way, and then in ever wider passes through the size's plan. */
export function solveBig(state: State, { plan, twoPhase }: BigTables, options: ShortOptions): ShortSolution {
  const size = sizeOf(state) as BigSize;
  const { now, improveMs, onProgress } = options;
  const started = now();
  const elapsed = (): number => now() - started;
  const near = shortestNearby(state);
  if (near) return { moves: near, optimal: true };

  const progress = new Progress(size, elapsed, onProgress);
  const goTheSureWay = () => progress.offer(finish([reduceByHand(state)], twoPhase, () => true));
  // Its one pass then ends so soon that nobody needs a solution to be going on with.
  const isHurried = size === 4 && improveMs && improveMs < FIRST_PASS_MS;
  if (!isHurried) goTheSureWay();
  const unwound = unwind(state);
  const best = unwound && progress.offer(unwound);
  // The phases would hardly beat it, so nobody is kept waiting unless they ask.
  if (best && best.moves === unwound && !improveMs) return best;

  const pace = new TimedPace(plan, elapsed, progress.tick);
  const holds = regrips(size);
  // A clock that stands still would reach no deadline. It gets one narrow pass, always the same.
  const budgetMs = elapsed() > 0 ? improveMs || BUDGET_MS[size] : 0;
  let pass = 0;
  for (const end of passEnds(budgetMs)) {
    if (progress.best?.optimal) break;
    const endingMs = Math.max(0, end - elapsed()) * ENDING_SHARE[size];
    pace.deadline = end - endingMs;
    pace.lastMoment = end - endingMs / 2;
    // In another hold the beams break their ties differently, so no pass repeats another.
    const { rotations } = holds[pass++ % holds.length];
    const reductions = reduceByPlan(state, plan, pace, rotations);
    if (reductions.length === 0) continue;
    // If the phases had little to do, there is no reason to spend all their time on the 3×3.
    const dueAt = Math.min(end, elapsed() + 2 * endingMs);
    const isLate = (): boolean => {
      progress.tick();
      return elapsed() >= dueAt;
    };
    progress.offer(finish(reductions, twoPhase, isLate));
  }
  return progress.best ?? goTheSureWay();
}
