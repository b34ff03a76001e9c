import { sum } from "../../figures";
import { cheapest, range } from "../numbers";
import { type Arrangement, arrangementsOf, type Links } from "./arrangement";
import type { Colouring } from "./colours";
import { type CostOf, canBeSolved, type Filling, fill, merge, runnersUp, type Stocks } from "./pieces";

/** A whole cube of real pieces that the pictures may show. */
export interface CubeReading {
  readonly colouring: Colouring;
  readonly arrangement: Arrangement;
  readonly filling: Filling;
  readonly solvable: boolean;
  readonly cost: number;
}

/** Readings whose costs differ by less than this cannot be told apart. */
export const DOUBT = 5;
/** Cubes with a twisted or swapped piece are rare, but only colours this unsure are bent to avoid one. */
const IMPOSSIBLE = 10;
const MOST_ARRANGEMENTS = 400;

function costsIn({ costs }: Colouring, { sources, scheme }: Arrangement): CostOf {
  return (facelet, colour) => costs[sources[facelet]][scheme[colour]];
}

/** The fillings of corners and middle edges that cost little more than the best, which comes first. */
function assemblies(stocks: Stocks, costOf: CostOf, margin: number): Filling[] {
  const [corners, edges = [merge([])]] = stocks.bound.map((stock) => {
    const best = fill(stock, costOf);
    return [best, ...runnersUp(stock, costOf, best).filter(({ cost }) => cost < best.cost + margin)];
  });
  const all = corners
    .flatMap((some) => edges.map((others) => merge([some, others])))
    .sort((a, b) => a.cost - b.cost);
  return all.filter(({ cost }) => cost < all[0].cost + margin);
}

/** Nothing, if it would cost more than `limit`. */
function read(
  colouring: Colouring,
  arrangement: Arrangement,
  stocks: Stocks,
  limit: number,
): CubeReading | undefined {
  const costOf = costsIn(colouring, arrangement);
  const bound = [...stocks.bound, ...stocks.wings].map((stock) => fill(stock, costOf));
  if (sum(bound.map(({ cost }) => cost)) > limit) return undefined;
  const fixed = stocks.fixedCentres.map((facelet, face) => ({
    cost: costOf(facelet, face),
    colours: new Map([[facelet, face]]),
  }));
  const rest = merge([
    ...bound.slice(stocks.bound.length),
    ...fixed,
    ...stocks.centres.map((stock) => fill(stock, costOf)),
  ]);
  const plain = merge([...bound.slice(0, stocks.bound.length), rest]);
  const filling = canBeSolved(plain)
    ? plain
    : assemblies(stocks, costOf, Math.min(IMPOSSIBLE, Math.max(1, limit - plain.cost)))
        .map((assembly) => merge([assembly, rest]))
        .find(canBeSolved);
  return filling
    ? { colouring, arrangement, filling, solvable: true, cost: filling.cost }
    : { colouring, arrangement, filling: plain, solvable: false, cost: plain.cost + IMPOSSIBLE };
}

/** The cheapest reading, and every other arrangement that is nearly as good. */
export function readingsOf(colouring: Colouring, stocks: Stocks, links: Links): CubeReading[] {
  const readings: CubeReading[] = [];
  let limit = Number.POSITIVE_INFINITY;
  for (const arrangement of arrangementsOf(colouring, stocks, links).slice(0, MOST_ARRANGEMENTS)) {
    if (arrangement.leastCost > limit) break;
    const reading = read(colouring, arrangement, stocks, limit);
    if (!reading) continue;
    readings.push(reading);
    limit = Math.min(limit, reading.cost + DOUBT);
  }
  return readings.filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost);
}

/** For each facelet, the colour that it looks most like. */
export function plainColours({ colouring, arrangement }: CubeReading): number[] {
  const costOf = costsIn(colouring, arrangement);
  return arrangement.sources.map((_, facelet) => cheapest(range(6), (colour) => costOf(facelet, colour)));
}

/** How many stickers were given a colour that they plainly do not have. */
export function countForced({ colouring, arrangement, filling }: CubeReading): number {
  const costOf = costsIn(colouring, arrangement);
  return [...filling.colours].filter(([facelet, colour]) => costOf(facelet, colour) > IMPOSSIBLE).length;
}

/** The facelets that were given another colour than they seem to have, or could as well have another. */
export function unsureFacelets(reading: CubeReading, stocks: Stocks): number[] {
  const { filling, solvable } = reading;
  const costOf = costsIn(reading.colouring, reading.arrangement);
  const free = [...stocks.wings, ...stocks.centres].flatMap((stock) => {
    const best = fill(stock, costOf);
    return runnersUp(stock, costOf, best).filter(({ cost }) => cost < best.cost + DOUBT);
  });
  const costNow = ({ colours }: Filling): number =>
    sum([...colours.keys()].map((facelet) => costOf(facelet, filling.colours.get(facelet) ?? 0)));
  const bound = assemblies(stocks, costOf, IMPOSSIBLE + DOUBT).filter(
    (other) => other.cost < costNow(other) + DOUBT && (!solvable || canBeSolved(merge([filling, other]))),
  );
  const seen = [...plainColours(reading).entries()];
  const others = [...seen, ...[...free, ...bound].flatMap(({ colours }) => [...colours])];
  return others
    .filter(([facelet, colour]) => colour !== filling.colours.get(facelet))
    .map(([facelet]) => facelet);
}
