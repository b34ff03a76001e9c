/** Judges cubes by their stickers alone, sharing nothing with the solver but the cube model. */
import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { FACES } from "../../../src-renderer/core/cube/face";
import { slotFacelets } from "../../../src-renderer/core/cube/geometry";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";

export const after = (text, size = 3) => applyMoves(solvedState(size), algorithm(text, size));

/** Uniformly random cubes, each in a random hold. */
export function randomStates(seed, count, size = 3) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () =>
    applyMoves(fromCubies(randomCubies(random), size), regrips(size)[randomBelow(random, 24)].rotations),
  );
}

/** The letters in a slot such as "UFR", in the order of its faces. */
export const lettersAt = (state, slot) => slotFacelets(sizeOf(state), [...slot]).map((index) => state[index]);

const SIDES = ["FLR", "RFB", "BRL", "LBF"];
const sorted = (letters) => [...letters].sort().join("");

function stepsUpright(state, colour) {
  const size = sizeOf(state);
  const at = (cube, slot) => lettersAt(cube, slot)[0];
  const everySide = (test) => SIDES.every(([side, left, right]) => test(side, left, right));
  const turns = (face) => ["", face, `${face}2`, `${face}'`].map((text) => algorithm(text, size));
  const top = (cube, side) => at(cube, `${side}U${SIDES.find((name) => name[0] === side)[1]}`);

  if (size === 3 && at(state, "U") !== colour) return 0;
  const hasCorners = everySide(
    (side, _, right) =>
      at(state, `U${side}${right}`) === colour && at(state, `${side}U${right}`) === top(state, side),
  );
  if (!hasCorners) return 0;
  let cube = state;
  if (size === 3) {
    if (!everySide((side) => at(state, `U${side}`) === colour && at(state, `${side}U`) === top(state, side)))
      return 1;
    if (
      !everySide((side, left, right) =>
        [left, right].every((next) => at(state, side + next) === at(state, side)),
      )
    )
      return 2;
    cube = turns("U")
      .map((turn) => applyMoves(state, turn))
      .find((turned) => top(turned, "F") === at(turned, "F"));
  }
  const last = FACES.find((face) => face !== colour && everySide((side) => top(cube, side) !== face));
  const isPlaced = (turned, sides) =>
    sorted(lettersAt(turned, `D${sides}`)) === sorted([last, ...[...sides].map((side) => top(turned, side))]);
  const placed = turns("D")
    .map((turn) => applyMoves(cube, turn))
    .find((turned) => everySide((side, _, right) => isPlaced(turned, side + right)));
  if (!placed) return 3;
  if (size === 2 || !everySide((side, _, right) => at(placed, `D${side}${right}`) === last)) return 4;
  return everySide((side) => isPlaced(placed, side)) ? 6 : 5;
}

/** How many steps hold for a colour, in any hold, with the first or last layer perhaps a turn off. */
export function stepsByStickers(state, colour) {
  if (isSolved(state)) return 7;
  const size = sizeOf(state);
  const holds = FACES.map((face) => regrips(size).find(({ hold }) => hold.U === face));
  return Math.max(...holds.map(({ rotations }) => stepsUpright(applyMoves(state, rotations), colour)));
}

/** Every part of a lesson, with the cube before it. */
export function walk(state, lesson) {
  let reached = state;
  return lesson.steps.flatMap(({ parts }) =>
    parts.map((part) => {
      const before = reached;
      reached = applyMoves(reached, part.moves);
      return { part, before, after: reached };
    }),
  );
}
