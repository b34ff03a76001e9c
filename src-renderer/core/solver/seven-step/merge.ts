import { AXIS_OF } from "../../cube/face";
import { HOME, moveThrough, turnHold } from "../../cube/hold";
import { isRotation, lengthOf, type Move, sameLayers, simplify, type Turns } from "../../cube/move";
import { type Manoeuvre, manoeuvresOf } from "./manoeuvre";
import { movesOf, type Part } from "./solution";

/**
 * Turns that meet where two steps meet cannot merge, or the first step would never reach its goal.
 * The search is charged this much for leaving such a pair.
 */
const UNMERGED_SEAM = 4;

function mergedLength(moves: readonly Move[]): number {
  return lengthOf(3, simplify(moves));
}

function measure(manoeuvre: Manoeuvre, previous: Manoeuvre | undefined): number {
  const alone = mergedLength(manoeuvre.entering);
  if (!previous) return alone;
  const added = mergedLength([...previous.leaving, ...manoeuvre.entering]) - mergedLength(previous.leaving);
  if (previous.case.step === manoeuvre.case.step) return Math.max(0, added);
  return added < alone ? alone + UNMERGED_SEAM : alone;
}

const costsByPrevious: Int8Array[] = [];

/** The turns that a manoeuvre adds to a 3×3 solution whose moves are merged. */
export function mergedCost(manoeuvre: Manoeuvre, previous: Manoeuvre | undefined): number {
  const row = previous ? previous.index + 1 : 0;
  costsByPrevious[row] ??= new Int8Array(manoeuvresOf(3).length).fill(-1);
  const costs = costsByPrevious[row];
  if (costs[manoeuvre.index] < 0) costs[manoeuvre.index] = measure(manoeuvre, previous);
  return costs[manoeuvre.index];
}

/** A move of a part, and the same turn for a cube that is never turned as a whole. */
interface Tracked {
  readonly move: Move;
  readonly fixed: Move;
  /** What is left of `move`'s quarter turns after merging; 0 when it is gone. */
  turns: number;
}

/** Lets the latest turn of the same layers, if only parallel turns lie between, take this one over. */
function absorb(standing: Tracked[], next: Tracked): void {
  const blocker = standing.findLastIndex(({ fixed }) => AXIS_OF[fixed.face] !== AXIS_OF[next.fixed.face]);
  const twin = standing.slice(blocker + 1).find(({ fixed }) => sameLayers(fixed, next.fixed));
  if (!twin) {
    standing.push(next);
    return;
  }
  // A slice may be named from the other side in another hold.
  const direction = twin.move.turns === twin.fixed.turns ? 1 : 3;
  twin.turns = (twin.turns + direction * next.fixed.turns) % 4;
  next.turns = 0;
  if (twin.turns === 0) standing.splice(standing.indexOf(twin), 1);
}

/** Merges the turns of one step's parts, also across the rotations between them. */
export function mergeParts(parts: readonly Part[]): Part[] {
  let hold = HOME;
  const standing: Tracked[] = [];
  const track = (move: Move): Tracked => {
    const tracked = { move, fixed: moveThrough(3, hold, move), turns: move.turns };
    if (isRotation(3, move)) hold = turnHold(hold, move);
    else absorb(standing, tracked);
    return tracked;
  };
  const trackedParts = parts.map((part) => part.segments.map((segment) => segment.moves.map(track)));

  return parts.map((part, partIndex) => {
    const tracked = trackedParts[partIndex];
    const segments = part.segments
      .map(({ role }, index) => ({
        role,
        moves: tracked[index].flatMap(({ move, turns }) =>
          turns ? [{ ...move, turns: turns as Turns }] : [],
        ),
      }))
      .filter((segment) => segment.moves.length > 0);
    const merged = tracked.flat().some(({ move, turns }) => turns !== move.turns);
    return { ...part, segments, moves: movesOf(segments), merged };
  });
}
