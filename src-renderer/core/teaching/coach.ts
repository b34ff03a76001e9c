/** Keeps up with a player who makes a plan's moves by hand, and finds a plan for one who asks for help. */
import { AXIS_OF } from "../cube/face";
import { invertMoves, isRotation, lengthOf, type Move, sameLayers, simplify } from "../cube/move";
import { applyMoves, isSolved, type State } from "../cube/state";
import { follow } from "../game/follow";
import type { SolveOptions, TeachingMethod } from "./method";
import {
  algorithmStart,
  type Plan,
  partsOf,
  planOf,
  type Scope,
  type Span,
  type StepPart,
  spanAt,
} from "./plan";
import { hasAlgorithm, movesInRole, type StepId } from "./solution";
import { rewound, type Situation, steadyProgress, underWay } from "./under-way";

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
const LONGEST_WAY_BACK = 14;
/** More turns than this from a solved cube are a scramble, and no slip. */
const LONGEST_SLIP_FROM_SOLVED = 4;

export function isFinished({ next, slip }: Following): boolean {
  return !next && !slip;
}

function standingOn(plan: Plan, index: number, position: State): Following | undefined {
  const footing = follow(plan.route, index, position);
  return footing && { plan, ...footing };
}

/** A plan from here, whatever came before. */
export function newPlan(method: TeachingMethod, position: State, assignment: Assignment): Following {
  const solution = method.solve(position, assignment);
  const plan = planOf(position, solution, partsOf(solution, assignment.scope));
  return { plan, index: 0, next: plan.route.moves.at(0) };
}

function planBeginningWith(
  method: TeachingMethod,
  start: State,
  first: StepPart,
  assignment: Assignment,
): Plan {
  const { scope } = assignment;
  const solution = method.solve(applyMoves(start, first.part.moves), assignment);
  const rest = first.part.case === scope?.card ? [] : partsOf(solution, scope);
  return planOf(start, solution, [first, ...rest]);
}

/** The rest of the algorithm that is under way, or else a new plan. */
function carryOn(method: TeachingMethod, situation: Situation, assignment: Assignment): Following {
  const { position } = situation;
  const begun = isSolved(position) ? undefined : underWay(method, situation, assignment);
  const plan =
    begun &&
    planBeginningWith(method, begun.start, begun, { ...assignment, firstColour: begun.progress.firstColour });
  return (plan && standingOn(plan, begun.played, position)) ?? newPlan(method, position, assignment);
}

function slipped(
  method: TeachingMethod,
  from: Following,
  made: readonly Move[],
  position: State,
  assignment: Assignment,
): Following {
  const { size } = method;
  const wayBack = simplify(invertMoves(made));
  const { plan } = newPlan(method, position, assignment);
  const left = [...wayBack, ...from.plan.route.moves.slice(from.index)];
  const extraMoves = lengthOf(size, plan.route.moves) - lengthOf(size, left);
  const first = simplify(made).find((move) => !isRotation(size, move)) ?? made[0];
  return { ...from, slip: { made: first, wayBack, extraMoves, newStep: plan.spans.at(0)?.step } };
}

/** Help for a player who has been turning alone: carry on, or go back, or begin the next case. */
export function advise(method: TeachingMethod, situation: Situation, assignment: Assignment): Following {
  const { position, recent } = situation;
  let most = steadyProgress(method, situation, assignment).done;
  let lost = 0;
  for (let count = 1; count <= recent.length; count++) {
    const turns = simplify(recent.slice(-count)).length;
    if (turns > LONGEST_WAY_BACK) break;
    const earlier = rewound(situation, count);
    if (isSolved(earlier.position) && turns > LONGEST_SLIP_FROM_SOLVED)
      return carryOn(method, situation, assignment);
    const { done } = steadyProgress(method, earlier, assignment);
    if (done <= most) continue;
    most = done;
    lost = count;
  }
  if (lost === 0) return carryOn(method, situation, assignment);
  const before = carryOn(method, rewound(situation, lost), assignment);
  const offer = slipped(method, before, recent.slice(-lost), position, assignment);
  return offer.slip && offer.slip.extraMoves > 0 ? offer : carryOn(method, situation, assignment);
}

/** While a case is being set up, looking round and turning the layers that set it up do no harm. */
function isSettingUp(size: number, { part }: Span, made: readonly Move[]): boolean {
  const setUp = movesInRole(part, "setup", "align");
  const isTopOrBottom = (move: Move): boolean => AXIS_OF[move.face] === 1 && move.last === 1;
  return made.every(
    (move) => isRotation(size, move) || isTopOrBottom(move) || setUp.some((own) => sameLayers(own, move)),
  );
}

/** What the player has gained since a part began; nothing in a step that has only the one way. */
function gainSince(
  method: TeachingMethod,
  { route, firstColour }: Plan,
  span: Span,
  position: State,
): number | undefined {
  if (!method.headway || method.steps.find(({ id }) => id === span.step)?.number) return undefined;
  return method.headway(position, firstColour) - method.headway(route.states[span.from], firstColour);
}

function finishedAt(plan: Plan, position: State): Following {
  return { plan: { ...plan, spans: [], route: { moves: [], states: [position] } }, index: 0 };
}

/** Another way to the same case is as good as the plan's. */
function detour(
  method: TeachingMethod,
  from: Following,
  made: readonly Move[],
  position: State,
  assignment: Assignment,
): Following | undefined {
  const span = spanAt(from.plan, from.index);
  const gain = span && gainSince(method, from.plan, span, position);
  if (gain && gain > 0)
    return span.part.case === assignment.scope?.card
      ? finishedAt(from.plan, position)
      : newPlan(method, position, assignment);
  if (!span || (gain && gain < 0) || from.index > algorithmStart(span)) return undefined;
  const isReady = from.index === algorithmStart(span);
  const isHarmless =
    gain === 0 ||
    (isReady ? made.every((move) => isRotation(method.size, move)) : isSettingUp(method.size, span, made));
  const { done } = method.progress(position, assignment);
  if (done < method.progress(from.plan.route.states[span.from], assignment).done) return undefined;

  const ready =
    isHarmless && span.part.algorithm && method.readyPart?.(position, span.part.case, from.plan.firstColour);
  if (ready)
    return standingOn(
      planBeginningWith(method, position, { step: span.step, part: ready }, assignment),
      0,
      position,
    );
  const fresh = newPlan(method, position, assignment);
  const [first] = fresh.plan.spans;
  const reached = ({ route }: Plan, at: Span): State => route.states[algorithmStart(at)];
  if (!isHarmless)
    return !isReady && first && reached(fresh.plan, first) === reached(from.plan, span) ? fresh : undefined;
  // A case that is only a matter of turning is dealt with as soon as it is gone.
  const isGone =
    !hasAlgorithm(span.part) &&
    span.part.case === assignment.scope?.card &&
    !fresh.plan.spans.some(({ part }) => part.case === span.part.case);
  return isGone ? finishedAt(fresh.plan, position) : fresh;
}

/** Where the player stands after more moves, or after taking some back. */
export function keepUp(
  method: TeachingMethod,
  before: Following,
  situation: Situation,
  wanted: Assignment,
): Following {
  const { position, recent } = situation;
  const assignment = { ...wanted, firstColour: before.plan.firstColour };
  const here = standingOn(before.plan, before.index, position);
  const isLookingRound =
    here?.next && isRotation(method.size, here.next) && position !== before.plan.route.states[here.index];
  if (here && !isLookingRound) return here;
  for (let count = 1; count <= recent.length; count++) {
    const left = standingOn(before.plan, before.index, rewound(situation, count).position);
    if (!left) continue;
    const made = recent.slice(-count);
    const way = detour(method, left, made, position, assignment) ?? here;
    if (way) return way;
    if (simplify(made).length <= LONGEST_WAY_BACK) return slipped(method, left, made, position, assignment);
    break;
  }
  return here ?? advise(method, situation, assignment);
}
