import { distanceBetween, type Point } from "../picture";
import { PIXEL } from "./distance";
import { type Grid, pointOf } from "./grid";
import type { Region } from "./regions";

export interface Ends {
  readonly entrance: Point;
  readonly exit: Point;
}

/** What the picture says about its ends. Only `found` and `marked` are certain. */
export type EndsVerdict =
  | { readonly kind: "found"; readonly ends: Ends }
  /** Two coloured marks. */
  | { readonly kind: "marked"; readonly ends: Ends }
  /** Marks that are less plain: letters, one mark and an opening, or two among many. */
  | { readonly kind: "guessed-marks"; readonly ends: Ends }
  /** Two openings into parts of the maze that do not meet. */
  | { readonly kind: "apart"; readonly ends: Ends }
  /** One opening, and a room that looks like the goal. */
  | { readonly kind: "guessed-room"; readonly ends: Ends }
  /** Many openings, of which two stand out. */
  | { readonly kind: "guessed-pair"; readonly ends: Ends; readonly openings: number }
  | { readonly kind: "one-opening"; readonly entrance: Point }
  | { readonly kind: "unclear"; readonly openings: number };

/** A region with this share of the largest one's area is part of the maze, and its openings count. */
const SIZEABLE = 0.1;
/** A goal room is at least this many corridors wide. */
const ROOM = 2;
/** Openings nearer than this many corridors are one gap, split by an arrow or a letter. */
const SAME_GAP = 1.2;
/** How many times lonelier than the rest two openings must be to stand out. */
const STANDS_OUT = 4;
/** Beyond this many, openings are not compared with each other. */
const MOST_OPENINGS = 5000;

/** The player's ends or, failing that, as many as the picture suggests. */
export function endsFor(chosen: Partial<Ends> | undefined, verdict: EndsVerdict): Partial<Ends> {
  if (chosen) return chosen;
  if ("ends" in verdict) return verdict.ends;
  return verdict.kind === "one-opening" ? { entrance: verdict.entrance } : {};
}

export function judgeEnds(grid: Grid, [main, ...others]: readonly Region[]): EndsVerdict {
  const openingsOf = (region: Region): Point[] => region.openings.map((cell) => pointOf(grid, cell));
  const sizeable = others.filter((region) => region.area >= SIZEABLE * main.area);
  const openings = [main, ...sizeable].flatMap(openingsOf);
  // A deep bay in the outline is a region with one opening too, and casts no doubt on a plain pair.
  if (main.openings.length === 2 && openings.length <= 4)
    return { kind: "found", ends: inReadingOrder(openings) };
  if (openings.length > 2) return chooseAmong(openings, grid.corridor / grid.scale);

  const elsewhere = others.flatMap(openingsOf);
  if (main.openings.length === 0) return { kind: "unclear", openings: elsewhere.length };
  const [entrance] = openings;
  if (elsewhere.length === 1) return { kind: "apart", ends: inReadingOrder([entrance, ...elsewhere]) };
  const hasRoom = (2 * grid.clearance[main.roomiest]) / PIXEL >= ROOM * grid.corridor;
  return hasRoom
    ? { kind: "guessed-room", ends: { entrance, exit: pointOf(grid, main.roomiest) } }
    : { kind: "one-opening", entrance };
}

function chooseAmong(openings: readonly Point[], corridor: number): EndsVerdict {
  const unclear: EndsVerdict = { kind: "unclear", openings: openings.length };
  if (openings.length > MOST_OPENINGS) return unclear;

  const gaps: Point[] = [];
  for (const opening of openings) {
    if (gaps.every((gap) => distanceBetween(gap, opening) > SAME_GAP * corridor)) gaps.push(opening);
  }
  if (gaps.length === 2)
    return { kind: "guessed-pair", ends: inReadingOrder(gaps), openings: openings.length };
  if (gaps.length < 2) return unclear;

  // A missing or broken border leaves a crowd of false openings; the true ones stand alone.
  const loneliness = (gap: Point): number =>
    gaps.reduce(
      (least, other) => (other === gap ? least : Math.min(least, distanceBetween(gap, other))),
      Infinity,
    );
  const [first, second, third] = gaps
    .map((gap) => ({ gap, alone: loneliness(gap) }))
    .sort((a, b) => b.alone - a.alone);
  return second.alone > STANDS_OUT * third.alone
    ? { kind: "guessed-pair", ends: inReadingOrder([first.gap, second.gap]), openings: openings.length }
    : unclear;
}

/** Mazes are entered from the left or from the top. */
export function inReadingOrder([a, b]: readonly Point[]): Ends {
  const isAcross = Math.abs(a.x - b.x) > Math.abs(a.y - b.y);
  const aIsFirst = isAcross ? a.x < b.x : a.y < b.y;
  return aIsFirst ? { entrance: a, exit: b } : { entrance: b, exit: a };
}
