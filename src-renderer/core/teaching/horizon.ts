/** Help with a big cube's reduction is planned a few parts at a time: all of it would hold up the page. */
import { applyMoves, type State } from "../cube/state";
import type { SolveOptions, TeachingMethod } from "./method";
import { type Plan, partsOf, planOf, type Scope, type StepPart } from "./plan";
import { movesOf } from "./solution";

const PARTS_AHEAD = 3;

/** The `given` parts, and then the method's, to the end of the scope or as far as is needed for now. */
export function planAhead(
  method: TeachingMethod,
  start: State,
  given: readonly StepPart[],
  { scope, ...options }: SolveOptions & { readonly scope?: Scope },
): Plan {
  const position = applyMoves(start, movesOf(given.map(({ part }) => part)));
  const solution = method.solve(position, { isFarEnough: (_, parts) => parts >= PARTS_AHEAD, ...options });
  const meetsCard = (parts: readonly StepPart[]): boolean =>
    parts.some(({ part }) => part.case === scope?.card);
  const parts = meetsCard(given) ? given : [...given, ...partsOf(solution, scope)];
  const placeOf = (step?: string): number => method.steps.findIndex(({ id }) => id === step);
  const { stoppedIn } = solution;
  const isInScope = !scope || (placeOf(stoppedIn) <= placeOf(scope.step) && !meetsCard(parts));
  return { ...planOf(method, start, solution, parts), goesOn: stoppedIn !== undefined && isInScope };
}

/** Makes a new plan go as far as this one, so that their lengths can be compared. */
export function asFarAs({ headway }: TeachingMethod, { route, firstColour }: Plan): SolveOptions {
  if (!headway) return {};
  const goal = headway(route.states[route.moves.length], firstColour);
  return { isFarEnough: (state) => headway(state, firstColour) >= goal };
}
