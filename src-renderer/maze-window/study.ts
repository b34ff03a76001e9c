// The page changes the question; the worker catches up with the latest one, skipping any in between.
import { computed, signal } from "@preact/signals";
import { type Ends, endsFor } from "../core/maze/ends";
import { AUTOMATIC } from "../core/maze/read";
import type { Search } from "../core/maze/solve";
import type { NoMaze } from "../core/maze/survey";
import { type Result, success } from "../shared/contracts/result";
import { notices } from "../shared/i18n/maze";
import { complain, inform, notice } from "./platform";
import { runJob, stopWorker } from "./worker/client";
import type { Finding, Look, Question, Source } from "./worker/jobs";

export interface Answer {
  readonly question: Question;
  readonly look: Look;
  /** A maze that is being played is not studied until its route is wanted. */
  readonly outcome?: Finding | NoMaze;
}

const wanted = signal<Question | undefined>();

/** What is on show. It stays until another answer is complete, so a bad file or a cancel loses nothing. */
export const answer = signal<Answer | undefined>();
export const search = signal<Search>("shortest");

export const look = computed(() => answer.value?.look);
export const source = computed(() => answer.value?.question.source);
export const hasPicture = computed(() => wanted.value !== undefined);
export const isStudying = computed(() => wanted.value !== answer.value?.question);

/** The latest question about the picture on show, answered or not. */
export const question = computed(() =>
  wanted.value?.source === source.value ? wanted.value : answer.value?.question,
);

export const finding = computed(() => {
  const outcome = answer.value?.outcome;
  return outcome && "verdict" in outcome ? outcome : undefined;
});

export const ends = computed(
  (): Partial<Ends> =>
    finding.value ? endsFor(question.value?.chosen, finding.value.verdict) : (question.value?.chosen ?? {}),
);

export const route = computed(() => finding.value?.routes?.[search.value]);

let sourcesSoFar = 0;
let catchingUp: Promise<void> | undefined;

async function answerTo(asked: Question): Promise<Result<Answer> | undefined> {
  const seen =
    asked.source === source.value && look.value
      ? success(look.value)
      : await runJob((jobs) => jobs.look(asked.source));
  if (!seen?.ok) return seen;
  if ("recipe" in asked.source && !asked.chosen) return success({ question: asked, look: seen.value });
  const studied = await runJob<Finding | NoMaze>((jobs) => jobs.study(asked));
  return studied?.ok ? success({ question: asked, look: seen.value, outcome: studied.value }) : studied;
}

function show(next: Answer): void {
  const before = look.value;
  answer.value = next;
  if (before === next.look) return;
  search.value = "shortest";
  // A large bitmap is too heavy to leave to the garbage collector.
  before?.bitmap.close();
}

async function catchUp(): Promise<void> {
  while (wanted.value && isStudying.value) {
    const asked = wanted.value;
    const result = await answerTo(asked);
    if (result?.ok) show(result.value);
    else if (result) {
      complain(result.message);
      if (wanted.value === asked) wanted.value = answer.value?.question;
    }
  }
  catchingUp = undefined;
}

function ask(next: Question): void {
  wanted.value = next;
  catchingUp ??= catchUp();
}

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export function open(picture: WithoutId<Source>): void {
  if (isStudying.value) stopWorker();
  notice.value = undefined;
  ask({ source: { ...picture, id: ++sourcesSoFar }, settings: AUTOMATIC });
}

/** Asks something else about the picture on show, unless another picture is on its way. */
export function revise(change: Partial<Omit<Question, "source">>): void {
  if (wanted.value && wanted.value.source === source.value) ask({ ...wanted.value, ...change });
}

export function cancel(): void {
  wanted.value = answer.value?.question;
  stopWorker();
  inform(notices.cancelled);
}

export async function whenAnswered(): Promise<void> {
  await catchingUp;
}
