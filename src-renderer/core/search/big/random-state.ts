import { CORNERS, randomOrientations } from "../../cube/cubies";
import { OPPOSITE, SIGN_OF } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { regrips, withoutRotations } from "../../cube/hold";
import { invertMoves, layerMove, type Move, rotation } from "../../cube/move";
import { type Random, shuffled } from "../../cube/random";
import { applyMoves, type State, solvedState } from "../../cube/state";
import { finish, reduceByHand } from "./finish";
import { fixedPace } from "./pace";
import { reduceByPlan } from "./pass";
import { axisCentres } from "./pieces/centres";
import { allWings } from "./pieces/edges";
import type { BigTables } from "./tables";

const SCRAMBLE_EFFORT_MS = 120;
/** How often the 3×3's search may ask whether it is late. It asks at least once a millisecond. */
const ENDING_LOOKS = 200;

/** Every position of the 4×4 is equally likely. Its one law is that the corners' twists add up. */
export function randomFourByFour(random: Random): State {
  const solved = solvedState(4);
  const stickers = [...solved];
  const scatter = (slots: readonly (readonly number[])[], twists: readonly number[] = []): void => {
    shuffled(random, slots).forEach((home, slot) => {
      home.forEach((facelet, side) => {
        stickers[slots[slot][(side + (twists[slot] ?? 0)) % home.length]] = solved[facelet];
      });
    });
  };
  const wings = allWings(4);
  scatter(
    CORNERS.map((faces) => slotFacelets(4, faces)),
    randomOrientations(random, CORNERS.length, 3),
  );
  scatter(wings.facelets.map((facelet, slot) => [facelet, wings.otherFacelets[slot]]));
  scatter(axisCentres(4, [1, 1], "UD").facelets.map((facelet) => [facelet]));
  return stickers.join("");
}

/** Competitions turn only the right, top and front halves. The other half, turned instead, only changes the hold. */
function withUsualHalves([move, ...rest]: readonly Move[]): Move[] {
  if (!move) return [];
  if (move.last === 1 || SIGN_OF[move.face] > 0) return [move, ...withUsualHalves(rest)];
  const otherHalf = layerMove(4, OPPOSITE[move.face], 1, 2, move.turns);
  return [otherHalf, ...withUsualHalves(withoutRotations(4, [rotation(4, move.face, move.turns), ...rest]))];
}

/** Moves that lead to `randomFourByFour(random)`, in some hold. */
export function randomStateScramble(random: Random, { plan, twoPhase }: BigTables): Move[] {
  const state = randomFourByFour(random);
  const reductions = reduceByPlan(state, plan, fixedPace(plan, SCRAMBLE_EFFORT_MS));
  // Steps are counted in place of time, so that the solution depends on the position alone.
  let looks = 0;
  const isLate = (): boolean => ++looks > ENDING_LOOKS;
  const solution = finish(reductions.length > 0 ? reductions : [reduceByHand(state)], twoPhase, isLate);
  // The solver ends in the hold that suits it. To start from any other would favour some colourings.
  const solved = applyMoves(state, solution);
  const toHold = regrips(4).find(({ rotations }) => applyMoves(solvedState(4), rotations) === solved);
  return withUsualHalves(withoutRotations(4, [...(toHold?.rotations ?? []), ...invertMoves(solution)]));
}
