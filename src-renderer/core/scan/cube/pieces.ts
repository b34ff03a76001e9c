import { isSolvable } from "../../cube/diagnosis/diagnose";
import { anatomyOf, type Orbit } from "../../cube/diagnosis/slots";
import { FACES, type Face } from "../../cube/face";
import type { State } from "../../cube/state";
import { sum } from "../../figures";
import { range } from "../numbers";
import { assign } from "./assignment";

/** Slots that share a stock of pieces. Colours are the numbers of the faces where they belong. */
export interface Stock {
  /** Each slot's facelets. */
  readonly slots: readonly (readonly number[])[];
  /** Each piece's colours, in every way that it can lie. */
  readonly pieces: readonly (readonly (readonly number[])[])[];
}

export interface Stocks {
  /** Corners and middle edges: whether the cube is solvable depends on these alone. */
  readonly bound: readonly Stock[];
  readonly wings: readonly Stock[];
  readonly centres: readonly Stock[];
  readonly fixedCentres: readonly number[];
}

/** What it costs to give a facelet a colour. */
export type CostOf = (facelet: number, colour: number) => number;

/** Colours for some of the facelets. */
export interface Filling {
  readonly cost: number;
  readonly colours: ReadonlyMap<number, number>;
}

const FORBIDDEN = 1e6;

function stockOf({ slots, ways }: Orbit): Stock {
  const colours = (faces: readonly Face[]): number[] => faces.map((face) => FACES.indexOf(face));
  return {
    slots: slots.map(({ stickers }) => stickers),
    pieces: slots.map(({ faces }) =>
      range(ways).map((cut) => colours([...faces.slice(cut), ...faces.slice(0, cut)])),
    ),
  };
}

export function stocksOf(size: number): Stocks {
  const { corners, edges, wings, movableCentres, fixedCentres } = anatomyOf(size);
  return {
    bound: [corners, ...(edges ? [edges] : [])].map(stockOf),
    wings: wings.map(stockOf),
    centres: movableCentres.map((facelets) => ({
      slots: facelets.map((facelet) => [facelet]),
      pieces: facelets.map((_, index) => [[index % 6]]),
    })),
    fixedCentres,
  };
}

/** The cheapest way to use every piece once. `isBanned` rules out colours for a slot. */
export function fill(
  { slots, pieces }: Stock,
  costOf: CostOf,
  isBanned?: (slot: number, colours: readonly number[]) => boolean,
): Filling {
  const table = slots.map((facelets, slot) =>
    pieces.map((ways) => {
      let best = { cost: FORBIDDEN, colours: ways[0] };
      for (const colours of ways) {
        let cost = 0;
        for (let side = 0; side < colours.length; side++) cost += costOf(facelets[side], colours[side]);
        if (cost < best.cost && !isBanned?.(slot, colours)) best = { cost, colours };
      }
      return best;
    }),
  );
  const chosen = assign(table.map((row) => row.map(({ cost }) => cost))).map(
    (piece, slot) => table[slot][piece],
  );
  return {
    cost: sum(chosen.map(({ cost }) => cost)),
    colours: new Map(
      slots.flatMap((facelets, slot) =>
        facelets.map((facelet, side) => [facelet, chosen[slot].colours[side]]),
      ),
    ),
  };
}

/** The runners-up: for each slot, the cheapest filling with something else in it. */
export function runnersUp(stock: Stock, costOf: CostOf, best: Filling): Filling[] {
  return stock.slots.map((facelets, changed) =>
    fill(
      stock,
      costOf,
      (slot, colours) =>
        slot === changed && facelets.every((facelet, side) => best.colours.get(facelet) === colours[side]),
    ),
  );
}

export function merge(fillings: readonly Filling[]): Filling {
  return {
    cost: sum(fillings.map(({ cost }) => cost)),
    colours: new Map(fillings.flatMap(({ colours }) => [...colours])),
  };
}

/** Every facelet has a colour. */
export function stateOf({ colours }: Filling): State {
  return range(colours.size)
    .map((facelet) => FACES[colours.get(facelet) ?? 0])
    .join("");
}

export function canBeSolved(filling: Filling): boolean {
  return isSolvable(stateOf(filling));
}
