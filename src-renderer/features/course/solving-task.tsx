// The tasks on a random cube: one case, one step, or all of it.

import type { JSX } from "preact";
import type { Task } from "../../core/course/path";
import { newGame } from "../../core/game/game";
import { resultOfPlan, resultOn } from "../../core/teaching/result";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import {
  Coach,
  CoachCaption,
  CoachCard,
  CoachSteps,
  coaching,
  DiagramPicture,
  type HintLevel,
  progressOf,
} from "../tutor";
import styles from "./course.module.css";
import type { Classroom, Exercise, Outcome } from "./exercise";
import { StepCards } from "./step-cards";

type SolvingTask = Extract<Task, { kind: "case" | "step" | "solve" }>;

/** With `isResumed`, the desk has this task's cube already. Nothing if the search for a cube was stopped. */
export async function solvingExercise(
  room: Classroom,
  task: SolvingTask,
  isResumed: boolean,
): Promise<Exercise | undefined> {
  const { app, desk, method, firstColour } = room;
  const { t } = app;
  const card = task.kind === "case" ? method.cards.find(({ id }) => id === task.card) : undefined;
  const step = task.kind === "step" ? task.step : card?.step;
  const lastStep = step ?? method.steps[method.steps.length - 1].id;
  const isByHeart = task.kind === "case" && task.byHeart === true;
  let hasStumbled = isResumed && desk.game.peek().marks.assisted;

  if (!isResumed) {
    const scope = { step: step ?? method.steps[0].id, card: card?.id };
    const start = await app.jobs.of<typeof import("./jobs")>("course")("drill", {
      method: method.choice,
      scope,
      firstColour,
    });
    if (!start) return undefined;
    // A whole solve keeps the course's colour too, however far luck has built another.
    desk.begin(
      newGame(start, [], {
        practice: { method: method.choice.id, step: lastStep, case: card?.id, firstColour },
      }),
    );
  }

  const usual: HintLevel = task.help ? "moves" : card ? "piece" : "none";
  const coach = new Coach(app, desk, method, usual, {
    onStumble({ part }) {
      if (!task.help && !(card && hasStumbled)) room.note(card?.id ?? part.case, "badly");
      hasStumbled = true;
    },
  });
  async function resume(): Promise<boolean> {
    coach.rest();
    return usual === "none" || (await coach.begin());
  }
  if (!(await resume())) return undefined;

  function outcome(): Outcome | undefined {
    const game = desk.game.peek();
    if (card) {
      const plan = coach.isFinished ? coach.following.peek()?.plan : undefined;
      const end = plan?.route.states.at(-1);
      if (!plan || !end) return undefined;
      const picture =
        method.size > 3 ? resultOfPlan(method, plan, firstColour) : resultOn(end, card, firstColour);
      return { praise: courseText.wellDone, picture };
    }
    const last = method.steps.findIndex(({ id }) => id === lastStep);
    const isDone = coach.following.peek()
      ? coach.isFinished || desk.solved.peek()
      : progressOf(app, game).done > last;
    if (!isDone) return undefined;
    const picture = method.goal(lastStep);
    if (step)
      return {
        praise: courseText.wellDone,
        note: worded(method.words.steps[step].goal, room.setting()),
        picture,
        isFeat: true,
      };
    return {
      praise: task.help || game.marks.assisted ? courseText.solved : courseText.solvedAlone,
      picture,
      isFeat: true,
    };
  }

  function check(): void {
    const done = outcome();
    if (!done) return;
    if (card && !task.help && !hasStumbled && !desk.game.peek().marks.assisted) room.note(card.id, "well");
    room.finish(done);
  }

  function Body(): JSX.Element {
    const level = coach.level.value;
    if (level === "none") return <StepCards method={method} step={step} firstColour={firstColour} />;
    const instruction = task.help
      ? courseText.withHelp
      : isByHeart
        ? courseText.byHeart
        : courseText.withoutHelp;
    const isOwnCase = card !== undefined && coach.span.value?.part.case === card.id;
    return (
      <>
        {card ? (
          <div class={styles.taskHead}>
            <p class={styles.taskLine}>{t(instruction)}</p>
            <figure title={t(worded(method.words.steps[card.step].goal, room.setting()))}>
              <figcaption class="muted small">{t(courseText.goal)}</figcaption>
              <DiagramPicture
                diagram={method.goal(card.step)}
                scheme={app.shown.scheme.value}
                firstColour={firstColour}
              />
            </figure>
          </div>
        ) : (
          <CoachSteps coach={coach} />
        )}
        {!(level === "piece" && isByHeart && !coach.following.value?.slip) && (
          <CoachCard coach={coach} isUntitled={isOwnCase && !isByHeart} />
        )}
        {level === "piece" && isByHeart && <p class="muted">{t(courseText.hintHasCard)}</p>}
      </>
    );
  }

  const Caption = (): JSX.Element | null => (
    <CoachCaption coach={coach}>{desk.game.value.cursor === 0 && t(courseText.howToHold)}</CoachCaption>
  );
  const commands = { "solve.hint": () => coach.hint(), "solve.guided": () => coach.hint() };
  return { activity: { ...coaching(coach), commands, Caption }, Body, check, resume };
}
