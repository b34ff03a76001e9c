/** Recognises what a player has begun, so that a hint carries it on. */

import { recognise } from "../../cases/recognise";
import { caseNamed } from "../../cases/sets";
import { hasCross, rotationsDown, type StageId } from "../../cases/stages";
import type { Face } from "../../cube/face";
import { sameMove, simplify } from "../../cube/move";
import { applyMoves, centreOf, type State } from "../../cube/state";
import type { SolveOptions } from "../../teaching/method";
import { type CardId, movesInRole, type Part } from "../../teaching/solution";
import { rewound, type Situation, type UnderWay } from "../../teaching/under-way";
import type { Knowledge } from "./knowledge";
import { aboutPair, HOLDS, pairStarts } from "./pairs";
import { casePart } from "./parts";
import { progress } from "./progress";
import { withLastTurn } from "./solve";

/** By how many steps are done. */
const NEXT_STAGES: readonly (readonly StageId[])[] = [[], ["f2l"], ["oll", "eo"], ["pll", "cp"], []];

export function casesOn(state: State, options?: SolveOptions): CardId[] {
  const { firstColour, done } = progress(state, options);
  return NEXT_STAGES[done].flatMap((stage) => {
    const held = applyMoves(state, rotationsDown(state, firstColour) ?? []);
    const holds = stage === "f2l" ? HOLDS : [[]];
    return holds.flatMap((hold) => recognise(stage, applyMoves(held, hold))?.case.name ?? []);
  });
}

/** A case's part if the cube is held for it. Whoever begins an algorithm is helped to end it, learnt or not. */
export function readyPart(
  knowledge: Knowledge,
  state: State,
  card: CardId,
  firstColour: Face,
): Part | undefined {
  const stage = caseNamed(card)?.stage;
  const found =
    stage && centreOf(state, "D") === firstColour && hasCross(state) && knowledge.see(stage, state);
  if (!found || found.case.name !== card || found.setUp.length > 0) return undefined;
  return stage === "f2l" ? aboutPair(casePart(found), state) : withLastTurn(found, state);
}

/** Set up, hide and fetch, in quarter turns. Then the cross is whole again. */
const LONGEST_HIDING = 6;

/** One of the ideas, while a piece is hidden. */
export function ideaUnderWay(
  knowledge: Knowledge,
  situation: Situation,
  options?: SolveOptions,
): UnderWay | undefined {
  if (hasCross(situation.position)) return undefined;
  for (let count = 1; count <= Math.min(LONGEST_HIDING, situation.recent.length); count++) {
    const start = rewound(situation, count).position;
    const before = progress(start, options);
    if (before.done !== 1 || !hasCross(start)) continue;
    const made = simplify(situation.recent.slice(-count));
    const part = pairStarts(knowledge, start).find(
      (each) =>
        movesInRole(each, "hold").length === 0 &&
        made.every((move, index) => index < each.moves.length && sameMove(move, each.moves[index])),
    );
    if (part) return { start, step: "f2l", part, played: made.length, progress: before };
  }
  return undefined;
}
