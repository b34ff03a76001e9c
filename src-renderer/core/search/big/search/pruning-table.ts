import { Column, type Coordinate } from "../coordinates/coordinate";

/** The most that four bits hold. */
export const FARTHEST = 15;

/**
 * For each index, the fewest moves to one of the goals, in four bits. The search stops at
 * `farthest`, and all that it has not reached by then is said to be that far.
 */
export function pruningTableOf(
  goals: Iterable<number>,
  coordinate: Coordinate,
  moveCount: number,
  farthest: number,
): Uint8Array {
  const { count } = coordinate;
  const distances = new Uint8Array(count + 1).fill(farthest);
  for (const goal of goals) distances[coordinate.indexOf(goal)] = 0;
  const next = new Column(moveCount);
  const neighbours = next.indices;

  const pushFrom = (distance: number): number => {
    let found = 0;
    for (let index = 0; index < count; index++) {
      if (distances[index] !== distance) continue;
      coordinate.turn(coordinate.valueAt(index), next, 0);
      for (let move = 0; move < moveCount; move++) {
        if (distances[neighbours[move]] !== farthest) continue;
        distances[neighbours[move]] = distance + 1;
        found++;
      }
    }
    return found;
  };
  const pullFrom = (distance: number): number => {
    let found = 0;
    for (let index = 0; index < count; index++) {
      if (distances[index] !== farthest) continue;
      coordinate.turn(coordinate.valueAt(index), next, 0);
      let move = 0;
      while (move < moveCount && distances[neighbours[move]] !== distance) move++;
      if (move === moveCount) continue;
      distances[index] = distance + 1;
      found++;
    }
    return found;
  };

  // Towards the end it is less work to ask those that are left for a neighbour that has been reached.
  let left = count;
  for (let distance = 0, found = 1; distance + 1 < farthest && found > 0; distance++) {
    found = found < left ? pushFrom(distance) : pullFrom(distance);
    left -= found;
  }
  const packed = new Uint8Array(Math.ceil(count / 2));
  for (let pair = 0; pair < packed.length; pair++)
    packed[pair] = distances[2 * pair] | (distances[2 * pair + 1] << 4);
  return packed;
}

export function distanceAt(distances: Uint8Array, index: number): number {
  return (distances[index >> 1] >> ((index & 1) << 2)) & 15;
}
