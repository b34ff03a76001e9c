import type { Move } from "../../cube/move";
import { applyMove, type State, sizeOf, sourcesOf } from "../../cube/state";
import { allMoves } from "./phases/moves";

const WIDTH = 100;
/** It gives up after this many turns that leave the cube no tidier. */
const PATIENCE = 3;
const DEEPEST = 24;
/** A random cube has seams between five neighbours in six. With more than this part there is no trail to follow. */
const WELL_MIXED = 0.77;

interface Attempt {
  readonly state: State;
  readonly moves: readonly Move[];
}

/** The facelets that lie side by side on a face, two by two. */
function neighboursOf(size: number): number[] {
  return Array.from({ length: 6 * size * size }, (_, facelet) => {
    const right = facelet % size < size - 1 ? [facelet, facelet + 1] : [];
    const below = Math.floor(facelet / size) % size < size - 1 ? [facelet, facelet + size] : [];
    return [...right, ...below];
  }).flat();
}

function seamsIn(state: State, neighbours: Uint16Array): number {
  let seams = 0;
  for (let pair = 0; pair < neighbours.length; pair += 2)
    seams += Number(state.charCodeAt(neighbours[pair]) !== state.charCodeAt(neighbours[pair + 1]));
  return seams;
}

/**
 * Undoes a light scramble as the eye would: by the turns that close the most seams between colours.
 * The phases would often take such a cube the long way round.
 */
export function unwind(start: State): readonly Move[] | undefined {
  const size = sizeOf(start);
  const neighbours = neighboursOf(size);
  if (seamsIn(start, Uint16Array.from(neighbours)) > (WELL_MIXED * neighbours.length) / 2) return undefined;
  const turns = allMoves(size).map((move) => {
    const sources = sourcesOf(size, move);
    return { move, neighboursAfter: Uint16Array.from(neighbours, (facelet) => sources[facelet]) };
  });
  const seen = new Set([start]);
  let attempts: Attempt[] = [{ state: start, moves: [] }];
  let fewestSeams = Infinity;
  for (let depth = 0, improvedAt = 0; depth < DEEPEST && depth - improvedAt <= PATIENCE; depth++) {
    const options = attempts
      .flatMap((from) =>
        turns.map(({ move, neighboursAfter }) => ({
          from,
          move,
          seams: seamsIn(from.state, neighboursAfter),
        })),
      )
      .sort((a, b) => a.seams - b.seams);
    const [best] = options;
    if (best.seams === 0) return [...best.from.moves, best.move];
    if (best.seams < fewestSeams) improvedAt = depth;
    fewestSeams = Math.min(fewestSeams, best.seams);

    attempts = [];
    for (const { from, move } of options) {
      const state = applyMove(from.state, move);
      if (!seen.has(state)) attempts.push({ state, moves: [...from.moves, move] });
      seen.add(state);
      if (attempts.length === WIDTH) break;
    }
  }
  return undefined;
}
