import { invertMoves, type Move, simplify } from "../cube/move";
import { applyMoves } from "../cube/state";
import { allows } from "./line";
import { type Puzzle, rulesOf, startOf } from "./puzzle";
import { Search } from "./search";

export interface Hint {
  /** The fewest turns that solve it from here. */
  readonly left: number;
  /** Beyond the search's horizon, it is only known that it takes at least that many. */
  readonly isLowerBound: boolean;
  /** The index of the first turn after which par was out of reach. */
  readonly astray?: number;
  /** It begins a shortest solution, or beyond the horizon leads back towards one. */
  readonly next: Move;
}

/** For the turns of a line that has not solved the puzzle. */
export function hintFor(puzzle: Puzzle, turns: readonly Move[]): Hint {
  const search = new Search(puzzle);
  const rules = rulesOf(puzzle.kind);
  const solutionAfter = (made: readonly Move[], limit?: number): Move[] | undefined =>
    made.every((turn) => allows(rules, turn))
      ? search.solve(applyMoves(startOf(puzzle), made), limit)
      : undefined;
  const atParAfter = (made: readonly Move[]): Move[] | undefined =>
    solutionAfter(made, puzzle.par - made.length);

  let [sound, rest] = [0, atParAfter([]) ?? []];
  for (; sound < turns.length; sound++) {
    const onward = atParAfter(turns.slice(0, sound + 1));
    if (!onward) break;
    rest = onward;
  }
  if (sound === turns.length) return { left: rest.length, isLowerBound: false, next: rest[0] };

  // The first quarter of a half turn is no mistake.
  const begun = turns.slice(sound).filter((turn) => turn.turns !== 2);
  const finished = simplify([...turns, ...begun]);
  const afterHalves = begun.length > 0 && finished.length === turns.length ? atParAfter(finished) : undefined;
  const known = afterHalves
    ? [...begun, ...afterHalves]
    : simplify([...invertMoves(turns.slice(sound)), ...rest]);

  // Where only half turns count, one that is under way is either finished or taken back.
  const mendings = turns
    .filter((turn) => !allows(rules, turn))
    .reduce<Move[][]>(
      (ways, turn) => ways.flatMap((way) => [...invertMoves([turn]), turn].map((mend) => [mend, ...way])),
      [[]],
    );
  const found = mendings.flatMap((mending) => {
    const onward = solutionAfter(simplify([...turns, ...mending]), known.length - mending.length - 1);
    return onward ? [[...mending, ...onward]] : [];
  });
  const [best] = [...found, known].sort((a, b) => a.length - b.length);
  const left = Math.min(best.length, search.horizon + 1 + mendings[0].length);
  return { left, isLowerBound: left < best.length, astray: afterHalves ? undefined : sound, next: best[0] };
}
