import { type Cubies, compose, cubiesAfter, SOLVED_CUBIES } from "../../cube/cubies";
import type { Move } from "../../cube/move";
import type { Coordinate } from "./coordinates";

export interface Exploration {
  /** At `value * moves.length + move`: the value after that move. */
  readonly moveTable: Uint16Array;
  /** For each value that the moves reach, a cube that has it. */
  readonly samples: readonly Cubies[];
  /** For each value, the fewest moves between it and solved. */
  readonly distances: Uint8Array;
}

/** Walks outwards from the solved cube, which spares every coordinate a way back from number to cube. */
export function explore(coordinate: Coordinate, moves: readonly Move[]): Exploration {
  const effects = moves.map((move) => cubiesAfter([move]));
  const moveTable = new Uint16Array(coordinate.size * moves.length);
  const samples = new Array<Cubies>(coordinate.size);
  const distances = new Uint8Array(coordinate.size);
  const queue = [coordinate.of(SOLVED_CUBIES)];
  samples[queue[0]] = SOLVED_CUBIES;
  for (const value of queue) {
    effects.forEach((effect, move) => {
      const turned = compose(samples[value], effect);
      const next = coordinate.of(turned);
      moveTable[value * moves.length + move] = next;
      if (samples[next]) return;
      samples[next] = turned;
      distances[next] = distances[value] + 1;
      queue.push(next);
    });
  }
  return { moveTable, samples, distances };
}
