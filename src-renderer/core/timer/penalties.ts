// Time penalties add up (WCA Regulation A6i), and a DNF only hides them.
import { inspectionPenalty } from "../game/attempt";
import { eventOf } from "./events";
import { PENALTY_MS, type Solve } from "./solve";

export type Penalties = Pick<Solve, "penalty" | "penaltyMs">;
type Judged = Penalties & Pick<Solve, "inspectionMs">;

export function penaltiesOf(penaltyMs: number, isDnf = false): Penalties {
  return { penalty: isDnf ? "dnf" : penaltyMs > 0 ? "+2" : "none", penaltyMs };
}

/** What the time penalties come to, even under a DNF. */
function totalMs({ penalty, penaltyMs }: Penalties): number {
  return penalty === "none" ? 0 : (penaltyMs ?? (penalty === "+2" ? PENALTY_MS : 0));
}

/** The part of the penalties that a late start brought. */
export function lateStartMs(solve: Judged): number {
  return inspectionPenalty(solve.inspectionMs ?? 0) === "+2" ? Math.min(PENALTY_MS, totalMs(solve)) : 0;
}

/** A DNF that has no time would become a best of 2.00, and Fewest Moves has no time penalties. */
export function takesPlusTwo({ ms, puzzle }: Solve): boolean {
  return ms > 0 && eventOf(puzzle).score !== "moves";
}

/** Whether the player has given a +2, besides any for a late start. */
export function hasPlusTwo(solve: Judged): boolean {
  return solve.penalty === "+2" && totalMs(solve) > lateStartMs(solve);
}

export function togglePlusTwo(solve: Judged): Penalties {
  const late = lateStartMs(solve);
  return penaltiesOf(hasPlusTwo(solve) ? late : Math.max(totalMs(solve), late + PENALTY_MS));
}

export function toggleDnf(solve: Penalties): Penalties {
  return penaltiesOf(totalMs(solve), solve.penalty !== "dnf");
}
