import "./tutor.css";
import { signal } from "@preact/signals";
import { h, type JSX } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Call } from "../../app/commands/handler";
import type { Feature } from "../../app/feature-loader";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import { canTeach } from "../../core/abilities";
import { FACES, type Face } from "../../core/cube/face";
import { sameMove } from "../../core/cube/move";
import { type Game, newGame, seek, solutionAhead, withMarks, withSolution } from "../../core/game/game";
import { type Progress, progressOf, stepsDone } from "../../core/solver/seven-step/progress";
import { type StepNumber, stepNumbersOf } from "../../core/solver/seven-step/solution";
import type { CommandOf } from "../../shared/commands";
import { tutorText } from "../../shared/i18n/tutor";
import { Coaching } from "./coaching";
import { emphasisAt, type HintLevel, type LessonPoint } from "./focus";
import { type Following, followIn, stretchAt, type Tutorial, tutorialOf } from "./plan";
import { LessonPanel, StepsPanel } from "./tutor-panel";

export { MethodPanel } from "./method-panel";

/** Time to take in the next piece and its explanation. */
const PAUSE_BETWEEN_PARTS_MS = 1400;

function hasReachedPractisedStep({ marks: { practice }, position }: Game): boolean {
  return practice !== undefined && stepsDone(position, practice.firstColour) >= Number(practice.step);
}

/** Hints, the guided solve, explained demonstrations and practice. */
export function createTutor(app: App): Feature {
  const { commands, playback, settings } = app;
  const runJob = app.jobs.of<typeof import("./jobs")>("tutor");
  /** The lesson last given; hints keep to it for as long as the player does. */
  const lastTutorial = signal<Tutorial | undefined>(undefined);

  const chosenFirstColour = (): Face | undefined =>
    FACES.find((face) => app.shown.scheme.value.palette[face] === settings.firstColour.value);

  function firstColourFor({ position, marks }: Game): Face | undefined {
    const taught = lastTutorial.peek()?.lesson.firstColour;
    return (
      marks.practice?.firstColour ??
      chosenFirstColour() ??
      (taught && progressOf(position, taught).firstColour)
    );
  }

  function progress(): Progress | undefined {
    const { size, position, marks } = app.desk.value.game.value;
    const practised = marks.practice?.firstColour;
    if (!canTeach(size)) return undefined;
    if (practised) return { firstColour: practised, done: stepsDone(position, practised) };
    return progressOf(position, lastTutorial.value?.lesson.firstColour ?? chosenFirstColour());
  }
  const Steps = (): JSX.Element => h(StepsPanel, { progress: progress() });

  function coachingAt(desk: Desk): Coaching | undefined {
    const activity = desk.activity.peek();
    return activity instanceof Coaching ? activity : undefined;
  }

  /** The last lesson, if the player is still on its route; otherwise a new one from here. */
  async function findFooting(desk: Desk): Promise<Following | undefined> {
    const game = desk.game.peek();
    const known = lastTutorial.peek();
    const firstColour = firstColourFor(game);
    if (
      known &&
      known.lesson.firstColour === firstColour &&
      known.route.states[0].length === game.position.length
    ) {
      const index = coachingAt(desk)?.following.peek().index ?? 0;
      const following = followIn(game, { tutorial: known, index, cursor: game.cursor });
      if (following.next) return following;
    }
    const lesson = await runJob("lesson", { state: game.position, firstColour, shortened: false });
    return (
      lesson && {
        tutorial: tutorialOf(game.position, lesson),
        index: 0,
        cursor: game.cursor,
        next: lesson.moves.at(0),
      }
    );
  }

  function coach(desk: Desk, coaching: Coaching): void {
    lastTutorial.value = coaching.following.peek().tutorial;
    desk.start(coaching);
    app.camera.faceHome();
  }

  async function hint({ desk }: Call): Promise<void> {
    const { size, position } = desk.game.peek();
    if (!canTeach(size)) return app.notices.inform(tutorText.noSolver(size));
    const before = coachingAt(desk)?.kind === "hint" ? coachingAt(desk) : undefined;
    const following = await findFooting(desk);
    if (!following) return;
    desk.amend(withMarks(desk.game.peek(), { assisted: true }));
    const most = before?.following.peek().tutorial === following.tutorial ? 3 : 2;
    const coaching = new Coaching(
      app,
      desk,
      "hint",
      following,
      Math.min(most, (before?.level.peek() ?? 0) + 1) as HintLevel,
    );
    coach(desk, coaching);
    const moves = await runJob("nearby", position);
    if (moves) coaching.nearby.value = { position, length: moves.length };
  }

  /** `goesOn`: the help began earlier, and that is still the place to return to. */
  async function guide(desk: Desk, goesOn = coachingAt(desk)?.kind === "guided"): Promise<void> {
    const following = await findFooting(desk);
    if (!following) return;
    const game = desk.game.peek();
    desk.amend(
      withMarks(game, {
        assisted: true,
        help: goesOn ? game.marks.help : { method: "seven", from: game.cursor },
      }),
    );
    coach(desk, new Coaching(app, desk, "guided", following, 3));
    settings.change({ guided: true });
  }

  function lessonToWatch(desk: Desk, from: number, tutorial: Tutorial, shortened: boolean): Activity {
    const { moves } = tutorial.route;
    const pauseBefore = (index: number): number | undefined =>
      index > 0 && stretchAt(tutorial, index)?.from === index ? PAUSE_BETWEEN_PARTS_MS : undefined;
    const point = (): LessonPoint => {
      const index = playback.indexOnScreen({ moves, index: desk.game.value.cursor - from });
      return { kind: "demo", tutorial, index, stretch: stretchAt(tutorial, index), dose: 3 };
    };
    if (!shortened) lastTutorial.value = tutorial;
    return {
      ...demonstration(desk, { from, moves }, { pauseBefore }),
      emphasis: (drawn) => emphasisAt(point(), drawn, settings.dim.value),
      Panel: () =>
        h(LessonPanel, { command: shortened ? "solve.sevenShort" : "solve.seven", point: point() }),
    };
  }

  async function demonstrate(desk: Desk, shortened: boolean, paused = false): Promise<void> {
    playback.pause();
    const game = desk.game.peek();
    const firstColour = firstColourFor(game);
    const lesson = await runJob("lesson", { state: game.position, firstColour, shortened });
    if (!lesson) return;
    desk.amend(
      withSolution(game, lesson.moves, { method: shortened ? "seven-short" : "seven", firstColour }),
    );
    playback.show(lessonToWatch(desk, game.cursor, tutorialOf(game.position, lesson), shortened), { paused });
  }

  const practise =
    (step: StepNumber) =>
    async ({ desk, size: shownSize }: Call): Promise<void> => {
      const size = shownSize === 2 && stepNumbersOf(2).includes(step) ? 2 : 3;
      const firstColour = chosenFirstColour() ?? "U";
      const start = await runJob("practice", { step, firstColour, size });
      if (!start) return;
      desk.begin(newGame(start, [], { practice: { step, firstColour } }));
      showSteps(desk);
      app.camera.faceHome();
    };

  function showSteps(desk: Desk): void {
    app.sheet.value = undefined;
    desk.panel.value = Steps;
  }

  commands.define<CommandOf<"tutor">>({
    "solve.hint": hint,
    "solve.guided": ({ desk }) => guide(desk),
    "solve.seven": ({ desk, argument }) => demonstrate(desk, false, argument?.paused),
    "solve.sevenShort": ({ desk }) => demonstrate(desk, true),
    "practice.1": practise(1),
    "practice.2": practise(2),
    "practice.3": practise(3),
    "practice.4": practise(4),
    "practice.5": practise(5),
    "practice.6": practise(6),
    "practice.7": practise(7),
    "help.tutor": ({ desk }) => showSteps(desk),
  });

  for (const desk of Object.values(app.desks)) {
    desk.watch({
      afterMoves({ after, by }) {
        if (by === "history" || !after.marks.practice || !hasReachedPractisedStep(after)) return;
        app.celebrate(tutorText.practiceDone(Number(after.marks.practice.step), after.moveCount));
        desk.amend(withMarks(after, { practice: undefined }));
      },
      beforeLeaving() {
        lastTutorial.value = undefined;
      },
    });
  }

  return {
    // The solver gives the same lesson again.
    async resumeHelp(desk) {
      const game = desk.game.peek();
      const { help } = game.marks;
      const moves = solutionAhead(game);
      if (!help?.method.startsWith("seven") || !canTeach(game.size)) return;
      if (settings.guided.peek()) return guide(desk, true);
      if (!moves || game.cursor < help.from) return;
      const state = seek(game, help.from).position;
      const shortened = help.method === "seven-short";
      const lesson = await runJob("lesson", { state, firstColour: help.firstColour, shortened });
      const isSame =
        lesson?.moves.length === moves.length &&
        lesson.moves.every((move, index) => sameMove(move, moves[index]));
      desk.start(
        isSame
          ? lessonToWatch(desk, help.from, tutorialOf(state, lesson), shortened)
          : demonstration(desk, { from: help.from, moves }),
      );
    },
  };
}
