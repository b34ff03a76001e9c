import type { Face } from "../cube/face";
import { invertMoves, type Move, simplify } from "../cube/move";
import type { State } from "../cube/state";
import { follow, routeFrom } from "../game/follow";
import { movesOf, type Segment } from "../teaching/solution";
import type { Topic } from "./topic";

/** Where a player stands in a topic's solution. */
export interface Guidance {
  readonly segments: readonly Segment[];
  /** Which of their moves is being made. */
  readonly index: number;
  /** What is left to turn, beginning with any way back. */
  readonly ahead: readonly Move[];
  readonly hasStrayed: boolean;
}

/** Goes by the last cube that showed the case, so a player part-way through is helped on, not sent back. */
export function guidance(
  topic: Topic,
  firstColour: Face,
  start: State,
  made: readonly Move[],
): Guidance | undefined {
  const { states } = routeFrom(start, made);
  const from = states.findLastIndex((state) => topic.solution(state, firstColour));
  const segments = from < 0 ? undefined : topic.solution(states[from], firstColour);
  if (!segments) return undefined;
  const route = routeFrom(states[from], movesOf(segments));
  let footing = { index: 0, next: route.moves.at(0) };
  let kept = from;
  for (let count = from + 1; count < states.length; count++) {
    const here = follow(route, footing.index, states[count]);
    if (here) [footing, kept] = [{ index: here.index, next: here.next }, count];
  }
  const wayBack = simplify(invertMoves(made.slice(kept)));
  const rest = footing.next ? [footing.next, ...route.moves.slice(footing.index + 1)] : [];
  return { segments, index: footing.index, ahead: [...wayBack, ...rest], hasStrayed: wayBack.length > 0 };
}
