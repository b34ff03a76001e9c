import type { Move } from "../../cube/move";
import type { State } from "../../cube/state";
import { type Pace, WIDEST } from "./pace";
import type { Plan, Step } from "./plans";
import { advance, Route } from "./route";

/** A beam that gets lost tries again, this many times as wide, and however late it is. */
const WIDENINGS = [1, 2, 6];

function takeStep(routes: readonly Route[], step: Step, pace: Pace): Route[] {
  for (const widening of WIDENINGS) {
    const width = Math.min(WIDEST, widening * pace.widthFor(step));
    const onward = advance(routes, step, width, () => pace.isLate() && widening === 1);
    if (onward.length === 0) continue;
    pace.searched?.(step, width);
    return onward;
  }
  return [];
}

/** Takes a cube once through a plan, after some rotations. Gives the shortest reductions, or none if a step stays lost. */
export function reduceByPlan(
  state: State,
  plan: Plan,
  pace: Pace,
  rotations: readonly Move[] = [],
): Move[][] {
  let routes = [new Route(state, rotations)];
  for (const step of plan) {
    routes = takeStep(routes, step, pace);
    if (routes.length === 0) return [];
  }
  const shortest = routes.filter(({ length }) => length === routes[0].length);
  return [...new Map(shortest.map((route) => [route.state, route.moves])).values()];
}
