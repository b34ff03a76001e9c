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

/** The places of the moves that the solve could have done without, in order. */
export function wastedMoves(size: number, moves: readonly Move[]): number[] {
  const places = [...moves.keys()].filter((place) => !isRotation(size, moves[place]));
  const turns = withoutRotations(size, moves);
  const looped = new Set(loopsIn(size, turns));
  const rest = [...turns.keys()].filter((turn) => !looped.has(turn));
  const surplus = surplusIn(rest.map((turn) => turns[turn])).map((place) => rest[place]);
  return [...looped, ...surplus].map((turn) => places[turn]).sort((a, b) => a - b);
}
