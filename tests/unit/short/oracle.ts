import { faceMove } from "../../../src-renderer/core/cube/move";
import { randomBelow } from "../../../src-renderer/core/cube/random";
import { applyMove, applyMoves, solvedState } from "../../../src-renderer/core/cube/state";

export const turnsOf = (faces) =>
  [...faces].flatMap((face) => [1, 2, 3].map((turns) => faceMove(face, turns)));

export const after = (size, moves) => applyMoves(solvedState(size), moves);

/** Random picks of `moves`, never one face twice running. */
export function wander(random, moves, length) {
  const path = [];
  while (path.length < length) {
    const move = moves[randomBelow(random, moves.length)];
    if (move.face !== path.at(-1)?.face) path.push(move);
  }
  return path;
}

/** Each state within `radius` moves, nearest first, with its distance. */
function* spread(start, moves, radius) {
  const distances = new Map([[start, 0]]);
  yield [start, 0];
  for (const [state, distance] of distances) {
    if (distance === radius) return;
    for (const next of moves.map((move) => applyMove(state, move))) {
      if (distances.has(next)) continue;
      distances.set(next, distance + 1);
      yield [next, distance + 1];
    }
  }
}

/** True distances up to twice `radius`, by meeting in the middle. It moves stickers, and shares nothing with the solvers. */
export function distanceOracle(size, moves, radius) {
  const nearSolved = new Map(spread(solvedState(size), moves, radius));
  return (start) => {
    for (const [state, distance] of spread(start, moves, radius)) {
      if (nearSolved.has(state)) return distance + nearSolved.get(state);
    }
    return undefined;
  };
}
