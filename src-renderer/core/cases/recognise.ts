/** A case is whatever its algorithm solves: so the inverse of the algorithm, made on a solved cube, shows it. */
import { relativeToCentres } from "../cube/cubies";
import type { Face } from "../cube/face";
import { regrips } from "../cube/hold";
import { invertMoves, type Move } from "../cube/move";
import { applyMoves, centreOf, type State, solvedState } from "../cube/state";
import { type Case, movesOfCase, sizeOfCase } from "./case";
import { CASES } from "./sets";
import { rotationsDown, STAGES, type StageId } from "./stages";

/** The cube that the algorithm turns into `after`, with D's colour underneath and the centres at home. */
export function stateBefore(each: Case, after: State = solvedState(sizeOfCase(each))): State {
  const state = applyMoves(after, invertMoves(movesOfCase(each)));
  return sizeOfCase(each) === 3 ? relativeToCentres(state) : state;
}

export interface Recognised {
  readonly case: Case;
  /** The turn that comes before its algorithm. */
  readonly setUp: readonly Move[];
}

const patternsByStage = new Map<StageId, ReadonlyMap<string, Recognised>>();

function patternsOf(stage: StageId): ReadonlyMap<string, Recognised> {
  const known = patternsByStage.get(stage);
  if (known) return known;
  const { pattern, setUps } = STAGES[stage];
  const patterns = new Map<string, Recognised>();
  for (const each of CASES.filter((candidate) => candidate.stage === stage)) {
    const ready = stateBefore(each);
    for (const setUp of setUps) {
      const seen = pattern(applyMoves(ready, invertMoves(setUp)));
      if (!patterns.has(seen)) patterns.set(seen, { case: each, setUp });
    }
  }
  patternsByStage.set(stage, patterns);
  return patterns;
}

/**
 * The case of a cube that is held with its first layer down; for F2L, that of the front right slot.
 * Nothing if the stage is done or not yet reached, or if a piece of the pair is in another slot.
 */
export function recognise(stage: StageId, state: State): Recognised | undefined {
  const { isReady, pattern } = STAGES[stage];
  return stage === "f2l" || isReady(state) ? patternsOf(stage).get(pattern(state)) : undefined;
}

/** The same, however the cube is held. */
export function caseOn(stage: Exclude<StageId, "f2l">, state: State, firstColour: Face): Case | undefined {
  const rotations = rotationsDown(state, firstColour);
  return rotations && recognise(stage, applyMoves(state, rotations))?.case;
}

/** The case of the pair whose edge has these letters, however the cube is held. */
export function pairCaseOn(state: State, firstColour: Face, edge: string): Case | undefined {
  const regrip = regrips(3).find(
    ({ hold }) =>
      centreOf(state, hold.D) === firstColour &&
      [hold.F, hold.R].every((side) => edge.includes(centreOf(state, side))),
  );
  return regrip && recognise("f2l", applyMoves(state, regrip.rotations))?.case;
}

/** PBL's 36 include five with only the bottom to do, which are turned over and have no case. */
const PATTERN_COUNTS: Readonly<Record<StageId, number>> = {
  f2l: 150,
  eo: 8,
  oll: 216,
  cp: 6,
  pll: 72,
  ortega: 27,
  pbl: 36,
  cll: 162,
};

/** How often a case comes at its stage; for F2L, as the last pair. Every pattern is as likely, a skip's too. */
export function probabilityOf({ name, stage }: Case): number {
  const all = [...patternsOf(stage).values()];
  return all.filter((each) => each.case.name === name).length / PATTERN_COUNTS[stage];
}
