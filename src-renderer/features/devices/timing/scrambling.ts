import { computed, signal } from "@preact/signals";
import type { App } from "../../../app/app";
import type { Move } from "../../../core/cube/move";
import { applyMoves, type State, solvedState } from "../../../core/cube/state";
import { holdOf } from "../../../core/devices/centres";
import {
  afterTurn,
  hasArrived,
  type Itinerary,
  isFarAstray,
  itineraryFrom,
  whereabouts,
} from "../../../core/devices/itinerary";
import { movesIn } from "../../../core/review/reconstruction";
import { findWay } from "../find-way";

const SOLVED = solvedState(3);

/** The way from the cube in hand to a scramble: the scramble itself from a solved cube, and otherwise other moves. */
export class Scrambling {
  readonly itinerary = signal<Itinerary | undefined>(undefined);
  readonly isDone = computed(() => this.itinerary.value !== undefined && hasArrived(this.itinerary.value));
  readonly isFromSolved = computed(() => this.itinerary.value?.states[0] === SOLVED);
  /** How the scramble leaves the cube held. */
  hold = holdOf(SOLVED);

  constructor(private readonly app: App) {}

  turn(move: Move): void {
    const itinerary = this.itinerary.peek();
    this.itinerary.value = itinerary && afterTurn(itinerary, move);
  }

  /** Keeps the way in hand if it still leads from this cube to this scramble. */
  async plan(real: State, scramble: string): Promise<void> {
    const moves = movesIn(scramble, 3) ?? [];
    const { states, turns } = itineraryFrom(SOLVED, moves);
    const [goal, known] = [states[moves.length], this.itinerary.peek()];
    const isBest = known && !isFarAstray(known) && (real !== SOLVED || this.isFromSolved.peek());
    if (isBest && whereabouts(known) === real && known.states.at(-1) === goal) return;
    this.hold = holdOf(applyMoves(SOLVED, moves));
    const whole = itineraryFrom(SOLVED, turns.flat());
    const index = whole.states.indexOf(real);
    if (goal === SOLVED) this.itinerary.value = undefined;
    else if (index >= 0) this.itinerary.value = { ...whole, index };
    else {
      const way = await findWay(this.app, real, goal);
      this.itinerary.value = way && itineraryFrom(real, way);
    }
  }
}
