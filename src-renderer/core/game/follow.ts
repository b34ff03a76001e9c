import { AXIS_OF } from "../cube/face";
import { regrips } from "../cube/hold";
import { invertMove, invertMoves, type Move } from "../cube/move";
import { applyMove, applyMoves, type State, sizeOf } from "../cube/state";

/** A solution, with the position before each move and after the last. */
export interface Route {
  readonly moves: readonly Move[];
  readonly states: readonly State[];
}

export function routeFrom(start: State, moves: readonly Move[]): Route {
  const states = [start];
  for (const move of moves) states.push(applyMove(states[states.length - 1], move));
  return { moves, states };
}

/** Where a player stands on a route. */
export interface Footing {
  /** The move of the route that is being made. */
  readonly index: number;
  /** What to turn now; none at the route's end. */
  readonly next?: Move;
}

/** Half of a half turn, or the second of two parallel turns made first. */
function midMove({ moves, states }: Route, index: number, position: State): Move | undefined {
  const [move, following] = [moves.at(index), moves.at(index + 1)];
  if (!move) return undefined;
  if (move.turns === 2) {
    const quarter: Move = { ...move, turns: 1 };
    const half = [quarter, invertMove(quarter)].find((turn) => applyMove(states[index], turn) === position);
    if (half) return half;
  }
  const isParallel = following && AXIS_OF[following.face] === AXIS_OF[move.face];
  return isParallel && applyMove(states[index], following) === position ? move : undefined;
}

/**
 * Finds a position on the route, or nothing if the player has left it. A route may pass one position
 * twice, so the search starts just ahead of `lastIndex`.
 */
export function follow(route: Route, lastIndex: number, position: State): Footing | undefined {
  const exactly = (index: number): Footing | undefined =>
    route.states[index] === position ? { index, next: route.moves.at(index) } : undefined;
  const within = (index: number): Footing | undefined => {
    const next = index >= 0 ? midMove(route, index, position) : undefined;
    return next && { index, next };
  };
  const nearestFirst = [...route.states.keys()].sort(
    (a, b) => Math.abs(a - lastIndex) - Math.abs(b - lastIndex),
  );
  const footing =
    exactly(lastIndex + 1) ??
    within(lastIndex) ??
    nearestFirst.map(exactly).find(Boolean) ??
    within(lastIndex - 1);
  if (footing) return footing;
  // Looking the cube over is no mistake: the way on is to turn it back.
  const index = Math.min(lastIndex, route.moves.length);
  const regrip = regrips(sizeOf(position)).find(
    ({ rotations }) => applyMoves(route.states[index], rotations) === position,
  );
  return regrip && { index, next: invertMoves(regrip.rotations)[0] };
}
