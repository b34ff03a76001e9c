import { FACES, type Face } from "../cube/face";
import type { State } from "../cube/state";
import type { TeachingMethod } from "../teaching/method";
import { furthest, type Stages } from "./stages";

/** The method's shortest algorithm after the first layer. */
const SHORTEST_ALGORITHM = 6;

function stagesFor(
  method: TeachingMethod,
  positions: readonly State[],
  from: number,
  firstColour: Face,
): Stages {
  const reducing = method.steps.findIndex(({ isFreeForm }) => !isFreeForm);
  const steps = method.steps.slice(reducing).map(({ id }) => id);
  const ends: number[] = [];
  // Algorithms break earlier steps for a while, so a step ends when it first holds.
  for (let end = from; end < positions.length && ends.length < steps.length; end++) {
    const done = method.progress(positions[end], { firstColour }).done - reducing;
    while (ends.length < done) ends.push(end);
  }
  return { firstColour, steps, ends };
}

/** The solve from move `from` on as the seven steps; nothing if it plainly went another way. */
export function sevenStepStages(
  method: TeachingMethod,
  positions: readonly State[],
  from: number,
): Stages | undefined {
  const stages = furthest(FACES.map((colour) => stagesFor(method, positions, from, colour)));
  const [corners, edges] = stages.ends;
  const firstLayer = method.size === 2 ? corners : edges;
  if (firstLayer === undefined) return undefined;
  // Other methods build the first layer's edges before its corners, or finish everything at once.
  const hasCornersFirst = method.size === 2 || corners < edges || edges === from;
  return hasCornersFirst && positions.length - 1 - firstLayer >= SHORTEST_ALGORITHM ? stages : undefined;
}
