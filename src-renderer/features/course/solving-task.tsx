// The tasks on a whole cube: one case, one step, or all of it.

import type { JSX } from "preact";
import { cardWithId, type Task } from "../../core/course/path";
import { HOME, turnHold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import { type Game, newGame } from "../../core/game/game";
import { sentences } from "../../core/language/text";
import type { Card } from "../../core/teaching/card";
import { isHolding } from "../../core/teaching/card";
import { partsOf } from "../../core/teaching/plan";
import { resultOfPlan, resultOn } from "../../core/teaching/result";
import type { StepId } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import { Coach, CoachCaption, CoachCard, CoachSteps, coaching, DiagramPicture, progressOf } from "../tutor";
import styles from "./course.module.css";
import type { Classroom, Exercise, Outcome } from "./exercise";
import { newMarksIn } from "./picture-key";
import { StepCards } from "./step-cards";

type CaseTask = Extract<Task, { kind: "case" }>;
type LongTask = Extract<Task, { kind: "step" | "solve" }>;

/** Puts the task's cube on the desk: the one given, or a random one. Says whether it did: the search can be stopped. */
async function deal(room: Classroom, task: CaseTask | LongTask, given?: Game): Promise<boolean> {
  const { app, desk, method, firstColour } = room;
  if (given) {
    if (given !== desk.game.peek()) desk.begin(given);
    return true;
  }
  const card = task.kind === "case" ? cardWithId(method, task.card) : undefined;
  const step = task.kind === "step" ? task.step : card?.step;
  const start = await app.jobs.of<typeof import("./jobs")>("course")("drill", {
    method: method.choice,
    scope: { step: step ?? method.steps[0].id, card: card?.id },
    firstColour,
  });
  // A whole solve keeps the course's colour too, however far luck has built another.
  const practice = { method: method.choice.id, step: step ?? lastStepOf(room), case: card?.id, firstColour };
  if (start) desk.begin(newGame(start, [], { practice }));
  return start !== undefined;
}

function lastStepOf({ method: { steps } }: Classroom): StepId {
  return steps[steps.length - 1].id;
}

function CaseHead({ room, card, task }: { room: Classroom; card: Card; task: CaseTask }): JSX.Element {
  const { shown, t } = useApp();
  const { method, firstColour } = room;
  const line = task.help ? courseText.withHelp : task.byHeart ? courseText.byHeart : courseText.withoutHelp;
  const marks = task.help ? newMarksIn(method, card) : [];
  if (marks.length > 0) return <p class={`card small ${styles.taskHead}`}>{t(sentences(...marks))}</p>;
  return (
    <div class={styles.taskHead}>
      <p class={styles.taskLine}>{t(line)}</p>
      <figure title={t(worded(method.words.steps[card.step].goal, room.setting()))}>
        <figcaption class="muted small">{t(courseText.goal)}</figcaption>
        <DiagramPicture
          diagram={method.goal(card.step)}
          scheme={shown.scheme.value}
          firstColour={firstColour}
        />
      </figure>
    </div>
  );
}

type Work = Pick<Exercise, "Body" | "check"> & { readonly coach: Coach };

function caseWork(room: Classroom, task: CaseTask): Work {
  const { app, desk, learner, method, firstColour } = room;
  const card = cardWithId(method, task.card);
  let hasStumbled = desk.game.peek().marks.assisted;
  const coach = new Coach(app, desk, method, task.help ? "moves" : "piece", {
    onStumble() {
      if (!task.help && !hasStumbled) learner.note(method, card.id, "badly");
      hasStumbled = true;
    },
  });

  function check(): void {
    const plan = coach.isFinished ? coach.following.peek()?.plan : undefined;
    const end = plan?.route.states.at(-1);
    if (!plan || !end) return;
    if (!task.help && !hasStumbled && !desk.game.peek().marks.assisted) learner.note(method, card.id, "well");
    const picture =
      method.size > 3 ? resultOfPlan(method, plan, firstColour) : resultOn(end, card, firstColour);
    room.finish({ picture });
  }

  function Body(): JSX.Element {
    const isHidden = task.byHeart && coach.level.value === "piece" && !coach.following.value?.slip;
    const hasItsTitle =
      room.lesson.title === method.words.cards[coach.span.value?.part.case ?? card.id].title;
    return (
      <>
        <CaseHead room={room} card={card} task={task} />
        {isHidden ? (
          <p class="muted">{app.t(courseText.hintHasCard)}</p>
        ) : (
          <CoachCard coach={coach} heading={hasItsTitle ? "none" : "case"} />
        )}
      </>
    );
  }

  return { coach, check, Body };
}

function longWork(room: Classroom, task: LongTask): Work {
  const { app, desk, learner, method, firstColour } = room;
  const step = task.kind === "step" ? task.step : undefined;
  const lastStep = step ?? lastStepOf(room);
  let isHelped = false;
  const coach = new Coach(app, desk, method, task.help ? "moves" : "none", {
    onStumble({ part }) {
      if (!task.help) learner.note(method, part.case, "badly");
      isHelped = true;
    },
  });
  // Turns from before a break count as helped if any of them was.
  let { moveCount: counted } = desk.game.peek();
  let helped = desk.game.peek().marks.assisted ? counted : 0;

  function outcomeOf({ marks, moveCount }: Game): Outcome {
    const picture = method.goal(lastStep);
    const isUnaided = !task.help && !marks.assisted;
    if (isUnaided) learner.clearMarks(method, step);
    if (!task.help && helped * 2 > moveCount)
      return {
        praise: courseText.doneWithHelp,
        note: courseText.aloneForTick,
        picture,
        feat: "step",
        wasCarried: true,
      };
    if (step) return { note: worded(method.words.steps[step].goal, room.setting()), picture, feat: "step" };
    return isUnaided
      ? { praise: courseText.solvedAlone, feat: "unaided" }
      : { praise: courseText.solved, picture, feat: "cube" };
  }

  function check(): void {
    const game = desk.game.peek();
    if (isHelped || desk.timeline.peek()) helped += game.moveCount - counted;
    counted = game.moveCount;
    isHelped = coach.level.peek() !== "none";
    const isDone = coach.following.peek()
      ? coach.isFinished || desk.solved.peek()
      : progressOf(app, game).done > method.steps.findIndex(({ id }) => id === lastStep);
    if (isDone) room.finish(outcomeOf(game));
  }

  const Body = (): JSX.Element =>
    coach.level.value === "none" ? (
      <StepCards method={method} step={step} firstColour={firstColour} isOwnCube={room.isOwnCube} />
    ) : (
      <>
        <CoachSteps coach={coach} />
        <CoachCard coach={coach} />
      </>
    );

  return { coach, check, Body };
}

/** Whether a learner who works alone has reason to turn another side to the top. */
function mayTip({ desk, method, firstColour }: Classroom): boolean {
  const { position } = desk.game.peek();
  // A big cube is worked on from all sides, and a 2×2 may be begun on any.
  if (method.size > 3 || (method.size === 2 && method.progress(position, { firstColour }).done === 0))
    return true;
  const [first] = partsOf(method.solve(position, { firstColour, isLesson: true }));
  return first === undefined || isHolding(first.part.case);
}

/** Nothing if the search for a cube was stopped. */
export async function solvingExercise(
  room: Classroom,
  task: CaseTask | LongTask,
  cube?: Game,
): Promise<Exercise | undefined> {
  if (!(await deal(room, task, cube))) return undefined;
  const { coach, ...work } = task.kind === "case" ? caseWork(room, task) : longWork(room, task);
  async function resume(): Promise<boolean> {
    coach.rest();
    return coach.usual === "none" || (await coach.begin());
  }
  if (!(await resume())) return undefined;

  const Caption = (): JSX.Element | null => (
    <CoachCaption coach={coach}>
      {room.desk.game.value.cursor === 0 &&
        room.app.t(room.isOwnCube ? courseText.turnBoth : courseText.howToHold)}
    </CoachCaption>
  );
  const asksFor = (rotations: readonly Move[]): boolean =>
    coach.following.peek()
      ? coach.asksFor(rotations)
      : rotations.reduce(turnHold, HOME).U === "U" || mayTip(room);
  const commands = { "solve.hint": () => coach.hint(), "solve.guided": () => coach.hint() };
  return { ...work, activity: { ...coaching(coach), asksFor, commands, Caption }, isSolving: true, resume };
}
