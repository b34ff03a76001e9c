import type { BloomFilter } from "./bloom-filter";
import type { BothPhases } from "./both-phases";
import { PhaseOneDepth } from "./phase-one-depth";
import { PiecePlaces } from "./piece-places";
import type { Variant } from "./starts";
import type { Tables } from "./tables";
import { ALL_TURNS, hasTurn, PHASE_TWO_TURN_COUNT, TURN_COUNT } from "./turns";
import type { View } from "./views";

/** Tries a view with pre-moves. They are chosen from the last to the first. */
export class PreMoves {
  /** The view, and the view with its last one, two… pre-moves. */
  private readonly cubes = [new PiecePlaces()];
  /** The last comes first. */
  private readonly chosen: number[] = [];
  private readonly phaseOneDepth: PhaseOneDepth;

  constructor(
    private readonly tables: Tables,
    private readonly phases: BothPhases,
    filter?: BloomFilter,
  ) {
    this.phaseOneDepth = new PhaseOneDepth(tables, filter);
  }

  /** Tries first phases of `length` turns with every `count` pre-moves that have this shorter `ending`. */
  tryAll(view: View, ending: readonly number[], count: number, length: number): void {
    while (this.cubes.length <= count) this.cubes.push(new PiecePlaces());
    this.cubes[0].set(view.cubies);
    for (const [index, turn] of ending.toReversed().entries()) {
      if (!this.allows(view, index, turn)) return;
      this.choose(index, turn);
    }
    this.extend(view, ending.length, count, length);
  }

  private allows(view: View, index: number, turn: number): boolean {
    if (index === 0) return hasTurn(view.distinctTurns, turn);
    return hasTurn(this.tables.followers[turn << 4], this.chosen[index - 1]);
  }

  private choose(index: number, turn: number): void {
    this.chosen[index] = turn;
    this.cubes[index + 1].setBefore(turn, this.cubes[index]);
  }

  private extend(view: View, index: number, count: number, length: number): void {
    // The first pre-move is a quarter turn of a side face, either way: any other would belong to phase two.
    const isFirst = index === count - 1;
    const step = isFirst ? 2 : 1;
    for (let turn = isFirst ? PHASE_TWO_TURN_COUNT : 0; turn < TURN_COUNT; turn += step) {
      if (this.phases.stopped || !this.allows(view, index, turn)) continue;
      this.choose(index, turn);
      if (isFirst) this.tryChosen(view, count, length);
      else this.extend(view, index + 1, count, length);
    }
  }

  private tryChosen(view: View, count: number, length: number): void {
    const cube = this.cubes[count];
    const phaseOne = this.phaseOneDepth.startAt(cube.flipSlice(), cube.twist(), length);
    if (phaseOne.distance > length) return;
    const clockwise = this.variant(count);
    this.choose(count - 1, this.chosen[count - 1] + 1);
    const variants = [clockwise, this.variant(count)];
    this.phases.tryFrom({ view, phaseOne, openings: ALL_TURNS, variants }, length);
  }

  private variant(count: number): Variant {
    return { preMoves: this.chosen.slice(0, count).reverse(), placements: this.cubes[count].placements() };
  }
}
