/** Algorithms break finished steps for a while. The last moves tell that from a cube that is really spoilt. */
import { AXIS_OF } from "../cube/face";
import { moveThrough, type Regrip, regrips, withoutRotations } from "../cube/hold";
import { invertMoves, isRotation, type Move, sameLayers, sameMove, simplify } from "../cube/move";
import { applyMoves, type State } from "../cube/state";
import { type Algorithm, type Card, notationOf, segmentsOf } from "./card";
import { cutsCentres, playedByLayers, shiftsOf } from "./layerwise";
import type { Progress, SolveOptions, TeachingMethod } from "./method";
import { movesOf, type Part, type StepId } from "./solution";

/** A cube, and the last moves that were made on it. */
export interface Situation {
  readonly position: State;
  readonly recent: readonly Move[];
}

/** Enough for the longest algorithm in quarter turns, and a slip after it. */
export const RECENT_MOVES = 40;

export interface UnderWay {
  /** The cube before the algorithm, held as its card holds it. */
  readonly start: State;
  readonly step: StepId;
  readonly part: Part;
  /** How many of its moves are made in full. */
  readonly played: number;
  /** As it was before the algorithm began. */
  readonly progress: Progress;
}

/** So many moves of an algorithm are no accident, even on a cube that was not ready for it. */
const TELLING = 3;

export function rewound({ position, recent }: Situation, count: number): Situation {
  const kept = recent.length - count;
  return { position: applyMoves(position, invertMoves(recent.slice(kept))), recent: recent.slice(0, kept) };
}

/** How many of `moves` the turns make in full; nothing unless they are how those moves begin. */
function playedOf(moves: readonly Move[], turns: readonly Move[]): number | undefined {
  const waiting = [...moves];
  for (const [index, turn] of turns.entries()) {
    const [next, following] = waiting;
    if (!next) return undefined;
    const isLast = index === turns.length - 1;
    if (sameMove(turn, next)) waiting.shift();
    else if (isLast && next.turns === 2 && sameLayers(turn, next)) break;
    else if (following && AXIS_OF[following.face] === AXIS_OF[next.face] && sameMove(turn, following))
      waiting.splice(1, 1);
    else return undefined;
    // The second of two parallel turns came first, and the first is still to make.
    if (isLast && waiting[0] === next) return moves.indexOf(next);
  }
  return moves.length - waiting.length;
}

function barePart(card: Card, algorithm: Algorithm, size: number): Part {
  const segments = segmentsOf(algorithm, size);
  const moves = movesOf(segments);
  return {
    case: card.id,
    algorithm: notationOf(algorithm),
    segments,
    moves,
    colours: [],
    pieces: [],
    targets: [],
  };
}

interface Candidate {
  readonly part: Part;
  readonly step: StepId;
  readonly regrip: Regrip;
  /** The algorithm's turns, as they look on the cube before it is held for them. */
  readonly turns: readonly Move[];
}

const candidatesByCard = new WeakMap<Card, readonly Candidate[]>();

function candidatesOf(card: Card, size: number): readonly Candidate[] {
  const known = candidatesByCard.get(card);
  if (known || !card.algorithm) return known ?? [];
  const part = barePart(card, card.algorithm, size);
  const candidates = regrips(size).map((regrip) => {
    const turns = withoutRotations(size, part.moves).map((move) => moveThrough(size, regrip.hold, move));
    return { part, step: card.step, regrip, turns };
  });
  candidatesByCard.set(card, candidates);
  return candidates;
}

/** The index in an algorithm's moves of its turn with this index, which differs if it has rotations. */
function moveIndexOf(size: number, moves: readonly Move[], turnIndex: number): number {
  const turns = [...moves.keys()].filter((index) => !isRotation(size, moves[index]));
  return turns[turnIndex] ?? moves.length;
}

/** Every way in which the last moves could be an algorithm's first, the longest first. */
function* readingsOf(
  method: TeachingMethod,
  situation: Situation,
  options?: SolveOptions,
): Generator<Omit<UnderWay, "progress">> {
  const { size, cards, casesOn } = method;
  const all = casesOn ? [] : cards.flatMap((card) => candidatesOf(card, size));
  for (let count = situation.recent.length; count > 0; count--) {
    const turned = withoutRotations(size, situation.recent.slice(-count));
    const made = simplify(turned);
    if (made.length === 0) continue;
    const shifts = shiftsOf(size, made);
    const isDeep = size > 3 && shifts.some(cutsCentres);
    const shown = casesOn?.(rewound(situation, count).position, options);
    const candidates = shown
      ? cards.flatMap((card) => (shown.includes(card.id) ? candidatesOf(card, size) : []))
      : all;
    for (const { part, step, regrip, turns } of candidates) {
      const byLayers = isDeep ? playedByLayers(size, turns, shifts) : undefined;
      const isAlike =
        made.length <= turns.length && turns.slice(0, 2).some((turn) => sameLayers(turn, made[0]));
      if (byLayers === undefined && !isAlike) continue;
      // A set-up and the algorithm's first turn are often made as one.
      const isMerged = byLayers === undefined && made.length >= TELLING && !sameLayers(made[0], turns[0]);
      const unseen = isMerged ? turns.slice(0, 1) : [];
      const played = byLayers ?? playedOf(turns, [...unseen, ...made]);
      if (played === undefined) continue;
      // What follows a finished algorithm may happen to undo its last turn.
      const wasFinished = (_: Move, length: number): boolean =>
        playedOf(turns, [...unseen, ...simplify(turned.slice(0, length))]) === turns.length;
      if (played < turns.length && turned.length > made.length && turned.some(wasFinished)) continue;
      const start = applyMoves(rewound(situation, count).position, [
        ...invertMoves(unseen),
        ...regrip.rotations,
      ]);
      yield { start, step, part, played: moveIndexOf(size, part.moves, played) };
    }
  }
}

/** The taught algorithm that the player is part-way through, if any. */
export function underWay(
  method: TeachingMethod,
  situation: Situation,
  options?: SolveOptions,
): UnderWay | undefined {
  let unready: UnderWay | undefined;
  for (const reading of readingsOf(method, situation, options)) {
    const { start, step, part, played } = reading;
    if (unready && played < Math.min(unready.played, TELLING)) continue;
    const progress = method.progress(start, options);
    if (method.steps[progress.done]?.id !== step) continue;
    const ready = method.readyPart?.(start, part.case, progress.firstColour);
    if (!ready && method.casesOn) continue;
    const keepsSteps = (): boolean =>
      method.progress(applyMoves(start, part.moves), options).done >= progress.done;
    // An algorithm that is repeated may have been meant fewer times.
    const isRepeated = method.cards.some(({ id, algorithm }) => id === part.case && algorithm?.times);
    if (!ready && (isRepeated || unready || played < TELLING || progress.done === 0 || !keepsSteps()))
      continue;
    // Several cards share an algorithm, so one that the cube was ready for may yet turn up.
    if (!ready) unready = { ...reading, progress };
    else return played < part.moves.length ? { ...reading, part: ready, progress } : undefined;
  }
  return unready && unready.played < unready.part.moves.length ? unready : undefined;
}

/** Progress that does not flicker while an algorithm is played. */
export function steadyProgress(
  method: TeachingMethod,
  situation: Situation,
  options?: SolveOptions,
): Progress {
  const now = method.progress(situation.position, options);
  return now.done === method.steps.length ? now : (underWay(method, situation, options)?.progress ?? now);
}
