/** What learning a case would save this learner, and so what to learn next. */
import { type Case, movesOfCase } from "../../cases/case";
import { probabilityOf, stateBefore } from "../../cases/recognise";
import { SETS } from "../../cases/sets";
import { AUFS, isDone } from "../../cases/stages";
import { isRotation } from "../../cube/move";
import { applyMoves, type State } from "../../cube/state";
import type { Repertoire } from "../../teaching/method";
import { hasAlgorithm, movesOf, type Part } from "../../teaching/solution";
import { stepOf } from "./cards";
import { Knowledge } from "./knowledge";
import { partsOfStep } from "./solve";

/** The pace of someone who solves in about 40 seconds. */
const SECONDS_A_TURN = 0.35;
const SECONDS_A_LOOK = 1;
/** Of a solve's four pairs, about this many are met as they come; the others are picked for being easy. */
const PAIRS_AS_THEY_COME = 2;

export interface Saving {
  readonly case: Case;
  /** The share of solves in which it comes. */
  readonly chance: number;
  /** Each time that it does. */
  readonly turns: number;
  readonly looks: number;
  /** On the average solve. */
  readonly seconds: number;
  /** The seconds come from the learner's own solves. */
  readonly isMeasured: boolean;
}

/** The mean over the four ways that the top can lie. */
function costOf(each: Case, knowledge: Knowledge): { turns: number; looks: number } {
  const partsFrom = (state: State): Part[] =>
    isDone(each.stage, state) ? [] : partsOfStep(knowledge, state, stepOf(each.stage), "D");
  const parts = AUFS.flatMap((turn) => partsFrom(applyMoves(stateBefore(each), turn)));
  return {
    turns: movesOf(parts).filter((move) => !isRotation(3, move)).length / AUFS.length,
    looks: parts.filter(hasAlgorithm).length / AUFS.length,
  };
}

export function savingOf(each: Case, repertoire: Repertoire): Saving {
  const now = costOf(each, new Knowledge(repertoire));
  const then = costOf(
    each,
    new Knowledge({ ...repertoire, known: [...(repertoire.known ?? []), each.name] }),
  );
  const [turns, looks] = [now.turns - then.turns, now.looks - then.looks];
  const chance = probabilityOf(each) * (each.stage === "f2l" ? PAIRS_AS_THEY_COME : 1);
  const seconds = chance * (turns * SECONDS_A_TURN + looks * SECONDS_A_LOOK);
  return { case: each, chance, turns, looks, seconds, isMeasured: false };
}

/**
 * The case that is worth most for the turns that there are to learn. `measured` has the seconds that cases cost in
 * the learner's own solves, and the costliest of those comes before any estimate.
 */
export function nextToLearn(
  repertoire: Repertoire,
  measured: ReadonlyMap<string, number> = new Map(),
  except: readonly string[] = [],
): Saving | undefined {
  const knowledge = new Knowledge(repertoire);
  const open = [...SETS.f2l, ...SETS.pll, ...SETS.oll].filter(
    (each) => !knowledge.knows(each) && !except.includes(each.name),
  );
  const costOfCase = ({ name }: Case): number => measured.get(name) ?? 0;
  const [costliest] = open
    .filter((each) => costOfCase(each) > 0)
    .sort((a, b) => costOfCase(b) - costOfCase(a));
  if (costliest)
    return { ...savingOf(costliest, repertoire), seconds: costOfCase(costliest), isMeasured: true };
  const worth = ({ seconds, case: each }: Saving): number => seconds / movesOfCase(each).length;
  return open.map((each) => savingOf(each, repertoire)).sort((a, b) => worth(b) - worth(a))[0];
}
