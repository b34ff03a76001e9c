import { AXIS_OF } from "../cube/face";
import { regrips } from "../cube/hold";
import { invertMove, invertMoves, isRotation, layerMove, type Move } from "../cube/move";
import { applyMove, applyMoves, type State, sizeOf, sourcesOf } from "../cube/state";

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

/** What is left of a turn of several layers that is being made a few layers at a time, as a mouse makes M. */
function layersLeft(position: State, move: Move, goal: State): Move | undefined {
  const size = sizeOf(position);
  if (move.first === move.last || isRotation(size, move)) return undefined;
  const ways = move.turns === 2 ? [2, 1, 3] : [move.turns];
  const left = Array.from({ length: move.last - move.first + 1 }, (_, index) => move.first + index).flatMap(
    (depth) => {
      const layer = (turns: number): Move => layerMove(size, move.face, depth, depth, turns);
      const isThere = (state: State): boolean =>
        sourcesOf(size, layer(1)).every((source, at) => source === at || state[at] === goal[at]);
      return isThere(position)
        ? []
        : (ways.map(layer).find((turn) => isThere(applyMove(position, turn))) ?? []);
    },
  );
  return applyMoves(position, left) === goal ? left.at(0) : undefined;
}

/** Half of a half turn, some layers of a thick one, or the second of two parallel turns made first. */
function midMove({ moves, states }: Route, index: number, position: State): Move | undefined {
  const [move, following] = [moves.at(index), moves.at(index + 1)];
  if (!move) return undefined;
  if (move.turns === 2) {
    const quarter: Move = { ...move, turns: 1 };
    const half = [quarter, invertMove(quarter)].find((turn) => applyMove(states[index], turn) === position);
    if (half) return half;
  }
  const rest = position === states[index] ? undefined : layersLeft(position, move, states[index + 1]);
  if (rest) return rest;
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
