/** The course as data: paths, made of chapters, made of lessons, made of tasks. */
import type { Size, State } from "../cube/state";
import { type Card, type Diagram, notationOf } from "../teaching/card";
import type { TeachingMethod } from "../teaching/method";
import type { CardId, StepId } from "../teaching/solution";
import type { Wording } from "../teaching/words";
import { pathText } from "./path-words";

/** One thing for the learner to do. States are lettered with the first colour as U. */
export type Task =
  /** Click any of the `wanted` facelets. `praise` is said once it is found. */
  | {
      readonly kind: "find";
      readonly say: Wording;
      readonly praise: Wording;
      readonly state?: State;
      readonly wanted: readonly number[];
    }
  /** Make these moves, in printed notation; with `help`, an arrow shows each. */
  | {
      readonly kind: "turn";
      readonly say: Wording;
      readonly praise: Wording;
      readonly state?: State;
      readonly moves: string;
      /** The pieces that this picture leaves blank are dimmed. */
      readonly about?: State;
      readonly help: boolean;
    }
  | {
      readonly kind: "case";
      readonly card: CardId;
      readonly help: boolean;
      /** In a review the card stays hidden until it is asked for. */
      readonly byHeart?: boolean;
    }
  /** Repeat the card's algorithm until it goes without the letters. */
  | { readonly kind: "heart"; readonly card: CardId }
  | { readonly kind: "step"; readonly step: StepId; readonly help: boolean }
  | { readonly kind: "solve"; readonly help: boolean };

export interface Lesson {
  /** Progress is stored under it, so it never changes. */
  readonly id: string;
  readonly size: Size;
  /** The choice's id, where a task solves anything. */
  readonly method?: string;
  readonly title: Wording;
  readonly picture: Diagram;
  readonly tasks: readonly Task[];
  /** It is only the next thing to do for those who come from this method. */
  readonly onlyAfter?: string;
  /** The trainer teaches these cases, in place of the tasks. The lesson is finished once all are known. */
  readonly cases?: readonly string[];
}

export interface Chapter {
  readonly title: Wording;
  /** The step that it teaches, if it teaches one. */
  readonly step?: StepId;
  /** What it will save, for someone who can already solve the cube. */
  readonly saving?: Wording;
  readonly lessons: readonly Lesson[];
}

export interface Path {
  readonly id: string;
  /** The cube or cubes that it is for: "4×4". */
  readonly title: Wording;
  readonly size: Size;
  /** A sentence or two: who it is for, and what comes first. */
  readonly introduction: Wording;
  /** It takes nothing for granted. */
  readonly isWayIn?: boolean;
  readonly chapters: readonly Chapter[];
}

/** Progress is stored under it, for a lesson and for a card. */
export function keyOf({ id, size }: TeachingMethod, name: string): string {
  return `${id}/${size}/${name}`;
}

/** What says whose lesson it is. */
export function lessonOf(method: TeachingMethod, name: string): Pick<Lesson, "id" | "size" | "method"> {
  return { id: keyOf(method, name), size: method.size, method: method.choice.id };
}

/** A shorter algorithm is known as soon as it is seen. */
const SHORTEST_TO_DRILL = 4;

export function cardWithId({ cards, size }: TeachingMethod, id: CardId): Card {
  const card = cards.find((each) => each.id === id);
  if (!card) throw new RangeError(`The ${size}×${size} has no card ${id}`);
  return card;
}

/** Whether this is the first of the method's cards to use an algorithm that has to be learnt. */
function bringsAlgorithm({ cards }: TeachingMethod, { id, algorithm }: Card): boolean {
  if (!algorithm || algorithm.isObvious) return false;
  return cards.find((each) => !each.isAside && each.algorithm?.id === algorithm.id)?.id === id;
}

/** What is new is done with help, learnt by heart, and done alone. The rest needs doing only once. */
function tasksOf(method: TeachingMethod, card: Card): Task[] {
  const { id, algorithm, step } = card;
  const [helped, alone] = [true, false].map((help): Task => ({ kind: "case", card: id, help }));
  if (algorithm && bringsAlgorithm(method, card)) {
    const isLong = notationOf(algorithm).split(" ").length >= SHORTEST_TO_DRILL;
    return isLong ? [helped, { kind: "heart", card: id }, alone] : [helped, alone];
  }
  if (method.steps.some((each) => each.id === step && each.isFreeForm)) return [helped, alone];
  return algorithm && !algorithm.isObvious ? [alone] : [helped];
}

/** Some cases, one after another. It goes by the one that brings an algorithm, if any does. */
export function caseLesson(method: TeachingMethod, ...ids: readonly CardId[]): Lesson {
  const { words } = method;
  const cards = ids.map((id) => cardWithId(method, id));
  const main = cards.find((card) => bringsAlgorithm(method, card)) ?? cards[0];
  const name = cards.length > 1 && main.algorithm && words.algorithms[main.algorithm.id];
  return {
    ...lessonOf(method, main.id),
    title: name || words.cards[main.id].title,
    picture: main.picture,
    tasks: cards.flatMap((card) => tasksOf(method, card)),
  };
}

/** A whole step, with its cards beside the cube. */
export function stepLesson(method: TeachingMethod, step: StepId): Lesson {
  return {
    ...lessonOf(method, step),
    title: pathText.wholeStep,
    picture: method.goal(step),
    tasks: [{ kind: "step", step, help: false }],
  };
}

/** A step's cards in groups, each with at most one thing to learn: an algorithm, or a free-form technique. */
function groupsOf(method: TeachingMethod, step: StepId): CardId[][] {
  const isFreeForm = method.steps.some((each) => each.id === step && each.isFreeForm);
  const isNew = (card: Card): boolean => isFreeForm || bringsAlgorithm(method, card);
  const groups: Card[][] = [];
  for (const card of method.cards.filter((each) => each.step === step && !each.isAside)) {
    const last = groups.at(-1);
    if (!last || (isNew(card) && last.some(isNew))) groups.push([card]);
    else last.push(card);
  }
  return groups.map((cards) => cards.map(({ id }) => id));
}

/** The lessons on a step's cases, and then the whole step. */
export function stepChapter(
  method: TeachingMethod,
  step: StepId,
  cases: readonly Lesson[] = groupsOf(method, step).map((ids) => caseLesson(method, ...ids)),
): Chapter {
  return { title: method.words.steps[step].title, step, lessons: [...cases, stepLesson(method, step)] };
}

/** The end of a path: a whole cube with help, and one alone. */
export function solveChapter(method: TeachingMethod): Chapter {
  const { steps } = method;
  const picture = method.goal(steps[steps.length - 1].id);
  const lesson = (name: string, title: Wording, help: boolean): Lesson => ({
    ...lessonOf(method, name),
    title,
    picture,
    tasks: [{ kind: "solve", help }],
  });
  return {
    title: pathText.wholeCube,
    lessons: [lesson("together", pathText.together, true), lesson("alone", pathText.alone, false)],
  };
}
