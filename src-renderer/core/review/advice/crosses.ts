// What hard crosses cost a player of whom only times and scrambles are known.
import { FACES, type Face } from "../../cube/face";
import type { State } from "../../cube/state";
import { groupBy, median } from "../../figures";
import { crossLength } from "../../search/cross";

/** The colour that a player begins with, or whichever is best. */
export type CrossColour = Face | "any";

export function shortestLength(state: State, colour: CrossColour): number {
  return Math.min(...(colour === "any" ? FACES : [colour]).map((each) => crossLength(state, each)));
}

/** About a quarter of all crosses take no more turns than `easy`, and a sixth no fewer than `hard`. */
export function crossLimits(colour: CrossColour): { easy: number; hard: number } {
  return colour === "any" ? { easy: 4, hard: 6 } : { easy: 5, hard: 7 };
}

export interface CrossTime {
  readonly length: number;
  readonly ms: number;
}

export interface CrossCost {
  /** How much longer a solve with a hard cross takes than one with an easy cross. */
  readonly ms: number;
  /** Chance would seldom make so large a difference. */
  readonly isSure: boolean;
  readonly solves: number;
}

/** Of each kind of cross. */
const FEWEST = 10;
/** A player improves, so each time is set against those of its own stretch of so many solves. */
const STRETCH = 50;

function meanAndVariance(values: readonly number[]): { mean: number; ofMean: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, ofMean: squares / (values.length - 1) / values.length };
}

/** The solves come oldest first. Nothing until there are enough of both kinds. */
export function costOfHardCrosses(solves: readonly CrossTime[], colour: CrossColour): CrossCost | undefined {
  const stretches = groupBy(solves, (_, index) => Math.floor(index / STRETCH));
  const beyondUsual = [...stretches.values()].flatMap((stretch) => {
    const usual = median(stretch.map(({ ms }) => ms));
    // A dropped cube or a mistyped time says nothing of its cross.
    return stretch.flatMap(({ length, ms }) =>
      ms < 2 * usual && ms > usual / 2 ? { length, ms: ms - usual } : [],
    );
  });
  const limits = crossLimits(colour);
  const groups = [
    beyondUsual.filter(({ length }) => length <= limits.easy),
    beyondUsual.filter(({ length }) => length >= limits.hard),
  ];
  if (groups.some(({ length }) => length < FEWEST)) return undefined;
  const [easy, hard] = groups.map((group) => meanAndVariance(group.map(({ ms }) => ms)));
  const ms = hard.mean - easy.mean;
  return { ms, isSure: ms > 2 * Math.sqrt(easy.ofMean + hard.ofMean), solves: solves.length };
}
