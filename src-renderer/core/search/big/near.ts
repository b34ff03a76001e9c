import { invertMoves, type Move, sameLayers } from "../../cube/move";
import { type State, sizeOf, solvedState, sourcesOf } from "../../cube/state";
import { allMoves } from "./phases/moves";

/** A big cube this near to solved always gets a shortest solution. */
export const BIG_NEAR = 4;

/**
 * The stickers in the given order, with the colours numbered as they first show. So a solved cube has
 * the same pattern in every hold, and to turn one half of an even cube is as good as the other.
 */
function patternOf(stickers: string, order: readonly number[]): string {
  const numbers = new Uint8Array(128);
  let colours = 0;
  return String.fromCharCode(...order.map((index) => (numbers[stickers.charCodeAt(index)] ||= ++colours)));
}

/** The patterns within `depth` moves, each with a shortest way there. */
function around(state: State, depth: number): Map<string, readonly Move[]> {
  const size = sizeOf(state);
  const turns = allMoves(size).map((move) => ({ move, sources: sourcesOf(size, move) }));
  const ways = new Map<string, readonly Move[]>([
    [
      patternOf(
        state,
        Array.from(state, (_, index) => index),
      ),
      [],
    ],
  ]);
  for (const [pattern, moves] of ways) {
    if (moves.length === depth) break;
    const last = moves.at(-1);
    for (const { move, sources } of turns) {
      if (last && sameLayers(last, move)) continue;
      const next = patternOf(pattern, sources);
      if (!ways.has(next)) ways.set(next, [...moves, move]);
    }
  }
  return ways;
}

const aroundSolved: ReturnType<typeof around>[] = [];

/** A shortest solution within `limit` and `BIG_NEAR`, found where the ways from both ends meet. */
export function shortestNearby(state: State, limit = BIG_NEAR): Move[] | undefined {
  const size = sizeOf(state);
  aroundSolved[size] ??= around(solvedState(size), BIG_NEAR / 2);
  const fromSolved = aroundSolved[size];
  let shortest: Move[] | undefined;
  for (const [pattern, there] of around(state, BIG_NEAR / 2)) {
    const back = fromSolved.get(pattern);
    if (back && there.length + back.length < (shortest?.length ?? limit + 1))
      shortest = [...there, ...invertMoves(back)];
  }
  return shortest;
}
