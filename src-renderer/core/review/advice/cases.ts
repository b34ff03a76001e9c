// What each OLL and PLL costs a player, and which they have learnt.
import { type Case, movesOfCase } from "../../cases/case";
import { probabilityOf } from "../../cases/recognise";
import { caseNamed } from "../../cases/sets";
import { countTurns } from "../../cube/move";
import { groupBy, median } from "../../figures";
import type { Digest, StepDigest } from "./digest";

export interface CaseCost {
  readonly case: string;
  /** It takes two looks, goes wrong, or is just slow. */
  readonly fault: "two-looks" | "wrong-algorithm" | "slow";
  /** What it takes now, and what its algorithm would at the pace of the player's other cases. */
  readonly takesMs: number;
  readonly couldTakeMs: number;
  /** The difference, by how often the case comes. */
  readonly msPerSolve: number;
}

/** A case that took two looks, and now takes one. */
export interface Learnt {
  readonly case: string;
  readonly beforeMs: number;
  readonly afterMs: number;
}

/** A case is judged by its latest times, however long ago they are. */
const LATEST = 5;
/** One good or bad time may be luck. */
const TIMES_TO_BE_SURE = 2;
/** The pace is that of so many of the latest one-look steps. */
const STEPS_FOR_PACE = 100;
/** How often a case has come outweighs its odds only after about so many solves. */
const WEIGHT_OF_ODDS = 54;
/** Less than this beyond its due is no fault of the case. */
const SLOW = 1.3;

/** A turn of the top before the algorithm is part of recognition, but the one after a PLL is not. */
const turnsFor = (each: Case): number => countTurns(3, movesOfCase(each)) + (each.stage === "pll" ? 0.75 : 0);

interface Seen extends StepDigest {
  readonly of: Case;
}

function casesSeen(digests: readonly Digest[], step: "oll" | "pll"): Seen[] {
  return digests.flatMap(({ steps }) =>
    steps.flatMap((each) => {
      const of = each.step === step && each.case !== undefined && caseNamed(each.case);
      return of ? { ...each, of } : [];
    }),
  );
}

/** The time that a case would take this player in one look. */
function oneLookTime(seen: readonly Seen[], turnMs: number): (each: Case) => number {
  const fluent = seen.filter(({ slip }) => !slip).slice(-STEPS_FOR_PACE);
  const recognitionMs = median((fluent.length > 0 ? fluent : seen).map((step) => step.recognitionMs));
  const perTurn = median(fluent.map((step) => (step.ms - step.recognitionMs) / turnsFor(step.of))) || turnMs;
  return (each) => recognitionMs + perTurn * turnsFor(each);
}

/** The times since the case last took two looks, once they are enough to show that it no longer does. */
function sinceLearnt(times: readonly Seen[]): Seen[] | undefined {
  const since = times.slice(times.findLastIndex(({ slip }) => slip === "two-looks") + 1);
  return since.filter(({ slip }) => !slip).length >= TIMES_TO_BE_SURE ? since : undefined;
}

const usualMs = (times: readonly Seen[]): number => median(times.map(({ ms }) => ms));

function faultOf(latest: readonly Seen[], couldTakeMs: number): CaseCost["fault"] | undefined {
  const mostly = (slip: Seen["slip"]): boolean =>
    2 * latest.filter((each) => each.slip === slip).length >= latest.length;
  if (mostly("two-looks")) return "two-looks";
  if (latest.length < TIMES_TO_BE_SURE) return undefined;
  if (mostly("wrong-algorithm")) return "wrong-algorithm";
  return usualMs(latest) > SLOW * couldTakeMs ? "slow" : undefined;
}

/** The digests come oldest first. The costliest case comes first, and so does the one learnt last. */
export function judgeCases(digests: readonly Digest[]): { costs: CaseCost[]; learnt: Learnt[] } {
  const costs: CaseCost[] = [];
  const learnt: (Learnt & { readonly age: number })[] = [];
  const turnMs = median(digests.slice(-STEPS_FOR_PACE).map((digest) => digest.turnMs));
  for (const step of ["oll", "pll"] as const) {
    const seen = casesSeen(digests, step);
    const couldTake = oneLookTime(seen, turnMs);
    for (const [each, times] of groupBy(seen, ({ of }) => of)) {
      const since = sinceLearnt(times);
      const latest = (since ?? times).slice(-LATEST);
      const [takesMs, couldTakeMs] = [usualMs(latest), couldTake(each)];
      const fault = faultOf(latest, couldTakeMs);
      const odds = (times.length + WEIGHT_OF_ODDS * probabilityOf(each)) / (digests.length + WEIGHT_OF_ODDS);
      if (fault) {
        const msPerSolve = odds * Math.max(0, takesMs - couldTakeMs);
        costs.push({ case: each.name, fault, takesMs, couldTakeMs, msPerSolve });
      }
      const before = since && times.slice(0, -since.length).slice(-LATEST);
      if (since && before?.length && faultOf(before, couldTakeMs) === "two-looks") {
        const age = seen.length - seen.indexOf(since[0]);
        learnt.push({ case: each.name, beforeMs: usualMs(before), afterMs: takesMs, age });
      }
    }
  }
  return {
    costs: costs.sort((a, b) => b.msPerSolve - a.msPerSolve),
    learnt: learnt.sort((a, b) => a.age - b.age).map(({ age: _, ...each }) => each),
  };
}
