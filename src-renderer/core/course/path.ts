/** The course as data: paths, made of chapters, made of lessons, made of tasks. */
import type { Size, State } from "../cube/state";
import type { Diagram } from "../teaching/card";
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
      readonly help: boolean;
    }
  | {
      readonly kind: "case";
      readonly card: CardId;
      readonly help: boolean /** In a review the card stays hidden until it is asked for. */;
      readonly byHeart?: boolean;
    }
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
}

export interface Chapter {
  readonly title: Wording;
  /** The step that it teaches, if it teaches one. */
  readonly step?: StepId;
  readonly lessons: readonly Lesson[];
}

export interface Path {
  readonly id: string;
  /** The cube or cubes that it is for: "4×4". */
  readonly title: Wording;
  readonly size: Size;
  /** A sentence or two: who it is for, and what comes first. */
  readonly introduction: Wording;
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

/** One case: with help, and then without. */
export function caseLesson(method: TeachingMethod, id: CardId): Lesson {
  const card = method.cards.find((each) => each.id === id);
  if (!card) throw new RangeError(`The ${method.size}×${method.size} has no card ${id}`);
  return {
    ...lessonOf(method, id),
    title: method.words.cards[id].title,
    picture: card.picture,
    tasks: [true, false].map((help) => ({ kind: "case", card: id, help })),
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

/** A lesson for each case of a step, and then the whole step. */
export function stepChapter(method: TeachingMethod, step: StepId): Chapter {
  const cards = method.cards.filter((card) => card.step === step && !card.isAside);
  const lessons = [...cards.map((card) => caseLesson(method, card.id)), stepLesson(method, step)];
  return { title: method.words.steps[step].title, step, lessons };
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
