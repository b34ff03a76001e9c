import type { Cubies } from "../../cube/cubies";
import { phaseOneStart } from "./phase-one";
import type { PhaseOneStart } from "./phase-one-depth";
import { type Placements, placementsOf } from "./phase-two-coordinates";
import type { Tables } from "./tables";
import type { TurnSet } from "./turns";
import { type View, viewsOf } from "./views";

/**
 * A view with pre-moves: turns made before the scramble, as it were. What solves that cube, followed
 * by those turns, solves the view. So phase two may lie in the middle of a solution, and each
 * choice of pre-moves brings a fresh supply of short first phases.
 */
export interface Variant {
  readonly preMoves: readonly number[];
  readonly placements: Placements;
}

/** Variants that differ by a turn of phase two, and so share all their first phases. */
export interface Start {
  readonly view: View;
  readonly phaseOne: PhaseOneStart;
  /** The first turns worth trying. */
  readonly openings: TurnSet;
  readonly variants: readonly Variant[];
}

/** A cube's views without pre-moves. */
export function plainStarts(tables: Tables, cubies: Cubies): Start[] {
  return viewsOf(tables, cubies).map((view) => ({
    view,
    phaseOne: phaseOneStart(tables, view.cubies),
    openings: view.distinctTurns,
    variants: [{ preMoves: [], placements: placementsOf(view.cubies) }],
  }));
}
