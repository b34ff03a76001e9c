import { AXES, FACES, type Face, faceOn } from "../cube/face";
import { HOME, type Hold, moveThrough, regrips } from "../cube/hold";
import { faceMove, type Move, simplify } from "../cube/move";
import { algorithm, formatMoves } from "../cube/notation";
import { type Random, randomBelow } from "../cube/random";
import type { State } from "../cube/state";
import { asHeld, turnsOf } from "./line";
import { obscurity } from "./obscurity";
import { type Goal, goalOf, type Kind, PAIR_GRIP, type Puzzle, type Rules, rulesOf, startOf } from "./puzzle";
import { Search } from "./search";

export interface Dealt {
  readonly puzzle: Puzzle;
  readonly solution: readonly Move[];
  readonly obscurity: number;
}

const pick = <Item>(random: Random, items: readonly Item[]): Item => items[randomBelow(random, items.length)];

/** Each leaves its goal as it is, from any of the four sides, and mixes up the rest of the cube. */
const STIRS: Partial<Record<Goal, readonly string[]>> = {
  face: ["D", "D L D' L' D' F' D F", "R' D' R D' R' D2 R"],
  cross: ["D", "R' D R", "R' D' R", "L D2 L'"],
  pair: ["U", "R U R'", "R U' R'", "L' U2 L"],
};
const STIR_COUNT = 12;
const SIDES: readonly Hold[] = regrips(3).flatMap(({ hold }) => (hold.U === "U" ? [hold] : []));

function stir({ goal }: Rules, random: Random): Move[] {
  const stirs = STIRS[goal];
  if (!stirs) return [];
  return Array.from({ length: STIR_COUNT }, () => {
    const side = pick(random, SIDES);
    return algorithm(pick(random, stirs)).map((move) => moveThrough(3, side, move));
  }).flat();
}

/** Adds steps at random until they come to `length` turns. */
function walk(random: Random, steps: readonly (readonly Move[])[], length: number): Move[] {
  let turns: Move[] = [];
  while (turns.length !== length)
    turns = turns.length > length ? [] : simplify([...turns, ...pick(random, steps)]);
  return turns;
}

/** Half turns, and opposite faces turned together, keep the symmetry that makes a pattern. */
const PATTERN_STEPS: readonly Move[][] = AXES.flatMap((axis) => {
  const [near, far] = [faceOn(axis, 1), faceOn(axis, -1)];
  const together = (
    [
      [1, 3],
      [3, 1],
      [2, 2],
      [1, 1],
      [3, 3],
    ] as const
  ).map(([a, b]) => [faceMove(near, a), faceMove(far, b)]);
  return [...together, [faceMove(near, 2)], [faceMove(far, 2)]];
});

/** Every face has at most two colours, and looks the same upside down or in a mirror. */
function isPattern(state: State): boolean {
  const symmetries = ["876543210", "210543876", "678345012"];
  return FACES.every((_, face) => {
    const stickers = Array.from(state.slice(9 * face, 9 * face + 9));
    const keeps = (order: string): boolean =>
      stickers.every((sticker, at) => sticker === stickers[Number(order[at])]);
    return new Set(stickers).size <= 2 && symmetries.some(keeps);
  });
}

function setupFor(rules: Rules, par: number, random: Random, faces: readonly Face[]): Move[] {
  const { goal, size } = rules;
  if (goal === "pattern")
    return walk(
      random,
      PATTERN_STEPS.filter((step) => step.every(({ face }) => faces.includes(face))),
      par,
    );
  // A pair starts with its cross made.
  if (goal === "pair") return [...algorithm(PAIR_GRIP), ...simplify(stir(rules, random))];
  const steps = turnsOf(rules).flatMap((turn) =>
    faces.includes(asHeld(size, HOME, turn).face) ? [[turn]] : [],
  );
  return simplify([...stir(rules, random), ...walk(random, steps, par)]);
}

/** Random puzzles whose shortest solution is `par` turns, without end. They are mixed up by turning `faces`. */
export function* candidates(
  kind: Kind,
  par: number,
  random: Random,
  faces: readonly Face[] = FACES,
): Generator<Dealt, never> {
  const rules = rulesOf(kind);
  // Its table serves again wherever the goal, and what stands still, are the same.
  let search: Search | undefined;
  for (;;) {
    const puzzle = { kind, par, setup: formatMoves(rules.size, setupFor(rules, par, random, faces)) };
    if (rules.goal === "pattern" && !isPattern(goalOf(puzzle))) continue;
    if (!search || rules.goal === "pattern") search = new Search(puzzle);
    const solution = search.solve(startOf(puzzle), par);
    if (solution?.length === par) yield { puzzle, solution, obscurity: obscurity(puzzle, solution) };
  }
}

const DEALT_FROM = 5;

/** The plainest of a few random puzzles. */
export function deal(kind: Kind, par: number, random: Random): Puzzle {
  const dealer = candidates(kind, par, random);
  const few = Array.from({ length: DEALT_FROM }, () => dealer.next().value);
  return few.sort((a, b) => a.obscurity - b.obscurity)[0].puzzle;
}
