import { AXIS_OF } from "../../cube/face";
import { HOME, invertHold, moveThrough, turnHold, withoutRotations } from "../../cube/hold";
import {
  isRotation,
  layerMove,
  lengthOf,
  type Move,
  sameLayers,
  sameMove,
  simplify,
  spinOf,
} from "../../cube/move";
import { movesOf } from "../../teaching/solution";
import type { FoundPart } from "./found";
import { type Manoeuvre, manoeuvresOf } from "./manoeuvre";

/** A move's own layers, turned by `spin` in the sense of `spinOf`; nothing for whole revolutions. */
function respun(move: Move, spin: number): Move | undefined {
  const turns = spin * spinOf({ ...move, turns: 1 });
  return turns % 4 === 0 ? undefined : layerMove(3, move.face, move.first, move.last, turns);
}

type Pair = [Move | undefined, Move | undefined];

/** A slice, which counts two turns, takes a neighbouring face along: `M' R` is `Rw`, and `M' R2` is `Rw R`. */
function widened(slice: Move, face: Move): Pair {
  return [respun({ ...face, last: 2 }, spinOf(slice)), respun(face, spinOf(face) - spinOf(slice))];
}

/** Two parallel turns of a 3×3, written shorter; nothing if they cannot be. */
function mergePair(earlier: Move, later: Move): Pair | undefined {
  if (sameLayers(earlier, later)) return [respun(earlier, spinOf(earlier) + spinOf(later)), undefined];
  if (earlier.first === 2 && later.last === 1) return widened(earlier, later);
  if (later.first === 2 && earlier.last === 1) return widened(later, earlier).reverse() as Pair;
  return undefined;
}

/** What becomes of each turn when neighbours merge, also across parallel turns. There are no rotations. */
function mergeTurns(turns: readonly Move[]): (Move | undefined)[] {
  const merged: (Move | undefined)[] = [...turns];
  turns.forEach((later, index) => {
    for (let back = index - 1; back >= 0; back--) {
      const earlier = merged[back];
      if (!earlier) continue;
      if (AXIS_OF[earlier.face] !== AXIS_OF[later.face]) return;
      const pair = mergePair(earlier, later);
      if (!pair) continue;
      [merged[back], merged[index]] = pair;
      return;
    }
  });
  return merged;
}

function mergedLength(turns: readonly Move[]): number {
  return lengthOf(
    3,
    mergeTurns(turns).filter((turn) => turn !== undefined),
  );
}

/**
 * Turns cannot merge across the end of a step, or it would never reach its goal. The search is
 * charged this much for leaving a layer turned twice in a row there.
 */
const UNMERGED_SEAM = 4;

function measure(manoeuvre: Manoeuvre, previous: Manoeuvre | undefined): number {
  const { entering } = manoeuvre;
  if (!previous) return mergedLength(entering);
  const { leaving } = previous;
  const alone = mergedCost(manoeuvre, undefined);
  if (AXIS_OF[leaving[leaving.length - 1].face] !== AXIS_OF[entering[0].face]) return alone;
  if (previous.case.step === manoeuvre.case.step)
    return Math.max(0, mergedLength([...leaving, ...entering]) - mergedLength(leaving));
  const repeats = simplify([...leaving, ...entering]).length < leaving.length + entering.length;
  return repeats ? alone + UNMERGED_SEAM : alone;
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

/** What becomes of each move when turns merge, also across rotations, which stay. */
function mergeMoves(moves: readonly Move[]): (Move | undefined)[] {
  const merged = mergeTurns(withoutRotations(3, moves));
  let hold = HOME;
  return moves.map((move) => {
    if (isRotation(3, move)) {
      hold = turnHold(hold, move);
      return move;
    }
    const turn = merged.shift();
    return turn && moveThrough(3, invertHold(hold), turn);
  });
}

/** Merges the turns of one step's parts. */
export function mergeParts(parts: readonly FoundPart[]): FoundPart[] {
  const waiting = mergeMoves(movesOf(parts));
  return parts.map((part) => {
    const merged = part.moves.some((move, index) => !(waiting[index] && sameMove(move, waiting[index])));
    const segments = part.segments
      .map(({ role, moves }) => ({
        role,
        moves: waiting.splice(0, moves.length).filter((move) => move !== undefined),
      }))
      .filter((segment) => segment.moves.length > 0);
    return { ...part, segments, moves: movesOf(segments), merged };
  });
}
