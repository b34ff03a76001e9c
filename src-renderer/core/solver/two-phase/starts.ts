import { type Cubies, compose } from "../../cube/cubies";
import { type PhaseOneStart, phaseOneStart } from "./phase-one";
import type { Tables } from "./tables";
import { type Placements, placementsOf } from "./trail";
import {
  ALL_TURNS,
  hasTurn,
  mayFollow,
  NO_TURN,
  PHASE_TWO_TURN_COUNT,
  TURN_COUNT,
  TURNS,
  type TurnSet,
  turnEffects,
} from "./turns";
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

function before(turns: readonly number[], cubies: Cubies): Cubies {
  return turns.reduceRight((later, turn) => compose(turnEffects()[turn], later), cubies);
}

function sequencesOf(length: number): number[][] {
  if (length === 0) return [[]];
  return sequencesOf(length - 1).flatMap((rest) =>
    TURNS.flatMap((_, turn) => (mayFollow(turn, rest[0] ?? NO_TURN) ? [[turn, ...rest]] : [])),
  );
}

function variantOf(cubies: Cubies, preMoves: readonly number[]): Variant {
  return { preMoves, placements: placementsOf(cubies) };
}

/** A cube's views without pre-moves. */
export function plainStarts(tables: Tables, cubies: Cubies): Start[] {
  return viewsOf(tables, cubies).map((view) => ({
    view,
    phaseOne: phaseOneStart(tables, view.cubies),
    openings: view.distinctTurns,
    variants: [variantOf(view.cubies, [])],
  }));
}

/** The first pre-move is a quarter turn of a side face, either way: any other would belong to phase two. */
export function* preMovedStarts(tables: Tables, views: readonly View[], count: number): Generator<Start> {
  for (const rest of sequencesOf(count - 1)) {
    for (const view of views) {
      const later = before(rest, view.cubies);
      for (let turn = PHASE_TWO_TURN_COUNT; turn < TURN_COUNT; turn += 2) {
        if (!mayFollow(turn, rest[0] ?? NO_TURN) || !hasTurn(view.distinctTurns, rest.at(-1) ?? turn))
          continue;
        const [clockwise, counter] = [before([turn], later), before([turn + 1], later)];
        yield {
          view,
          phaseOne: phaseOneStart(tables, clockwise),
          openings: ALL_TURNS,
          variants: [variantOf(clockwise, [turn, ...rest]), variantOf(counter, [turn + 1, ...rest])],
        };
      }
    }
  }
}
