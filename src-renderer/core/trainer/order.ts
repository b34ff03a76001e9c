/** Which case comes when. */
import { type Random, shuffled } from "../cube/random";
import { type Mode, paceOf, type TrainingRecord } from "./record";
import type { Topic } from "./topic";

/** Slow is this much longer than the middle one of the cases in hand. */
const SLOW = 1.25;
/** With a new case, about three minutes. */
export const CASES_A_DAY = 10;

function isForgotten({ tries }: TrainingRecord, { name }: Topic): boolean {
  return tries[name]?.slice(-2).some(({ isClean }) => !isClean) ?? false;
}

/** The slow ones, by the time that they lose on the average solve. */
export function slowOnes(topics: readonly Topic[], record: TrainingRecord, mode: Mode): Topic[] {
  const timed = topics.flatMap((topic) => {
    const pace = paceOf(record.tries[topic.name], mode);
    return pace ? { topic, ms: pace.ms } : [];
  });
  const middle = timed.map(({ ms }) => ms).sort((a, b) => a - b)[(timed.length - 1) >> 1];
  const loss = ({ topic, ms }: (typeof timed)[number]): number => (ms - middle) * topic.weight();
  return timed
    .filter(({ ms }) => ms > SLOW * middle)
    .sort((a, b) => loss(b) - loss(a))
    .map(({ topic }) => topic);
}

/** The forgotten, and then the slow. */
export function weakOnes(topics: readonly Topic[], record: TrainingRecord, mode: Mode): Topic[] {
  return [
    ...new Set([...topics.filter((topic) => isForgotten(record, topic)), ...slowOnes(topics, record, mode)]),
  ];
}

/** A round is every topic once, and then the weak ones again. `record` is asked afresh, since each try changes it. */
export function* inRounds(
  topics: readonly Topic[],
  record: () => TrainingRecord,
  mode: Mode,
  random: Random,
  rounds = Number.POSITIVE_INFINITY,
): Generator<Topic> {
  let last: Topic | undefined;
  function* mixed(some: readonly Topic[]): Generator<Topic> {
    const order = shuffled(random, some);
    // One that has just been seen would need no recognising.
    for (const topic of order[0] === last ? order.reverse() : order) {
      last = topic;
      yield topic;
    }
  }
  for (let round = 0; round < rounds && topics.length > 0; round++) {
    yield* mixed(topics);
    yield* mixed(weakOnes(topics, record(), mode));
  }
}

/** Of the topics that have been met, those that are due today: the weak, and then those that have waited longest. */
export function dueOnes(met: readonly Topic[], record: TrainingRecord, mode: Mode, today: number): Topic[] {
  const dueOf = ({ name }: Topic): number => record.cases[name]?.due ?? today;
  const due = met
    .filter((topic) => dueOf(topic) <= today)
    .sort((a, b) => dueOf(a) - dueOf(b) || b.weight() - a.weight());
  const weak = weakOnes(met, record, mode).filter((topic) => due.includes(topic));
  return [...new Set([...weak, ...due])].slice(0, CASES_A_DAY);
}
