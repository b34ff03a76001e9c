import type { Face } from "../cube/face";
import { regrips } from "../cube/hold";
import { type Random, randomBelow } from "../cube/random";
import { applyMoves, type State } from "../cube/state";
import type { TeachingMethod } from "./method";
import { partsOf, planOf, type Scope } from "./plan";

/** The rarest case turns up on about one cube in ten. */
const MOST_CUBES = 300;

/** A random cube on which a step, or one of its cases, is the next thing to do. */
export function drillState(
  method: TeachingMethod,
  { step, card }: Scope,
  firstColour: Face,
  random: Random,
): State {
  if (!card) return method.practice(step, firstColour, random);
  const own = method.drill?.(card, firstColour, random);
  if (own) return own;
  const holds = regrips(method.size);
  for (let tried = 0; tried < MOST_CUBES; tried++) {
    // Held anyhow, so that taking hold of the cube is among the cases.
    const cube = applyMoves(
      method.practice(step, firstColour, random),
      holds[randomBelow(random, holds.length)].rotations,
    );
    const solution = method.solve(cube, { firstColour });
    const { spans, route } = planOf(method, cube, solution, partsOf(solution, { step }));
    const states = spans.filter(({ part }) => part.case === card).map(({ from }) => route.states[from]);
    // A later one leaves less to be distracted by. A big cube's first is the one on its card.
    const isFreeForm = method.steps.some((each) => each.id === step && each.isFreeForm);
    const isNext = (each: State): boolean =>
      partsOf(method.solve(each, { firstColour })).at(0)?.part.case === card;
    const state = isFreeForm ? states.find(isNext) : states.findLast(isNext);
    if (state) return state;
  }
  throw new RangeError(`Step ${step} never meets the case ${card}`);
}
