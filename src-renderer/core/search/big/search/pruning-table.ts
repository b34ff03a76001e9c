import { Column, type Coordinate } from "../coordinates/coordinate";

/** The most that four bits hold. */
export const FARTHEST = 15;

/** For each index, the fewest moves to one of the goals, in four bits. */
export function pruningTableOf(
  goals: Iterable<number>,
  coordinate: Coordinate,
  moveCount: number,
): Uint8Array {
  const { count } = coordinate;
  const distances = new Uint8Array(count).fill(FARTHEST);
  for (const goal of goals) distances[coordinate.indexOf(goal)] = 0;
  const next = new Column(moveCount);
  const neighbours = next.indices;

  const pushFrom = (distance: number): number => {
    let found = 0;
    for (let index = 0; index < count; index++) {
      if (distances[index] !== distance) continue;
      coordinate.turn(coordinate.valueAt(index), next, 0, moveCount);
      for (let move = 0; move < moveCount; move++) {
        if (distances[neighbours[move]] !== FARTHEST) continue;
        distances[neighbours[move]] = distance + 1;
        found++;
      }
    }
    return found;
  };
  const pullFrom = (distance: number): number => {
    let found = 0;
    for (let index = 0; index < count; index++) {
      if (distances[index] !== FARTHEST) continue;
      coordinate.turn(coordinate.valueAt(index), next, 0, moveCount);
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
  for (let distance = 0, found = 1; distance + 1 < FARTHEST && found > 0; distance++) {
    found = found < left ? pushFrom(distance) : pullFrom(distance);
    left -= found;
  }
  return packed(distances);
}

/** Two entries to a byte. */
export function packed(entries: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(entries.length / 2));
  for (let index = 0; index < entries.length; index++)
    bytes[index >> 1] |= entries[index] << ((index & 1) << 2);
  return bytes;
}

export function entryAt(table: Uint8Array, index: number): number {
  return (table[index >> 1] >> ((index & 1) << 2)) & 15;
}
