import { type Move, type Slab, slabMove, slabOf, spinOf } from "../core/cube/move";
import { applyMove, applyMoves, type State, sizeOf } from "../core/cube/state";
import type { Twist } from "./scene";

const QUARTER_TURN_MS = 200;
/** Each waiting turn adds this much to the speed. */
const HURRY = 1.5;
/** More turns than this are a blur, so the picture jumps. */
const MOST_QUEUED = 160;

interface Turn {
  readonly slab: Slab;
  readonly from: number;
  readonly to: number;
  /** None where a dragged layer falls back. */
  readonly move?: Move;
}

function hasLayers(size: number, { low, high }: Slab): boolean {
  const reach = (size - 1) / 2;
  return low <= high && [low, high].every((end) => Math.abs(end) <= reach && Number.isInteger(end + reach));
}

/** The picture's cube, which catches up with the model's. Nothing waits for it, so no input is lost. */
export class Animator {
  /** The position that the turn on screen began from. */
  state: State;
  #target: State;
  #queue: Turn[] = [];
  #progress = 0;
  #grip?: Twist;

  constructor(state: State) {
    this.state = state;
    this.#target = state;
  }

  get isMoving(): boolean {
    return this.#queue.length > 0;
  }

  get isGripped(): boolean {
    return this.#grip !== undefined;
  }

  get twist(): Twist | undefined {
    const turn = this.#queue.at(0);
    if (!turn) return this.#grip;
    const eased = 1 - (1 - this.#progress) ** 2.2;
    return { slab: turn.slab, spin: turn.from + (turn.to - turn.from) * eased };
  }

  /** Heads for a position: by `moves` where they lead there, and otherwise at once. */
  show(target: State, moves: readonly Move[] = []): void {
    if (target === this.#target) return;
    const size = sizeOf(target);
    const fits = this.#queue.length + moves.length <= MOST_QUEUED && target.length === this.#target.length;
    const animates = fits && applyMoves(this.#target, moves) === target;
    this.#target = target;
    this.#grip = undefined;
    if (animates)
      this.#queue.push(
        ...moves.map((move) => ({ slab: slabOf(size, move), from: 0, to: spinOf(move), move })),
      );
    else this.settle();
  }

  settle(): void {
    this.state = this.#target;
    this.#queue = [];
    this.#progress = 0;
  }

  /** Holds layers where the pointer has them. False where the cube has no such layers. */
  grip(twist: Twist): boolean {
    if (!hasLayers(sizeOf(this.#target), twist.slab) || !Number.isFinite(twist.spin)) return false;
    this.settle();
    this.#grip = twist;
    return true;
  }

  /** Lets the gripped layers run on to a whole number of quarter turns, and gives the move that makes. */
  release(spin: number): Move | undefined {
    if (!this.#grip) return undefined;
    const { slab, spin: from } = this.#grip;
    const move = slabMove(sizeOf(this.state), slab, spin);
    this.#grip = undefined;
    this.#queue.push({ slab, from, to: spin, move });
    if (move) this.#target = applyMove(this.state, move);
    return move;
  }

  advance(milliseconds: number, speed: number): void {
    let left = milliseconds;
    for (let turn = this.#queue.at(0); turn; turn = this.#queue.at(0)) {
      const pace = speed + HURRY * (this.#queue.length - 1);
      const duration = (QUARTER_TURN_MS * Math.sqrt(Math.abs(turn.to - turn.from))) / pace;
      const needed = (1 - this.#progress) * duration;
      if (left < needed) {
        this.#progress += left / duration;
        return;
      }
      left -= needed;
      if (turn.move) this.state = applyMove(this.state, turn.move);
      this.#queue.shift();
      this.#progress = 0;
    }
  }
}
