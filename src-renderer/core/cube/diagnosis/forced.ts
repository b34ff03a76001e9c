import type { Piece } from "../cubies";
import { FACES, type Face } from "../face";
import { sizeOf } from "../state";
import { wrongCounts } from "./diagnose";
import { matchable } from "./matching";
import { distinctSchemes, type Scheme, schemeOf, schemesMatching, UNPAINTED } from "./scheme";
import { anatomyOf, type Orbit } from "./slots";

/** One way to fill a slot. */
interface Option extends Piece {
  readonly stickers: readonly number[];
  readonly letters: readonly string[];
}

/** With more centres unknown there are too many schemes to try on every stroke. */
const MOST_UNPAINTED_CENTRES = 3;

function optionsFor(draft: string, scheme: Scheme, orbit: Orbit): Option[][] {
  const pieces = [...orbit.pieces].map(([faces, piece]) => ({
    piece,
    letters: Array.from(faces, (face) => scheme[FACES.indexOf(face as Face)]),
  }));
  return orbit.slots.map(({ stickers }) =>
    pieces
      .filter(({ letters }) =>
        stickers.every((at, side) => draft[at] === UNPAINTED || draft[at] === letters[side]),
      )
      .map(({ piece, letters }) => ({ home: piece.home, orientation: piece.orientation, stickers, letters })),
  );
}

function hasOddBits(bits: number): number {
  return bits === 0 ? 0 : 1 ^ hasOddBits(bits & (bits - 1));
}

/**
 * For an even and for an odd arrangement of an orbit's pieces: the options that occur in some
 * legal completion, or nothing if there is none.
 */
function usableOptions(draft: string, scheme: Scheme, orbit: Orbit): (Set<Option> | undefined)[] {
  const all = optionsFor(draft, scheme, orbit);
  const isBlank = (options: readonly Option[]): boolean => options.length === orbit.pieces.size;
  // Two blank slots can absorb any twist and any swap, so then only the pieces themselves matter.
  const hasSlack = all.filter(isBlank).length >= 2;
  const slots = hasSlack ? all.filter((options) => !isBlank(options)) : all;

  const search = (wantedParity: number): Set<Option> | undefined => {
    const usable = new Set<Option>();
    const known = new Map<number, boolean>();
    const completes = (slot: number, used: number, twist: number, parity: number): boolean => {
      if (slot === slots.length) return hasSlack || (twist === 0 && parity === wantedParity);
      const key = hasSlack ? used : (used * orbit.ways + twist) * 2 + parity;
      let possible = known.get(key);
      if (possible !== undefined) return possible;
      possible = false;
      for (const option of slots[slot]) {
        const { home, orientation } = option;
        if (used & (1 << home)) continue;
        const nextParity = parity ^ hasOddBits(used >> home);
        if (!completes(slot + 1, used | (1 << home), (twist + orientation) % orbit.ways, nextParity))
          continue;
        usable.add(option);
        possible = true;
      }
      known.set(key, possible);
      return possible;
    };
    return completes(0, 0, 0, 0) ? usable : undefined;
  };
  const even = search(0);
  return [even, hasSlack ? even : search(1)];
}

/** The stickers on which the usable options agree. */
function paint(draft: string, options: readonly Option[]): string {
  const painted: string[] = [];
  for (const { stickers, letters } of options) {
    stickers.forEach((at, side) => {
      painted[at] = (painted[at] ?? letters[side]) === letters[side] ? letters[side] : UNPAINTED;
    });
  }
  return Array.from(draft, (letter, at) => painted[at] ?? letter).join("");
}

/** What a draft forces if the cube has this scheme; nothing if it cannot have it. */
function forcedUnder(draft: string, scheme: Scheme): string | undefined {
  const { corners, edges, wings, fixedCentres } = anatomyOf(sizeOf(draft));
  const ofWings = wings.map((orbit) => matchable(optionsFor(draft, scheme, orbit)));
  if (ofWings.includes(undefined)) return undefined;
  const orbits = (edges ? [corners, edges] : [corners]).map((orbit) => usableOptions(draft, scheme, orbit));
  const parities = [0, 1].filter((parity) => orbits.every((usable) => usable[parity]));
  if (parities.length === 0) return undefined;
  const options = orbits.flatMap((usable) => parities.flatMap((parity) => [...(usable[parity] ?? [])]));
  return paint(Array.from(draft, (letter, at) => scheme[fixedCentres.indexOf(at)] ?? letter).join(""), [
    ...options,
    ...ofWings.flatMap((usable) => usable ?? []),
  ]);
}

/** Where a kind of centre piece lacks only one colour, its gaps have it. Nothing if it has five of one. */
function withLastCentres(draft: string): string | undefined {
  const stickers = [...draft];
  for (const set of anatomyOf(sizeOf(draft)).movableCentres) {
    const counts = wrongCounts(set.map((at) => draft[at]).join(""));
    if (counts.some(({ found }) => found > set.length / FACES.length)) return undefined;
    for (const at of set) if (counts.length === 1 && draft[at] === UNPAINTED) stickers[at] = counts[0].colour;
  }
  return stickers.join("");
}

function possibleSchemes(draft: string): readonly Scheme[] {
  if (sizeOf(draft) % 2 === 0) return distinctSchemes();
  const centres = schemeOf(draft);
  return centres.split(UNPAINTED).length - 1 > MOST_UNPAINTED_CENTRES ? [] : schemesMatching(centres);
}

/**
 * Paints each "?" that has the same colour in every solvable cube fitting the draft.
 * A draft that no solvable cube fits comes back as it is.
 */
export function fillForced(draft: string): string {
  let agreed: string | undefined;
  for (const scheme of possibleSchemes(draft)) {
    const forced = forcedUnder(draft, scheme);
    if (!forced) continue;
    agreed = Array.from(agreed ?? forced, (letter, at) => (letter === forced[at] ? letter : UNPAINTED)).join(
      "",
    );
    if (agreed === draft) break;
  }
  return (agreed && withLastCentres(agreed)) ?? draft;
}
