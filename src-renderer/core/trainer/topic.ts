/** What can be drilled: a case, or the crosses of one length. */
import { type Case, movesOfCase, sizeOfCase } from "../cases/case";
import { dealCase } from "../cases/deal";
import { ownCase } from "../cases/own";
import { readyState } from "../cases/pictures";
import { probabilityOf } from "../cases/recognise";
import { caseNamed } from "../cases/sets";
import { isDoneOn, rotationsDown, STAGES } from "../cases/stages";
import { caseTitle } from "../cases/words";
import { fromCubies, randomCubies } from "../cube/cubies";
import type { Face } from "../cube/face";
import { countTurns, type Move, rotation } from "../cube/move";
import type { Random } from "../cube/random";
import { applyMoves, isSolved, type State } from "../cube/state";
import { type Text, text } from "../language/text";
import { crossLength, crossScramble, LONGEST_CROSS, shortestCross } from "../search/cross";
import { segmentsOf, UNNAMED } from "../teaching/card";
import type { Segment } from "../teaching/solution";

export interface Topic {
  /** Times are stored under it. */
  readonly name: string;
  readonly title: Text;
  readonly size: 2 | 3;
  /** With the player's own algorithm. A cross has none. */
  readonly case?: Case;
  /** The turns of its algorithm, or of its shortest solution. */
  readonly par: number;
  /** How much it matters, beside the others of its set. */
  weight(): number;
  /** A random cube with D's colour underneath. */
  deal(random: Random): State;
  isDone(state: State, firstColour: Face): boolean;
  /** Nothing if the cube does not show it. */
  solution(state: State, firstColour: Face): Segment[] | undefined;
}

export const CROSS_NAMES = Array.from({ length: LONGEST_CROSS }, (_, index) => `Cross ${index + 1}`);

function crossTopic(length: number): Topic {
  return {
    name: CROSS_NAMES[length - 1],
    title: text(`Cross in ${length}`, `${length} 步十字`, `${length} 步十字`),
    size: 3,
    par: length,
    weight: () => 1 / LONGEST_CROSS,
    deal(random) {
      const mixed = fromCubies(randomCubies(random));
      return applyMoves(mixed, [...shortestCross(mixed, "D"), ...crossScramble(length, random)]);
    },
    isDone: (state, firstColour) => crossLength(state, firstColour) === 0,
    solution: (state, firstColour) => [
      { role: "algorithm", chunk: UNNAMED, moves: shortestCross(state, firstColour) },
    ],
  };
}

function caseTopic(each: Case): Topic {
  const { name, stage } = each;
  const { size, isReady, pattern, setUps } = STAGES[stage];
  const endsSolve = ["pll", "pbl", "cll"].includes(stage);
  const slots: Move[][] = [
    [],
    ...(stage === "f2l" ? [1, 3, 2] : []).map((turns) => [rotation(size, "U", turns)]),
  ];
  return {
    name,
    title: caseTitle(each),
    size: sizeOfCase(each),
    case: each,
    par: countTurns(size, movesOfCase(each)),
    weight: () => probabilityOf(each),
    deal: (random) => dealCase(caseNamed(name) ?? each, random),
    isDone: (state, firstColour) => (endsSolve ? isSolved(state) : isDoneOn(stage, state, firstColour)),
    solution(state, firstColour) {
      const down = rotationsDown(state, firstColour);
      const hold =
        down && slots.map((slot) => [...down, ...slot]).find((moves) => isReady(applyMoves(state, moves)));
      const wanted = pattern(readyState(each));
      const setUp =
        hold && setUps.find((turns) => pattern(applyMoves(state, [...hold, ...turns])) === wanted);
      if (!hold || !setUp) return undefined;
      const after = applyMoves(state, [...hold, ...setUp, ...movesOfCase(each)]);
      const last = endsSolve ? setUps.find((turns) => isSolved(applyMoves(after, turns))) : [];
      const segments: Segment[] = [
        { role: "hold", moves: hold },
        { role: "setup", moves: setUp },
        ...segmentsOf(each.algorithm, size),
        { role: "align", moves: last ?? [] },
      ];
      return segments.filter(({ moves }) => moves.length > 0);
    },
  };
}

/** `own` has the player's algorithms. */
export function topicNamed(name: string, own?: Readonly<Record<string, string>>): Topic | undefined {
  const each = caseNamed(name);
  if (each) return caseTopic(ownCase(each, own));
  return CROSS_NAMES.includes(name) ? crossTopic(CROSS_NAMES.indexOf(name) + 1) : undefined;
}
