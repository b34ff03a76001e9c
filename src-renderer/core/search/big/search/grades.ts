// A beam looks for moves that suit several coordinates at once. The more ways one coordinate has to
// its goal, the likelier it is that one of them suits the others too. So these tables count ways.
import { Column, type Coordinate } from "../coordinates/coordinate";
import { FARTHEST, packed } from "./pruning-table";

/** How much work goes into a table. */
export interface Reach {
  /** It need not tell greater distances from this one. */
  readonly farthest?: number;
  /** Each sweep counts more of the ways that are longer than the shortest. */
  readonly sweeps?: number;
}

export interface Grades {
  /** For each index, four bits: 0 at the goal, and more as its ways get fewer and longer. */
  readonly table: Uint8Array;
  /** About how many moves lie between one grade and the next. */
  readonly step: number;
}

/** The grades are spread evenly over this part of the indices that have been reached. */
const GRADED_PART = 0.97;
/** This grade gives the scale: it has many indices, and none whose distance is cut short by the reach. */
const MIDDLING = 9;
const SAMPLES = 10_000;

/** Each index's distance, and its ways, each of which counts as the chance that random moves take it. */
function waysOf(
  goals: Iterable<number>,
  coordinate: Coordinate,
  moveCount: number,
  { farthest = FARTHEST, sweeps = 2 }: Reach,
) {
  const { count } = coordinate;
  const distances = new Uint8Array(count).fill(farthest);
  const ways = new Float32Array(count);
  /** The part of the ways that the neighbours have heard of. One sweep need not remember it. */
  const passedOn = sweeps > 1 ? new Float32Array(count) : undefined;
  const next = new Column(moveCount);
  const neighbours = next.indices;
  const passOn = (distance: number): void => {
    for (
      let index = distances.indexOf(distance);
      index >= 0;
      index = distances.indexOf(distance, index + 1)
    ) {
      const share = (distance === 0 ? 1 : ways[index] - (passedOn?.[index] ?? 0)) / moveCount;
      if (passedOn) passedOn[index] = ways[index];
      coordinate.turn(coordinate.valueAt(index), next, 0, moveCount);
      for (let move = 0; move < moveCount; move++) ways[neighbours[move]] += share;
    }
  };

  for (const goal of goals) distances[coordinate.indexOf(goal)] = 0;
  for (let distance = 1; distance < farthest; distance++) {
    passOn(distance - 1);
    for (let index = 0; index < count; index++)
      if (ways[index] > 0 && distances[index] === farthest) distances[index] = distance;
  }
  for (let sweep = 1; sweep < sweeps; sweep++)
    for (let distance = 1; distance < farthest - 1; distance++) passOn(distance);
  return { distances, ways };
}

/** Grades each index by the logarithm of its ways to one of the goals. */
export function gradesOf(
  goals: Iterable<number>,
  coordinate: Coordinate,
  moveCount: number,
  reach: Reach,
): Grades {
  const { distances, ways } = waysOf(goals, coordinate, moveCount, reach);
  const sample = Float32Array.from(
    { length: SAMPLES },
    (_, at) => ways[Math.floor((at * ways.length) / SAMPLES)],
  )
    .filter((way) => way > 0)
    .sort();
  const scale = (FARTHEST - 0.5) / Math.log(sample[Math.floor((1 - GRADED_PART) * sample.length)]);
  const grades = new Uint8Array(ways.length);
  let middling = 0;
  let theirMoves = 0;
  for (let index = 0; index < ways.length; index++) {
    if (distances[index] === 0) continue;
    grades[index] = Math.max(1, Math.min(FARTHEST, Math.round(scale * Math.log(ways[index]))));
    if (grades[index] !== MIDDLING) continue;
    middling++;
    theirMoves += distances[index];
  }
  return { table: packed(grades), step: theirMoves / middling / MIDDLING };
}
