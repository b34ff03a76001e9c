import { movesOfCase } from "../cases/case";
import { ownCase } from "../cases/own";
import { caseOn } from "../cases/recognise";
import { AUFS, isDoneOn, rotationsDown } from "../cases/stages";
import type { Face } from "../cube/face";
import { HOME, rotationsTo, turnHold } from "../cube/hold";
import { countTurns, isRotation, type Move, simplify } from "../cube/move";
import { applyMove, applyMoves, isSolved, type State, solvedState } from "../cube/state";
import { methodFor } from "../methods";
import { shortestCross } from "../search/cross";
import { shortestPair, shortestXCross } from "../search/pairs";
import type { Repertoire } from "../teaching/method";
import { solvedPairs } from "./recognition/layers-of";
import { Moment } from "./recognition/moments";
import type { Reconstruction } from "./reconstruction";
import { pairsWith, type Review } from "./review";

/** Another way through a step, from the cube as it was held when the step began. */
export interface Way {
  readonly by: "cross" | "x-cross" | "pair" | "algorithm" | "tutor";
  readonly moves: readonly Move[];
  readonly turns: number;
  /** It achieves as much as the player did, in fewer turns. */
  readonly isBetter: boolean;
}

export type OwnAlgorithms = Repertoire["algorithms"];

/** A way as it is found, from the step's `start`. */
interface Found {
  readonly by: Way["by"];
  readonly moves?: readonly Move[];
  /** It achieves less than the player did, or more. */
  readonly isUnlike?: boolean;
}

function byAlgorithm(
  step: "oll" | "pll",
  state: State,
  bottom: Face,
  own?: OwnAlgorithms,
): Move[] | undefined {
  const rotations = rotationsDown(state, bottom) ?? [];
  const found = caseOn(step, state, bottom);
  if (!found) return undefined;
  // The player's own algorithm may begin from another side.
  const moves = AUFS.map((turn) => [...rotations, ...turn, ...movesOfCase(ownCase(found, own))]).find(
    (tried) => isDoneOn(step, applyMoves(state, tried), bottom),
  );
  if (!moves) return undefined;
  const last = step === "pll" && AUFS.find((turn) => isSolved(applyMoves(state, [...moves, ...turn])));
  return [...moves, ...(last || [])];
}

function byTutor({ size }: Reconstruction, review: Review, index: number): readonly Move[] | undefined {
  const { step, start } = review.splits[index];
  const method = methodFor({ id: review.finish, size });
  if (!method.steps.some(({ id }) => id === step)) return undefined;
  return method.solve(start, { firstColour: review.firstColour }).steps.find(({ id }) => id === step)?.moves;
}

/** As the cube is held after these rotations, and with the cross underneath. */
function crossesAfter(start: State, inspection: readonly Move[], bottom: Face): Found[] {
  const grip = [...inspection, ...(rotationsDown(applyMoves(start, inspection), bottom) ?? [])];
  const ready = applyMoves(start, grip);
  const xCross = shortestXCross(ready, bottom);
  const turning = xCross.filter((move) => isRotation(3, move));
  const regrip = rotationsTo(3, [...grip, ...turning].reduce(turnHold, HOME));
  return [
    { by: "cross", moves: [...grip, ...shortestCross(ready, bottom)] },
    { by: "x-cross", moves: [...(turning.length > 0 ? regrip : grip), ...xCross.slice(turning.length)] },
  ];
}

/** The best cross and x-cross of a scramble. */
export function crossWays(state: State, bottom: Face): Way[] {
  return crossesAfter(state, [], bottom)
    .map(({ by, moves = [] }) => ({ by, moves, turns: countTurns(3, moves), isBetter: false }))
    .filter(({ turns }) => turns > 0);
}

function find(reconstruction: Reconstruction, review: Review, index: number, own?: OwnAlgorithms): Found[] {
  const { size, moves } = reconstruction;
  const { step, start } = review.splits[index];
  const bottom = review.firstColour;
  const extraPairs = pairsWith(review, index);
  if (size === 3 && bottom) {
    if (step === "oll" || step === "pll")
      return [{ by: "algorithm", moves: byAlgorithm(step, start, bottom, own) }];
    if (step === "pair") {
      // After a pseudo-slot, or with two pairs at once, the player has more to show than one pair.
      const isUnlike = extraPairs > 0 || solvedPairs(new Moment(start), bottom) < index - 1;
      return [{ by: "pair", moves: shortestPair(start, bottom), isUnlike }];
    }
    if (step === "cross") {
      const inspection = moves.slice(
        0,
        moves.findIndex((move) => !isRotation(3, move)),
      );
      const [cross, xCross] = crossesAfter(start, inspection, bottom);
      const ways = [{ ...cross, isUnlike: extraPairs > 0 }];
      return review.method === "cfop" ? [...ways, { ...xCross, isUnlike: extraPairs !== 1 }] : ways;
    }
  }
  return [{ by: "tutor", moves: byTutor(reconstruction, review, index) }];
}

/** The best cross and x-cross, the shortest pair, a case's algorithm, or the tutor's way. */
export function waysThrough(
  reconstruction: Reconstruction,
  review: Review,
  index: number,
  own?: OwnAlgorithms,
): Way[] {
  const { size, scramble, moves: made } = reconstruction;
  const split = review.splits[index];
  if (split.turns === 0) return [];
  // The step before may have ended in the middle of a half turn.
  const held = applyMoves(solvedState(size), [...scramble, ...made.slice(0, split.from)]);
  const back = ([1, 3] as const)
    .map((turns) => ({ ...made[split.from - 1], turns }))
    .filter((quarter) => held !== split.start && applyMove(held, quarter) === split.start);
  return find(reconstruction, review, index, own).flatMap(({ by, moves: found, isUnlike }) => {
    if (!found?.length) return [];
    const moves = by === "tutor" ? found : simplify([...back, ...found]);
    const turns = countTurns(size, moves);
    // With a slice or an awkward turn, the player may have beaten the search.
    if ((by === "cross" || by === "pair") && split.isDone && turns > split.turns) return [];
    return { by, moves, turns, isBetter: !isUnlike && split.isDone && turns < split.turns };
  });
}
