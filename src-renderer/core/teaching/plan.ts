import type { State } from "../cube/state";
import { type Route, routeFrom } from "../game/follow";
import type { MethodChoice, TeachingMethod } from "./method";
import { type CardId, movesOf, type Part, type Solution, type StepId } from "./solution";

/** A part, and which of the plan's moves are its own. */
export interface Span {
  readonly step: StepId;
  readonly part: Part;
  readonly from: number;
  readonly to: number;
}

/** A solution, or as much of it as is being practised, laid out move by move. */
export interface Plan extends Pick<Solution, "firstColour" | "lastColour"> {
  readonly method: MethodChoice;
  readonly route: Route;
  readonly spans: readonly Span[];
  /** More is to be planned once its end is reached. */
  readonly goesOn?: boolean;
}

/** Where help stops: at the end of a step, or of one case in it. */
export interface Scope {
  readonly step: StepId;
  readonly card?: CardId;
}

export type StepPart = Pick<Span, "step" | "part">;

export function partsOf({ steps }: Solution, scope?: Scope): StepPart[] {
  const end = scope ? steps.findIndex(({ id }) => id === scope.step) + 1 : steps.length;
  const parts = steps.slice(0, end).flatMap(({ id, parts }) => parts.map((part) => ({ step: id, part })));
  const last = parts.findIndex(({ part }) => part.case === scope?.card);
  return last < 0 ? parts : parts.slice(0, last + 1);
}

export function planOf(
  { choice }: TeachingMethod,
  start: State,
  solution: Solution,
  parts: readonly StepPart[] = partsOf(solution),
): Plan {
  let to = 0;
  const spans = parts.map(({ step, part }) => {
    to += part.moves.length;
    return { step, part, from: to - part.moves.length, to };
  });
  const route = routeFrom(start, movesOf(parts.map(({ part }) => part)));
  return { method: choice, firstColour: solution.firstColour, lastColour: solution.lastColour, route, spans };
}

/** Nothing at the plan's end. */
export function spanAt({ spans }: Plan, index: number): Span | undefined {
  return spans.find(({ to }) => index < to);
}

/** The index of the plan's move with which a part's algorithm begins; its end if it has none. */
export function algorithmStart({ part: { segments }, from, to }: Span): number {
  const first = segments.findIndex(({ role }) => role === "algorithm");
  return first < 0 ? to : from + movesOf(segments.slice(0, first)).length;
}
