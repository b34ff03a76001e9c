// Help that leaves the turning to the player: hints, the guided solve and practice.
import { newGame, withMarks } from "../../core/game/game";
import { type StepNumber, stepNumbersOf } from "../../core/solver/seven-step/solution";
import { tutorText } from "../../shared/i18n/tutor";
import { faceHome } from "../camera";
import { enterMode } from "../change-mode";
import type { Dose, Mode } from "../mode";
import { inform } from "../notices";
import { amend, begin } from "../session";
import { changeSettings, settings } from "../settings";
import { ask } from "../solver/client";
import { game, lastTutorial, mode, modeKind, panel, solved } from "../state";
import { chosenFirstColour, firstColourForLesson } from "./first-colour";
import { type Following, followIn, tutorialOf } from "./plan";

/** The last lesson, if the player is still on its route; otherwise a new one from here. */
async function findFooting(): Promise<Following | undefined> {
  const [now, shown, known] = [game.peek(), mode.peek(), lastTutorial.peek()];
  const firstColour = firstColourForLesson();
  if (known && known.lesson.firstColour === firstColour) {
    const index = "following" in shown ? shown.following.index : 0;
    const following = followIn(now, { tutorial: known, index, cursor: now.cursor });
    if (following.next) return following;
  }
  const lesson = await ask("lesson", { state: now.position, firstColour, shortened: false });
  return (
    lesson && {
      tutorial: tutorialOf(now.position, lesson),
      index: 0,
      cursor: now.cursor,
      next: lesson.moves.at(0),
    }
  );
}

function coach(next: Mode & { readonly following: Following }): void {
  lastTutorial.value = next.following.tutorial;
  enterMode(next);
  panel.value = "tutor";
  faceHome();
}

export async function hint(): Promise<void> {
  const { size, position } = game.peek();
  if (size > 3) return inform(tutorText.noSolver(size));
  const before = mode.peek();
  const following = await findFooting();
  if (!following) return;
  amend(withMarks(game.peek(), { assisted: true }));
  const isAskedAgain = before.kind === "hint";
  const isSamePlan = isAskedAgain && before.following.tutorial === following.tutorial;
  const dose = (isAskedAgain ? Math.min(isSamePlan ? 3 : 2, before.dose + 1) : 1) as Dose;
  const known = isAskedAgain && before.nearby?.position === position ? before.nearby : undefined;
  coach({ kind: "hint", following, dose, nearby: known });
  const moves = known ? undefined : await ask("nearby", position);
  if (moves) enterMode({ kind: "hint", following, dose, nearby: { position, moves } });
}

/** `goesOn`: the help began earlier, and that is still the place to return to. */
export async function guide({ goesOn = mode.peek().kind === "guided" } = {}): Promise<void> {
  const following = await findFooting();
  if (!following) return;
  const now = game.peek();
  const help = goesOn ? now.marks.help : { method: "seven" as const, from: now.cursor };
  amend(withMarks(now, { assisted: true, help }));
  coach({ kind: "guided", following });
}

/** Takes up a guided solve that the player quit in, and from then on notes whether one is under way. */
export async function resumeGuiding(): Promise<void> {
  if (settings.guided.peek() && game.peek().size <= 3 && !solved.peek()) await guide({ goesOn: true });
  modeKind.subscribe((kind) => {
    const guided = kind === "guided";
    if (guided !== settings.guided.peek()) changeSettings({ guided });
  });
}

export async function practise(step: StepNumber): Promise<void> {
  const size = game.peek().size === 2 && stepNumbersOf(2).includes(step) ? 2 : 3;
  const firstColour = chosenFirstColour() ?? "U";
  const start = await ask("practice", { step, firstColour, size });
  if (!start) return;
  begin(newGame(start, [], { practice: { step, firstColour } }));
  panel.value = "tutor";
  faceHome();
}
