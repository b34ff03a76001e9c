import { invertMoves, isRotation, lengthOf, type Move, simplify } from "../cube/move";
import type { State } from "../cube/state";
import { follow } from "../game/follow";
import { asFarAs, planAhead } from "./horizon";
import type { SolveOptions, TeachingMethod } from "./method";
import type { Plan, Scope, StepPart } from "./plan";
import type { StepId } from "./solution";

export interface Assignment extends SolveOptions {
  readonly scope?: Scope;
}

export interface Slip {
  /** The player's first move off the plan. */
  readonly made: Move;
  readonly wayBack: readonly Move[];
  /** How many moves longer a new plan would be than going back, and the step at which it would begin. */
  readonly extraMoves: number;
  readonly newStep?: StepId;
}

export interface Following {
  readonly plan: Plan;
  /** The move of the plan that is being made. */
  readonly index: number;
  /** What to turn there; nothing at the plan's end. */
  readonly next?: Move;
  readonly slip?: Slip;
}

/** Beyond this, going back is harder than starting again. */
export const LONGEST_WAY_BACK = 14;

export function isFinished({ next, slip }: Following): boolean {
  return !next && !slip;
}

export function standingOn(plan: Plan, index: number, position: State): Following | undefined {
  const footing = follow(plan.route, index, position);
  return footing && { plan, ...footing };
}

/** A plan from here, whatever came before. */
export function newPlan(method: TeachingMethod, position: State, assignment: Assignment): Following {
  const plan = planAhead(method, position, [], assignment);
  return { plan, index: 0, next: plan.route.moves.at(0) };
}

export function planBeginningWith(
  method: TeachingMethod,
  start: State,
  first: StepPart,
  assignment: Assignment,
): Plan {
  return planAhead(method, start, [first], assignment);
}

export function slipped(
  method: TeachingMethod,
  from: Following,
  made: readonly Move[],
  position: State,
  assignment: Assignment,
): Following {
  const { size } = method;
  const wayBack = simplify(invertMoves(made));
  const { plan } = newPlan(method, position, { ...assignment, ...asFarAs(method, from.plan) });
  const left = [...wayBack, ...from.plan.route.moves.slice(from.index)];
  const extraMoves = lengthOf(size, plan.route.moves) - lengthOf(size, left);
  const first = simplify(made).find((move) => !isRotation(size, move)) ?? made[0];
  return { ...from, slip: { made: first, wayBack, extraMoves, newStep: plan.spans.at(0)?.step } };
}
