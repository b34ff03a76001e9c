// The cubes that a player may have in hand after a slip in following a solution.
import { FACES } from "../cube/face";
import { regrips } from "../cube/hold";
import { invertMove, isRotation, layerMove, type Move, sameLayers } from "../cube/move";
import { applyMove, applyMoves, type State, sizeOf, sourcesOf } from "../cube/state";

/** A solution, and how many of its moves the screen has gone past. */
export interface Followed {
  readonly start: State;
  readonly moves: readonly Move[];
  readonly made: number;
}

export type SlipKind =
  "skipped" | "reversed" | "doubled" | "half-made" | "wrong-face" | "wrong-layers" | "wrong-hold" | "extra";

export interface Slip {
  readonly kind: SlipKind;
  /** The index of the move that went wrong. */
  readonly at: number;
  /** What was done in its place. */
  readonly instead: readonly Move[];
}

export interface Candidate {
  /** In their order. None if the player is only behind the screen, or ahead of it. */
  readonly slips: readonly Slip[];
  /** How many of the solution's moves the player has been through. */
  readonly reached: number;
  readonly state: State;
  /** How likely it is before any sticker is seen, compared with the others. */
  readonly weight: number;
}

const MOST_MOVES_BACK = 100;
/** A slip this many moves ago is a quarter as likely as one just now. */
const FADING_MOVES = 10;
/** The chance that the move on screen has been made already, against that it has not. */
export const MADE_EARLY = 0.4;

/** The same face, with a layer more or fewer at either end of the block. */
function wrongLayers(size: number, { face, first, last, turns }: Move): Move[] {
  const blocks = [-1, 0, 1].flatMap((near) => [-1, 0, 1].map((far) => [first + near, last + far]));
  return [...blocks, [1, 1], [1, last], [last, last]]
    .filter(([from, to]) => from >= 1 && from <= to && to < size)
    .map(([from, to]) => layerMove(size, face, from, to, turns));
}

function turnsOfEachFace(size: number, first: number, last: number): Move[] {
  return FACES.flatMap((face) => [1, 2, 3].map((turns) => layerMove(size, face, first, last, turns)));
}

/** For each kind of slip, what may be done in place of a move. */
function waysToSlip(size: number, move: Move): Record<SlipKind, Move[][]> {
  const isHalfTurn = move.turns === 2;
  const alone = (moves: Move[]): Move[][] =>
    moves.filter((other) => !sameLayers(other, move)).map((other) => [other]);
  return {
    skipped: [[]],
    reversed: isHalfTurn ? [] : [[invertMove(move)]],
    doubled: isHalfTurn ? [] : [[{ ...move, turns: 2 }]],
    "half-made": isHalfTurn ? [[{ ...move, turns: 1 }], [{ ...move, turns: 3 }]] : [],
    "wrong-face": alone(turnsOfEachFace(size, move.first, move.last)),
    "wrong-layers": isRotation(size, move) ? [] : alone(wrongLayers(size, move)),
    "wrong-hold": regrips(size)
      .slice(1)
      .map(({ rotations }) => [...rotations, move]),
    extra: turnsOfEachFace(size, 1, 1).map((extra) => [extra, move]),
  };
}

function fading(distance: number): number {
  return 1 / (1 + distance / FADING_MOVES) ** 2;
}

/** Every slip before the move `reached`. `states` holds the cube before each move. */
function slipsBefore(states: readonly State[], moves: readonly Move[], reached: number): Candidate[] {
  const size = sizeOf(states[0]);
  const found: Candidate[] = [];
  // The moves after the slip, joined into one permutation, so that each slip costs two steps however old it is.
  let later = Array.from(states[0], (_, facelet) => facelet);
  for (let at = reached - 1; at >= Math.max(0, reached - MOST_MOVES_BACK); at--) {
    for (const [kind, ways] of Object.entries(waysToSlip(size, moves[at]))) {
      for (const instead of ways) {
        const slipped = applyMoves(states[at], instead);
        found.push({
          slips: [{ kind: kind as SlipKind, at, instead }],
          reached,
          state: String.fromCharCode(...later.map((source) => slipped.charCodeAt(source))),
          weight: fading(reached - 1 - at) / ways.length,
        });
      }
    }
    const sources = sourcesOf(size, moves[at]);
    later = later.map((source) => sources[source]);
  }
  return found;
}

export function candidatesFor({ start, moves, made }: Followed): Candidate[] {
  const states = [start];
  for (const move of moves) states.push(applyMove(states[states.length - 1], move));
  // Being out of step comes first, and is likelier than the skipped move that leaves the same cube.
  const outOfStep = states.map((state, reached) => ({
    slips: [],
    reached,
    state,
    weight: 3 * fading(Math.abs(reached - made)),
  }));
  const early = made < moves.length ? slipsBefore(states, moves, made + 1) : [];
  return [
    ...outOfStep,
    ...slipsBefore(states, moves, made),
    ...early.map((candidate) => ({ ...candidate, weight: MADE_EARLY * candidate.weight })),
  ];
}
