import { invertMove, type Move } from "../../core/cube/move";
import { applyMoves, type State } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import type { Following } from "../../core/teaching/following";
import { faceletsBefore, highlightsOf } from "../../core/teaching/highlights";
import { spanAt } from "../../core/teaching/plan";
import { faceletsBesideThePoint, relettered } from "../../core/teaching/relevance";
import { emphasise } from "../../view/emphasis";
import type { Emphasis } from "../../view/scene";

/** The picture may lag a few moves behind the game, or lead it by one during an undo. */
const OFFSETS = [0, -1, 1, -2, -3];

/** The point of the plan that is drawn, and the moves that lead back to it. */
function drawnPoint(
  { plan: { route }, index, slip }: Following,
  drawn: State,
): [number, readonly Move[]] | undefined {
  for (const at of OFFSETS.map((offset) => index + offset)) {
    const quarter = route.moves[at]?.turns === 2 ? ({ ...route.moves[at], turns: 1 } as const) : undefined;
    const ways = [[], slip?.wayBack ?? [], ...(quarter ? [[quarter], [invertMove(quarter)]] : [])];
    const way = ways.find((moves) => applyMoves(drawn, moves) === route.states[at]);
    if (way) return [at, way];
  }
  return undefined;
}

/** Outlines a part's pieces and their places. With `dims`, it greys what the step has no use for. */
export function emphasisOf(following: Following, drawn: State, dims: boolean): Emphasis[] | undefined {
  const { plan } = following;
  const method = methodFor(plan.method);
  const point = drawnPoint(following, drawn);
  const [index, wayBack] = point ?? [following.index, []];
  // At the end, what has just been done stays pointed out.
  const span = spanAt(plan, index) ?? (point && plan.spans.at(-1));
  if (!span) return undefined;
  const { pieces, targets } = highlightsOf(method.size, span.part, index - span.from);
  const goal = relettered(method.goal(span.step).state, plan.firstColour);
  return emphasise(drawn, {
    dim: dims ? faceletsBesideThePoint(drawn, goal) : [],
    slot: point && !following.slip && index < span.to ? targets : [],
    piece: point ? faceletsBefore(method.size, wayBack, pieces) : [],
  });
}
