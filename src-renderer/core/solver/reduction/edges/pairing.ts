import { type Layers, layerChoices } from "../algorithms";
import { areApart, type Line, leaderOf, meritOf, type Side, taking, unpairedSides } from "./lines";
import type { Setups } from "./setups";

/** The edges to put at front-left, front-right and perhaps top-front, and the layers to slide. */
export interface Choice {
  readonly sides: readonly Side[];
  readonly layers: Layers;
}

/** What a joined piece is worth, in turns. */
const PIECE = 5;
/** The smaller cubes are taught one join at a time. */
const CHAINS_FROM = 6;

/**
 * Improves the fullest unfinished edge, while there are two others to work with. The three pass pieces round,
 * so a well chosen spare edge joins a second piece on the way back.
 */
export function bestPairing(size: number, setups: Setups, lines: readonly Line[]): Choice {
  const unpaired = unpairedSides(lines);
  const most = Math.max(...unpaired.map((side) => meritOf(lines[side])));
  const mostAside = size < CHAINS_FROM ? 0 : Number.POSITIVE_INFINITY;
  let best: Choice | undefined;
  let bestValue = Number.NEGATIVE_INFINITY;
  for (const layers of layerChoices(size)) {
    const gain = (side: Side, from: Side): number =>
      meritOf(taking(lines[side], lines[from], layers)) - meritOf(lines[side]);
    // An inner layer alone counts two turns, there and back.
    const slicing = layers.first === 2 ? 2 : 4;
    for (const right of unpaired.filter((side) => meritOf(lines[side]) === most)) {
      for (const left of unpaired.filter((side) => areApart(side, right))) {
        const own = meritOf(taking(lines[right], lines[left], layers), leaderOf(lines[right])) - most;
        if (own <= 0) continue;
        for (const spare of unpaired.filter((side) => areApart(side, right) && areApart(side, left))) {
          const sides = [left, right, spare];
          const value =
            PIECE * (own + Math.min(mostAside, gain(left, spare) + gain(spare, right))) -
            slicing -
            setups.length(sides);
          if (value <= bestValue) continue;
          best = { sides, layers };
          bestValue = value;
        }
      }
    }
  }
  if (!best) throw new RangeError("An edge piece is missing");
  return best;
}
