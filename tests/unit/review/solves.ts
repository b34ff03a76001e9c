import { movesOfCase } from "../../../src-renderer/core/cases/case";
import { caseNamed } from "../../../src-renderer/core/cases/sets";
import { FACES } from "../../../src-renderer/core/cube/face";
import { faceMove, invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { randomBelow } from "../../../src-renderer/core/cube/random";
import { CFOP_SOLVE } from "../timer/cfop-solve";

export const TURN_MS = 200;

/**
 * The solve made of these steps, of the scramble that they undo. A turn comes every 200 ms,
 * and a number among the moves is a further wait.
 */
export function solveOf(steps, size = 3) {
  const words = steps.filter(Boolean).join(" ").split(" ");
  const moves = algorithm(words.filter((word) => !Number(word)).join(" "), size);
  let now = -TURN_MS;
  const times = words.flatMap((word) => {
    now += Number(word) || TURN_MS;
    return Number(word) ? [] : now;
  });
  return { size, scramble: invertMoves(moves), moves, times };
}

export const algorithmOf = (name) => formatMoves(3, movesOfCase(caseNamed(name)));

/** The usual first two layers, and then these. */
export const withLastLayer = (oll, pll = algorithmOf("PLL T")) =>
  solveOf([...CFOP_SOLVE.slice(0, 5), oll, pll]);

export const randomTurns = (random, count) =>
  Array.from({ length: count }, () => faceMove(FACES[randomBelow(random, 6)], 1 + randomBelow(random, 3)));

/** As the Timer records it. */
export function recorded({ scramble, moves, times }) {
  return {
    scramble: formatMoves(3, scramble),
    moves: formatMoves(3, moves),
    times: times.join(" "),
    ms: times.at(-1),
  };
}

export const ROUX_SOLVE = [
  "x y U2 Rw U' x U R' U M' U'",
  "x R U R2 U2 Rw M' U' R' U R U' R' U R",
  "U' R' U Rw U2 R2 F R F' Rw",
  "M' U M' U2 M' U M' U M' U2 M U' M2 U' M2 U2 M U2 M'",
];

export const ZZ_SOLVE = [
  "F D' L' B' L D",
  "L2 U' L U2 R U R2 U L' U L2 U' R' L2 U L2 U' L U' L' U2 L U2 L2 U2 L U L' U L U2 L2 U2 L",
  "U' R U R' U R U2 R'",
  "U2 x' R U' R' D R U R' D' R U R' D R U' R' D'",
];

export const LAYERS_SOLVE = [
  "F R' D2 L B' D",
  "R U R' y R U R' y R U R' y R U R'",
  "U R U' R' U' F' U F y U R U' R' U' F' U F y U R U' R' U' F' U F y U R U' R' U' F' U F",
  "F R U R' U' F'",
  "U R U R' U R U2 R'",
  "R' F R' B2 R F' R' B2 R2",
  "R U' R U R U R U' R' U' R2",
];
