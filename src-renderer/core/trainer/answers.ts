import type { Case } from "../cases/case";
import { CASES } from "../cases/sets";
import { type Random, shuffled } from "../cube/random";

const MOST_ANSWERS = 6;

/** A case among those most like it, in the order of their set: its family first, and then the others being drilled. */
export function answersFor(right: Case, drilled: readonly string[], random: Random): Case[] {
  const set = CASES.filter(({ stage }) => stage === right.stage);
  const likeness = ({ name, group }: Case): number =>
    4 * Number(name === right.name) + 2 * Number(group === right.group) + Number(drilled.includes(name));
  const chosen = shuffled(random, set)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, MOST_ANSWERS);
  return set.filter((each) => chosen.includes(each));
}
