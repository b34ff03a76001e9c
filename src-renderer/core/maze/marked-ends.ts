import { distanceBetween, type Point } from "../picture";
import { areaOf, type Box, extentOf, middleOf } from "./box";
import { type Ends, type EndsVerdict, inReadingOrder } from "./ends";
import { cellAt, type Grid, OUTSIDE, pointOf } from "./grid";
import { areAlike, type Mark } from "./marks";
import type { Region } from "./regions";

/** A mark outside the maze points at an opening that is within this many corridors of its edge. */
const BESIDE = 2;
/** A mark with less than this share of the second largest one's area is a fleck. */
const FLECK = 0.15;

/** A mark, and the end that it stands for. */
interface Sign {
  readonly mark: Mark;
  readonly end: Point;
  readonly isInside: boolean;
}

function signsOf(grid: Grid, openings: readonly Point[], marks: readonly Mark[]): Sign[] {
  const signs: Sign[] = [];
  for (const mark of marks) {
    const middle = middleOf(mark);
    const isInside = grid.values[cellAt(grid, middle)] !== OUTSIDE;
    const reach = extentOf(mark) / 2 + (BESIDE * grid.corridor) / grid.scale;
    const [opening] = openings
      .filter((opening) => distanceBetween(opening, middle) <= reach)
      .sort((a, b) => distanceBetween(a, middle) - distanceBetween(b, middle));
    const end = isInside ? middle : opening;
    // A figure and its arrow point at one opening.
    if (end && signs.every((sign) => sign.end !== end)) signs.push({ mark, end, isInside });
  }
  return signs.filter(({ mark }) => mark.pixels.length >= FLECK * (signs[1]?.mark.pixels.length ?? 0));
}

/** Green is for go and red for stop; other colours say nothing of the direction. */
function endsAt([a, b]: readonly Sign[]): Ends {
  const leads = ({ mark: { colour } }: Sign, channel: number): boolean =>
    colour.every((part, other) => other === channel || colour[channel] > 1.3 * part);
  if (leads(a, 1) && leads(b, 0)) return { entrance: a.end, exit: b.end };
  if (leads(b, 1) && leads(a, 0)) return { entrance: b.end, exit: a.end };
  return inReadingOrder([a.end, b.end]);
}

/** Letters and dots in the walls' own ink: they fit in a corridor, and are not thin as a piece of wall is. */
function inkedMarks(grid: Grid, islands: readonly Box[]): Point[] {
  const corridor = grid.corridor / grid.scale;
  return islands
    .filter((island) => extentOf(island) < 0.95 * corridor && areaOf(island) > 0.4 * extentOf(island) ** 2)
    .map(middleOf);
}

/** What the marks say about the ends, where they say more than the `plain` verdict on the openings. */
export function judgeMarks(
  grid: Grid,
  [main]: readonly Region[],
  plain: EndsVerdict,
  marks: readonly Mark[],
  islands: readonly Box[],
): EndsVerdict {
  const openings = main.openings.map((cell) => pointOf(grid, cell));
  const signs = signsOf(grid, openings, marks);
  const inside = signs.filter(({ isInside }) => isInside);
  if (inside.length === 2) return { kind: "marked", ends: endsAt(inside) };
  if (plain.kind === "found")
    return signs.length === 2 && !inside[0] ? { ...plain, ends: endsAt(signs) } : plain;
  if (signs.length === 2) return { kind: "marked", ends: endsAt(signs) };

  // Among coins or sweets, the ends are the two that have no like.
  const unique = signs.filter((sign) =>
    signs.every((other) => other === sign || !areAlike(other.mark, sign.mark)),
  );
  if (unique.length === 2) return { kind: "guessed-marks", ends: endsAt(unique) };
  if (plain.kind === "apart" || plain.kind === "guessed-pair") return plain;

  const points = [...inside.map(({ end }) => end), ...(inside.length < 2 ? inkedMarks(grid, islands) : [])];
  if (openings.length === 1 && (inside.length === 1 || points.length === 1))
    return { kind: "guessed-marks", ends: { entrance: openings[0], exit: points[0] } };
  return points.length === 2 ? { kind: "guessed-marks", ends: inReadingOrder(points) } : plain;
}
