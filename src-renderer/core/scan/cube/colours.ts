import { sum } from "../../figures";
import { turnCells } from "../cells";
import { isUnseen, type Sticker } from "../grid/sticker";
import { cheapest, median, range } from "../numbers";
import type { Rgb } from "../pixels";
import { assign } from "./assignment";
import { groupColours, inOneLight } from "./lighting";
import { PHOTOGRAPHED, STANDARD_COLOURS } from "./names";
import { costAgainst, meanTint, minus, type Tint, tintDistance, tintOf } from "./tint";

/** For each sticker, what it costs to call it each of the six colours: a negative log likelihood, 0 at best. */
export type Costs = readonly (readonly number[])[];

/** The stickers of six faces, sorted into six colours, which are known by their numbers. */
export interface Colouring {
  readonly colours: readonly Rgb[];
  readonly groups: readonly number[];
  readonly costs: Costs;
  readonly hasUnseen: boolean;
  /** How badly six colours explain the stickers. */
  readonly misfit: number;
}

const MOST_ROUNDS = 8;

/** A cell and its three turns, on all six faces, hold each colour equally often, however the faces were shown. */
function balancedSets(size: number): number[][] {
  const cells = range(size * size);
  const turned = range(4).map((turns) => turnCells(cells, turns));
  return cells
    .map((cell) => [...new Set(turned.map((places) => places[cell]))])
    .filter((set) => set[0] === Math.min(...set))
    .map((set) => range(6).flatMap((face) => set.map((cell) => face * cells.length + cell)));
}

function shareOut(costs: Costs, sets: readonly (readonly number[])[]): number[] {
  const groups: number[] = [];
  for (const set of sets) {
    const columns = assign(set.map((sticker) => set.map((_, column) => costs[sticker][column % 6])));
    set.forEach((sticker, row) => {
      groups[sticker] = columns[row] % 6;
    });
  }
  return groups;
}

/** A sticker with a logo or glare on it says less about its colour. */
function trustIn({ unevenness }: Sticker): number {
  return 1 / (1 + (unevenness / 0.3) ** 2);
}

/** The groups as far as they say anything of the colours: an unseen sticker is in none. */
function seenGroups(stickers: readonly Sticker[], groups: readonly number[]): number[] {
  return groups.map((group, sticker) => (isUnseen(stickers[sticker]) ? -1 : group));
}

/** What the six colours look like if the stickers belong to these groups. */
export function colouringFor(stickers: readonly Sticker[], all: readonly number[]): Colouring {
  const groups = seenGroups(stickers, all);
  const seen = stickers.map(({ colour }) => colour);
  const evened = inOneLight(seen, groups);
  const colours = groupColours(evened, groups);
  const tints = evened.map(tintOf);
  const middles = colours.map(tintOf);
  const offsets = tints.map((tint, sticker) => tintDistance(tint, middles[all[sticker]]));
  const usualScatter = Math.max(0.03, 0.7 * median(offsets.filter((_, sticker) => groups[sticker] >= 0)));
  const models = range(6).map((group) => {
    const members = range(tints.length).filter((sticker) => groups[sticker] === group);
    // Overexposure leaves white and yellow a hair apart, and very even.
    const gap = Math.min(
      ...middles.map((middle, other) => (other === group ? 1 : tintDistance(middle, middles[group]))),
    );
    const scatter = Math.min(usualScatter, Math.max(0.003, 0.3 * gap));
    // A stray sticker must not stretch the colour until it fits.
    const limit = 3 * Math.max(scatter, median(members.map((sticker) => offsets[sticker])));
    return costAgainst(
      members.length > 0
        ? members.filter((sticker) => offsets[sticker] <= limit).map((sticker) => tints[sticker])
        : [middles[group]],
      scatter,
    );
  });
  const raw = tints.map((tint) => models.map((costOf) => costOf(tint)));
  const costs = raw.map((row, sticker) => {
    const least = Math.min(...row);
    const likeliest = middles[row.indexOf(least)];
    return row.map((cost, group) => {
      // However well they were learnt, two colours that lie close can never be told apart for sure.
      const most = 1 + 30 * tintDistance(likeliest, middles[group]);
      return Math.min(cost - least, most + (cost - least) / 20) * trustIn(stickers[sticker]);
    });
  });
  return {
    colours,
    groups: all,
    hasUnseen: groups.includes(-1),
    costs,
    misfit: sum(raw.map((row, sticker) => row[groups[sticker]] ?? 0)),
  };
}

/** Six tints that lie far apart, beginning with these. */
function spreadOut(tints: readonly Tint[], first: readonly Tint[]): Tint[] {
  const chosen = [...first];
  const remoteness = (tint: Tint): number => Math.min(...chosen.map((other) => tintDistance(tint, other)));
  while (chosen.length < 6) chosen.push(cheapest(tints, (tint) => -remoteness(tint)));
  return chosen;
}

/** First guesses at the six colours: the usual ones in this light, the centres, and the most unlike stickers. */
function guesses(stickers: readonly Sticker[], sets: readonly (readonly number[])[]): Tint[][] {
  const tints = stickers.flatMap((sticker) => (isUnseen(sticker) ? [] : [tintOf(sticker.colour)]));
  const usual = STANDARD_COLOURS.map((name) => tintOf(PHOTOGRAPHED[name]));
  const cast = minus(meanTint(usual), meanTint(tints));
  const centres = sets
    .filter((set) => set.length === 6)
    .map((set) =>
      spreadOut(
        tints,
        set.flatMap((at) => (isUnseen(stickers[at]) ? [] : [tintOf(stickers[at].colour)])),
      ),
    );
  return [
    usual.map((tint) => minus(tint, cast)),
    ...centres,
    spreadOut(tints, [tints[0]]),
    spreadOut(tints, [tints[tints.length >> 1]]),
  ];
}

/** Tells one sorting from another, whatever the groups' numbers. */
function keyOf(groups: readonly number[]): string {
  return groups.map((group) => groups.indexOf(group)).join();
}

/** Ways to sort the stickers of six faces into six colours, the best fitting first. No palette is assumed. */
export function colouringsOf(stickers: readonly Sticker[]): Colouring[] {
  const sets = balancedSets(Math.sqrt(stickers.length / 6));
  const seen = stickers.map(({ colour }) => colour);
  const tints = seen.map(tintOf);
  const nearest = (all: readonly Tint[], middles: readonly Tint[]): number[] =>
    shareOut(
      all.map((tint, sticker) =>
        middles.map((middle) => tintDistance(tint, middle) ** 2 * trustIn(stickers[sticker])),
      ),
      sets,
    );
  const settle = (
    start: readonly number[],
    improve: (groups: readonly number[]) => number[],
  ): readonly number[] => {
    let groups = start;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const next = improve(groups);
      if (keyOf(next) === keyOf(groups)) break;
      groups = next;
    }
    return groups;
  };
  const distinct = (all: readonly (readonly number[])[]): (readonly number[])[] => [
    ...new Map(all.map((groups) => [keyOf(groups), groups])).values(),
  ];
  const rough = distinct(guesses(stickers, sets).map((middles) => nearest(tints, middles))).map((start) =>
    settle(start, (all) => {
      const groups = seenGroups(stickers, all);
      const evened = inOneLight(seen, groups);
      return nearest(evened.map(tintOf), groupColours(evened, groups).map(tintOf));
    }),
  );
  const fine = distinct(rough).map((start) =>
    settle(start, (groups) => shareOut(colouringFor(stickers, groups).costs, sets)),
  );
  return distinct(fine)
    .map((groups) => colouringFor(stickers, groups))
    .sort((a, b) => a.misfit - b.misfit);
}
