import { invertMoves, type Move, sameMove, simplify } from "../cube/move";
import { applyMoves, type State } from "../cube/state";
import { holdAfter, holdOf, leadingParallel, quartersOf, reportedFor, upright } from "./centres";

const LONGEST_CORRECTION = 6;

/** Moves to be made on a smart cube, such as a scramble, and how far it has come. */
export interface Itinerary {
  readonly moves: readonly Move[];
  /** What the cube reports for each move. */
  readonly turns: readonly (readonly Move[])[];
  /** What it reports before each move, and after the last. */
  readonly states: readonly State[];
  /** The move that is being made. */
  readonly index: number;
  /** The turns since the cube was in that move's state: a part of the move, or a slip. */
  readonly since: readonly Move[];
}

export function itineraryFrom(position: State, moves: readonly Move[]): Itinerary {
  const states = [upright(position)];
  let hold = holdOf(position);
  const turns = moves.map((move, index) => {
    const reported = reportedFor(hold, move);
    states.push(applyMoves(states[index], reported));
    hold = holdAfter(hold, move);
    return reported;
  });
  return { moves, turns, states, index: 0, since: [] };
}

/** The state that the cube is in. */
export function whereabouts({ states, index, since }: Itinerary): State {
  return applyMoves(states[index], since);
}

export function hasArrived(itinerary: Itinerary): boolean {
  return whereabouts(itinerary) === itinerary.states.at(-1);
}

/** Any of its states counts, the nearest ahead first, so taking a move back is no slip. */
export function afterTurn(itinerary: Itinerary, turn: Move): Itinerary {
  const { states, index } = itinerary;
  const turned = { ...itinerary, since: simplify([...itinerary.since, turn]) };
  const state = whereabouts(turned);
  const [ahead, behind] = [states.indexOf(state, index), states.lastIndexOf(state, index)];
  const found = ahead < 0 || (behind >= 0 && index - behind < ahead - index) ? behind : ahead;
  return found < 0 ? turned : { ...itinerary, index: found, since: [] };
}

/** The turns that would undo a slip; none while the cube is on its way. */
export function correctionOf({ turns, index, since }: Itinerary): Move[] {
  const due = leadingParallel(turns.slice(index).flat());
  const harmless = [...due, ...simplify(due)].flatMap((move) => [move, ...quartersOf(move)]);
  const slip = since.findIndex((turn) => !harmless.some((move) => sameMove(move, turn)));
  return slip < 0 ? [] : invertMoves(since.slice(slip));
}

/** What to turn now, where the moves are plain turns of faces. */
export function nextTurn(itinerary: Itinerary): Move | undefined {
  const [correction] = correctionOf(itinerary);
  const due = itinerary.turns.at(itinerary.index)?.at(0);
  if (correction || !due) return correction;
  return simplify([...invertMoves(itinerary.since.filter(({ face }) => face === due.face)), due]).at(0);
}

/** A new way is then likely to be no longer than going back. */
export function isFarAstray(itinerary: Itinerary): boolean {
  return correctionOf(itinerary).length > LONGEST_CORRECTION;
}
