import { AXIS_OF } from "../cube/face";
import { withoutRotations } from "../cube/hold";
import { isRotation, type Move, sameLayers } from "../cube/move";
import { applyMove, solvedState } from "../cube/state";

/** Turns of the same layers with nothing but parallel turns between them. */
interface Run {
  readonly move: Move;
  readonly places: number[];
  quarterTurns: number;
}

/** The turns that cancel, and those beyond what their run needed, as the third of U U U. */
function surplusIn(turns: readonly Move[]): number[] {
  const surplus: number[] = [];
  const runs: Run[] = [];
  for (const [place, move] of turns.entries()) {
    const crossing = runs.findLastIndex((run) => AXIS_OF[run.move.face] !== AXIS_OF[move.face]);
    const run = runs.slice(crossing + 1).find((other) => sameLayers(other.move, move));
    if (!run) {
      runs.push({ move, places: [place], quarterTurns: move.turns });
      continue;
    }
    run.places.push(place);
    run.quarterTurns = (run.quarterTurns + move.turns) % 4;
    if (run.quarterTurns === 0) surplus.push(...runs.splice(runs.indexOf(run), 1)[0].places);
  }
  // Keys and fingers make a half turn as two quarter turns.
  const needed = ({ quarterTurns }: Run): number => (quarterTurns === 2 ? 2 : 1);
  return [...surplus, ...runs.flatMap((run) => run.places.slice(needed(run)))];
}

/** The turns that led back to where the cube had already been. */
function loopsIn(size: number, turns: readonly Move[]): number[] {
  const looped: number[] = [];
  // The way here with its loops taken out, each position with the turn that reached it.
  const way = [{ position: solvedState(size), place: -1 }];
  const depths = new Map([[way[0].position, 0]]);
  for (const [place, move] of turns.entries()) {
    const position = applyMove(way[way.length - 1].position, move);
    const depth = depths.get(position);
    if (depth === undefined) {
      depths.set(position, way.length);
      way.push({ position, place });
      continue;
    }
    looped.push(place);
    for (const detour of way.splice(depth + 1)) {
      depths.delete(detour.position);
      looped.push(detour.place);
    }
  }
  return looped;
}

/**
 * The places of the moves that a step could have done without, in order. The player stopped to look before
 * the moves at `looks`: an algorithm may well begin by undoing the last turn of the one before.
 */
export function wastedMoves(size: number, moves: readonly Move[], looks: readonly number[] = []): number[] {
  const places = [...moves.keys()].filter((place) => !isRotation(size, moves[place]));
  const turns = withoutRotations(size, moves);
  const looped = new Set(loopsIn(size, turns));
  const rest = [...turns.keys()].filter((turn) => !looped.has(turn));
  const surplus = surplusIn(rest.map((turn) => turns[turn])).map((place) => rest[place]);
  const wasted = new Set([...looped, ...surplus]);
  for (const look of looks) {
    const next = places.findIndex((place) => place >= look);
    const isAlike = (turn: number): boolean => turn in turns && sameLayers(turns[turn], turns[next]);
    if (next < 1 || !isAlike(next - 1)) continue;
    let [first, last] = [next - 1, next];
    while (isAlike(first - 1)) first--;
    while (isAlike(last + 1)) last++;
    // More than that is a way gone down and retraced.
    if (wasted.has(first - 1) && wasted.has(last + 1)) continue;
    for (let turn = first; turn <= last; turn++) wasted.delete(turn);
  }
  return [...wasted].map((turn) => places[turn]).sort((a, b) => a - b);
}
