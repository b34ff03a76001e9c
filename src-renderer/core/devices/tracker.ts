import { isSolvable } from "../cube/diagnosis/diagnose";
import { FACES } from "../cube/face";
import type { Move } from "../cube/move";
import { applyMove, centreOf, type State, solvedState } from "../cube/state";
import { differenceOf } from "../search/pattern";
import type { Timed } from "./clock-fit";

/** A quarter turn of a real cube, named by the centre of its face. */
export interface RealTurn extends Timed {
  readonly move: Move;
}

/** Two clocks that part by more than this between two turns have not drifted: one has overflowed or stopped. */
const WIDEST_STEP_MS = 5000;

/** A garbled packet, or one decrypted with the wrong key, all but never passes this. */
export function isLegal(state: State): boolean {
  return (
    /^[URFDLB]{54}$/.test(state) && FACES.every((face) => centreOf(state, face) === face) && isSolvable(state)
  );
}

/** Keeps a smart cube's state from its turns. Where the state that it reports differs, that wins. */
export class Tracker {
  #believed?: State;
  #last?: RealTurn;
  #run = 0;

  /** `solved` is what the cube believes when it is in fact solved. It miscounts when it is turned flat or taken apart. */
  constructor(public solved: State = solvedState(3)) {}

  /** Nothing until a legal state has arrived. */
  get state(): State | undefined {
    if (!this.#believed || this.solved === solvedState(3)) return this.#believed;
    return differenceOf(this.#believed, this.solved)?.state;
  }

  turn(move: Move, at: number, clock?: number): RealTurn | undefined {
    if (!this.#believed) return undefined;
    this.#believed = applyMove(this.#believed, move);
    if (clock === undefined) return { move, at };
    const last = this.#last;
    if (last?.stamp && Math.abs(at - last.at - (clock - last.stamp.ms)) > WIDEST_STEP_MS) this.noteGap();
    this.#last = { move, at, stamp: { run: this.#run, ms: clock } };
    return this.#last;
  }

  /** Takes a legal state, and says whether it was news. */
  correct(state: State): boolean {
    if (state === this.#believed) return false;
    this.#believed = state;
    this.noteGap();
    return true;
  }

  /** Some cubes give only the time since the turn before, so their clock loses what the lost turns took. */
  noteGap(): void {
    this.#run++;
  }

  markSolved(): void {
    this.solved = this.#believed ?? this.solved;
  }
}
