import { AXIS_OF } from "../../cube/face";
import { withoutRotations } from "../../cube/hold";
import { isRotation, type Move, sameLayers } from "../../cube/move";
import { applyMove, solvedState } from "../../cube/state";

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
  let position = solvedState(size);
  const firstVisits = new Map([[position, 0]]);
  const looped = new Set<number>();
  turns.forEach((move, place) => {
    position = applyMove(position, move);
    const firstVisit = firstVisits.get(position) ?? place + 1;
    firstVisits.set(position, firstVisit);
    for (let earlier = firstVisit; earlier <= place; earlier++) looped.add(earlier);
  });
  return [...looped];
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
