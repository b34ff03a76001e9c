import { AXIS_OF } from "../cube/face";
import { isRotation, type Move, sameLayers, simplify } from "../cube/move";
import type { State } from "../cube/state";
import { advise } from "./advise";
import {
  type Assignment,
  type Following,
  LONGEST_WAY_BACK,
  newPlan,
  planBeginningWith,
  slipped,
  standingOn,
} from "./following";
import { planAhead } from "./horizon";
import type { TeachingMethod } from "./method";
import { algorithmStart, type Plan, type Span, spanAt } from "./plan";
import { hasAlgorithm, movesInRole } from "./solution";
import { rewound, type Situation } from "./under-way";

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
  if (!method.headway || !method.steps.find(({ id }) => id === span.step)?.isFreeForm) return undefined;
  return method.headway(position, firstColour) - method.headway(route.states[span.from], firstColour);
}

function finishedAt(plan: Plan, position: State): Following {
  return { plan: { ...plan, goesOn: false, spans: [], route: { moves: [], states: [position] } }, index: 0 };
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
  if (here && !here.next && here.plan.goesOn) {
    const plan = planAhead(method, here.plan.route.states[0], here.plan.spans, assignment);
    return { plan, index: here.index, next: plan.route.moves.at(here.index) };
  }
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
