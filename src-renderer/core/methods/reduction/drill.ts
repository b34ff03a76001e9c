import type { Face } from "../../cube/face";
import { formatMoves } from "../../cube/notation";
import type { Random } from "../../cube/random";
import { applyMoves, type State } from "../../cube/state";
import { type Card, notationOf } from "../../teaching/card";
import { movesInRole } from "../../teaching/solution";
import { unreducedCube } from "./practice";
import { reduce } from "./reduce";

/** How many cubes are searched for the card's own moves, before other layers will do. */
const MOST_CUBES = 30;
const LONGEST_SETUP = 2;

/** A cube for learning a case of the centres or edges. It is held already, so that the pieces are in sight. */
export function drillCube(size: number, card: Card, firstColour: Face, random: Random): State | undefined {
  const { id, step, algorithm } = card;
  if (!algorithm || (step !== "centres" && step !== "edges")) return undefined;
  let withOtherLayers: State | undefined;
  for (let tried = 0; tried < MOST_CUBES; tried++) {
    let state = unreducedCube(size, step, random);
    for (const part of reduce(state, firstColour)[step]) {
      const held = applyMoves(state, movesInRole(part, "hold"));
      state = applyMoves(state, part.moves);
      const [next] = part.case === id ? reduce(held, firstColour, (_, parts) => parts > 0)[step] : [];
      if (next?.case !== id || movesInRole(next, "hold").length > 0) continue;
      const isOnCard = formatMoves(size, movesInRole(next, "algorithm")) === notationOf(algorithm);
      if (isOnCard && movesInRole(next, "setup").length <= LONGEST_SETUP) return held;
      withOtherLayers ??= held;
    }
  }
  return withOtherLayers;
}
