import { layerChoices } from "../algorithms";
import { isPaired, type Line, meritOf, REVERSED, reversed, taking, unpairedSides } from "./lines";
import type { Choice } from "./pairing";
import type { Setups } from "./setups";

/** Two edges, each read from a fixed end. */
type Pair = readonly [Line, Line];

interface Flip {
  /** Which of the pair goes to the left. */
  readonly left: 0 | 1;
  /** For each of the pair, whether it is stood on its head. */
  readonly upsideDown: readonly [boolean, boolean];
  readonly layers: Choice["layers"];
}

function afterFlip(pair: Pair, { left, upsideDown, layers }: Flip): Pair {
  const held = pair.map((line, index) => (upsideDown[index] ? reversed(line) : line));
  const turnedOver = reversed(taking(held[1 - left], held[left], layers));
  return [taking(held[left], turnedOver, layers), taking(turnedOver, held[1 - left], layers)];
}

function flipsOf(size: number): Flip[] {
  const both = [false, true];
  return layerChoices(size).flatMap((layers) =>
    ([0, 1] as const).flatMap((left) =>
      both.flatMap((first) => both.map((second): Flip => ({ left, upsideDown: [first, second], layers }))),
    ),
  );
}

/** How many flips it takes to finish one of the two. */
function distance(flips: readonly Flip[], start: Pair): number {
  const seen = new Map([[start.join(" "), { pair: start, count: 0 }]]);
  for (const { pair, count } of seen.values()) {
    if (pair.some(isPaired)) return count;
    for (const next of flips.map((flip) => afterFlip(pair, flip)))
      if (!seen.has(next.join(" "))) seen.set(next.join(" "), { pair: next, count: count + 1 });
  }
  throw new RangeError("An edge piece is missing");
}

/** The first of the fewest flips that finish one of the last two edges. The other is then finished too, or has parity. */
export function bestFlip(size: number, setups: Setups, lines: readonly Line[]): Choice {
  const edges = unpairedSides(lines).filter((side) => side < REVERSED[side]);
  const pair: Pair = [lines[edges[0]], lines[edges[1]]];
  const flips = flipsOf(size);
  const ranked = flips.map((flip) => {
    const held = edges.map((side, index) => (flip.upsideDown[index] ? REVERSED[side] : side));
    const sides = [held[flip.left], held[1 - flip.left]];
    const after = afterFlip(pair, flip);
    const merit = meritOf(after[0]) + meritOf(after[1]);
    return { sides, layers: flip.layers, left: distance(flips, after), merit, setup: setups.length(sides) };
  });
  return ranked.sort((a, b) => a.left - b.left || b.merit - a.merit || a.setup - b.setup)[0];
}
