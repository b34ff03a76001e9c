// How hard a solution is to reason out. People undo a scramble by looking for the turn that joins the most
// stickers into blocks, so a solution is plain when each of its turns is among the first that they would try.
import type { Move } from "../cube/move";
import { applyMove, type State, sizeOf } from "../cube/state";
import { turnsOf } from "./line";
import { goalOf, IGNORED, masked, type Puzzle, rulesOf, startOf } from "./puzzle";

/** Counts the neighbours on a face that have one colour. */
export function joins(state: State): number {
  const size = sizeOf(state);
  let count = 0;
  for (let index = 0; index < state.length; index++) {
    if (state[index] === IGNORED) continue;
    if ((index + 1) % size !== 0 && state[index + 1] === state[index]) count++;
    if ((index % (size * size)) + size < size * size && state[index + size] === state[index]) count++;
  }
  return count;
}

function matches(state: State, goal: State): number {
  return Array.from(state).filter((sticker, index) => sticker === goal[index]).length;
}

/** How many lines someone might try before this one: the product of each turn's rank among all. 1 is plainest. */
export function obscurity(puzzle: Puzzle, solution: readonly Move[]): number {
  const rules = rulesOf(puzzle.kind);
  const [turns, goal] = [turnsOf(rules), goalOf(puzzle)];
  const appeal = rules.goal === "pattern" ? (state: State): number => matches(state, goal) : joins;
  let state = masked(rules.goal, startOf(puzzle));
  return solution.reduce((lines, right) => {
    const appeals = turns.map((turn) => appeal(applyMove(state, turn)));
    state = applyMove(state, right);
    const least = appeal(state);
    return lines * appeals.filter((other) => other >= least).length;
  }, 1);
}
