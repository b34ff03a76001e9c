import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { h } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Call } from "../../app/commands/handler";
import type { Feature } from "../../app/feature-loader";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import { keepDocument } from "../../app/kept-document";
import { canProve } from "../../core/abilities";
import { sameMove } from "../../core/cube/move";
import { type Game, seek, solutionAhead, withMarks, withSolution } from "../../core/game/game";
import { METHODS } from "../../core/methods";
import type { Assignment } from "../../core/teaching/following";
import type { TeachingMethod } from "../../core/teaching/method";
import { type Plan, partsOf, planOf } from "../../core/teaching/plan";
import type { CommandId, CommandOf } from "../../shared/commands";
import TUTOR_CHOICES from "../../shared/documents/tutor";
import { assignmentOf, chosenMethod, methodIn } from "./assignment";
import { Coach } from "./coach";
import { CoachPanel, coaching } from "./coaching";
import type { Nearby } from "./hint-caption";
import { HintCaption } from "./hint-caption";
import { offerToKeepWork } from "./keep-work";
import { keptAlgorithms } from "./kept-algorithms";
import { StepsPanel } from "./steps-panel";
import { watching } from "./watching";

export {
  chooseMethod,
  chosenMethod,
  keptProgressOf,
  lessonColour,
  progressOf,
  settingFor,
} from "./assignment";
export { CoachCaption, TurnCaption, TurnItButton } from "./captions";
export { CaseCard, Segments } from "./case-card";
export { Coach, type HintLevel } from "./coach";
export { CoachCard, CoachSteps, coaching } from "./coaching";
export { CardPictures, DiagramPicture } from "./diagram";
export { offerToKeepWork } from "./keep-work";
export { type KeptAlgorithms, keptAlgorithms } from "./kept-algorithms";
export { StepStrip, stepName } from "./steps";

/** Hints, the guided solve and explained demonstrations, by any method. */
export function createTutor(app: App): Feature {
  const { commands, playback, settings } = app;
  const runJob = app.jobs.of<typeof import("./jobs")>("tutor");
  const choices = keepDocument(app, TUTOR_CHOICES, { waits: false });

  function showSteps(desk: Desk): void {
    app.sheet.value = undefined;
    desk.panel.value = StepsPanel;
  }

  /** Call it once the help is on, with the game as it was before. Only a cube that came from outside has work to keep. */
  function guardWork(desk: Desk, game: Game, plan: Plan | undefined, command: CommandId): void {
    if (!plan || game.moveCount > 0 || game.marks.practice || desk.place !== "play") return;
    const activity = desk.activity.peek();
    offerToKeepWork(app, {
      method: plan.method.id,
      start: game.position,
      palette: app.shown.scheme.peek().palette,
      parts: plan.spans.map(({ part }) => part),
      isOn: () => desk.activity.value === activity && app.desk.value === desk,
      beginAgain() {
        playback.pause();
        desk.stop();
        desk.seekTo(game.cursor);
        return commands.perform(command);
      },
    });
  }

  /** A sentence and an arrow, until the piece is done. Asking again shows the card. */
  async function hint({ desk }: Call): Promise<void> {
    const game = desk.game.peek();
    const { size, position, marks, moveCount } = game;
    const tellsStanding = !marks.assisted || moveCount === 0;
    const nearby = signal<Nearby | undefined>(undefined);
    const showsCard = signal(false);
    const showCard = (): void => {
      showsCard.value = true;
      app.sheet.value = undefined;
    };
    const coach = new Coach(app, desk, methodIn(app, desk.game.peek()), "none", {
      onPartDone: () => desk.stop(),
    });
    if (!(await coach.hint())) return;
    const Card = (): JSX.Element => h(CoachPanel, { coach });
    desk.start({
      ...coaching(coach),
      commands: { "solve.hint": showCard },
      Caption: () =>
        h(HintCaption, { coach, nearby: nearby.value, showsCard: showsCard.value, tellsStanding }),
      get Panel() {
        return showsCard.value ? Card : undefined;
      },
    });
    guardWork(desk, game, coach.following.peek()?.plan, "solve.hint");
    const moves = canProve(size) && !coach.isCarryingOn.peek() ? await runJob("nearby", position) : undefined;
    if (moves) nearby.value = { position, moves: moves.length };
  }

  /** `goesOn`: the help began earlier, and that is still the place to return to. */
  async function guide(desk: Desk, goesOn = false): Promise<void> {
    const method = methodIn(app, desk.game.peek());
    const coach: Coach = new Coach(app, desk, method, "moves", {
      onPartDone: () => coach.isFinished && desk.stop(),
    });
    if (!(await coach.begin())) return;
    const game = desk.game.peek();
    const help = goesOn ? game.marks.help : { method: method.choice.id, from: game.cursor };
    // Only Play's guided solve is taken up again after a restart.
    const note = (guided: boolean): unknown => desk.place === "play" && settings.change({ guided });
    desk.amend(withMarks(game, { assisted: true, help }));
    desk.start({
      ...coaching(coach),
      commands: { "solve.hint": () => coach.hint(), "solve.guided": () => coach.planAgain() },
      leave: () => note(false),
      Panel: () => h(CoachPanel, { coach }),
    });
    note(true);
    guardWork(desk, game, coach.following.peek()?.plan, "solve.guided");
  }

  async function planFor(
    method: TeachingMethod,
    { position }: Game,
    options: Assignment,
  ): Promise<Plan | undefined> {
    const solution = await runJob("solution", { method: method.choice, state: position, options });
    return solution && planOf(method, position, solution, partsOf(solution, options.scope));
  }

  async function demonstrate(desk: Desk, id: string | undefined, paused = false): Promise<void> {
    playback.pause();
    const game = desk.game.peek();
    const method = id ? chosenMethod(app, game.size, id) : methodIn(app, game);
    const options = assignmentOf(app, method, game);
    const plan = await planFor(method, game, options);
    if (!plan) return;
    desk.amend(
      withSolution(game, plan.route.moves, { method: method.choice.id, firstColour: options.firstColour }),
    );
    playback.show(watching(app, desk, { plan, from: game.cursor }, choices), { paused });
    guardWork(desk, game, plan, "solve.play");
  }

  /** The solvers give the same solution again. One that an earlier version laid out plays without its cards. */
  async function resumedDemonstration(desk: Desk, game: Game): Promise<Activity | undefined> {
    const { help } = game.marks;
    const moves = solutionAhead(game);
    if (!help || !moves || game.cursor < help.from) return undefined;
    const { from, firstColour } = help;
    const start = seek(game, from);
    const method = chosenMethod(app, game.size, help.method);
    const plan = await planFor(method, start, { ...assignmentOf(app, method, start), firstColour });
    const isSame =
      plan?.route.moves.length === moves.length &&
      plan.route.moves.every((move, index) => sameMove(move, moves[index]));
    return isSame ? watching(app, desk, { plan, from }, choices) : demonstration(desk, { from, moves });
  }

  commands.define<CommandOf<"tutor">>({
    "solve.hint": hint,
    "solve.guided": ({ desk }) => guide(desk),
    "solve.seven": ({ desk, argument }) => demonstrate(desk, "seven", argument?.paused),
    "solve.play"({ desk }) {
      const way = settings.solveBy.peek();
      return way === "short" ? commands.perform("solve.short") : demonstrate(desk, way);
    },
    "help.tutor": ({ desk }) => showSteps(desk),
  });

  return {
    ready: Promise.all([choices.ready, keptAlgorithms(app).ready]),
    async resumeHelp(desk) {
      const game = desk.game.peek();
      if (!METHODS.some(({ id }) => id === game.marks.help?.method)) return;
      if (desk.place === "play" && settings.guided.peek()) return guide(desk, true);
      desk.start(await resumedDemonstration(desk, game));
    },
  };
}
