// Solutions to watch.
import { batch, effect, signal } from "@preact/signals";
import type { Face } from "../../core/cube/face";
import { sameMove } from "../../core/cube/move";
import { isSolved, type State } from "../../core/cube/state";
import { type Method, retrace, seek, solutionAhead, withSolution } from "../../core/game/game";
import { tutorText } from "../../shared/i18n/tutor";
import { faceHome } from "../camera";
import { enterMode } from "../change-mode";
import { inform } from "../notices";
import { isPlaying } from "../playback";
import { amend, seekTo } from "../session";
import { ask, cancelJob } from "../solver/client";
import { game, lastTutorial, mode, panel } from "../state";
import { firstColourForLesson } from "./first-colour";
import { type Plan, tutorialOf } from "./plan";

/** Too brief to notice, and worth about a move. */
const FIRST_SEARCH_MS = 100;
const SHORTER_SEARCH_MS = 30_000;

/** How much of its time "Look for a shorter one" has used, from 0 to 1. */
export const shorterSearch = signal<number | undefined>(undefined);

type Solution = Omit<Plan, "method" | "from">;

async function solutionBy(
  method: Method,
  state: State,
  firstColour: Face | undefined,
): Promise<Solution | undefined> {
  if (method === "retrace") return { moves: retrace(game.peek()) };
  if (method === "short") return ask("short", { state, improveMs: FIRST_SEARCH_MS });
  const lesson = await ask("lesson", { state, firstColour, shortened: method === "seven-short" });
  return lesson && { moves: lesson.moves, tutorial: tutorialOf(state, lesson) };
}

function present(plan: Plan): void {
  enterMode({ kind: "demo", plan });
  lastTutorial.value = plan.method === "seven" ? plan.tutorial : lastTutorial.peek();
  faceHome();
}

function layOut(method: Method, solution: Solution, firstColour?: Face): void {
  batch(() => {
    amend(withSolution(game.peek(), solution.moves, { method, firstColour }));
    present({ ...solution, method, from: game.peek().cursor });
  });
}

/** With `paused`, it waits for the player, who has a real cube to turn. */
export async function demonstrate(method: Method, { paused = false } = {}): Promise<void> {
  isPlaying.value = false;
  const firstColour = method.startsWith("seven") ? firstColourForLesson() : undefined;
  const solution = await solutionBy(method, game.peek().position, firstColour);
  if (!solution) return;
  if (solution.moves.length === 0)
    return inform(method === "retrace" ? tutorText.nothingToRetrace : tutorText.alreadySolved);
  layOut(method, solution, firstColour);
  panel.value = "tutor";
  isPlaying.value = !paused;
}

/** Brings back, paused, a demonstration that the game was left in. The solvers give the same lesson again. */
export async function resumeDemonstration(): Promise<void> {
  const now = game.peek();
  const { help } = now.marks;
  const moves = solutionAhead(now);
  if (!help || !moves || now.cursor < help.from || isSolved(now.position) || mode.peek().kind !== "play")
    return;
  const lesson = help.method.startsWith("seven")
    ? await solutionBy(help.method, seek(now, help.from).position, help.firstColour)
    : undefined;
  const isSame =
    lesson?.moves.length === moves.length &&
    lesson.moves.every((move, index) => sameMove(move, moves[index]));
  present({ method: help.method, from: help.from, moves, tutorial: isSame ? lesson.tutorial : undefined });
}

export function returnToHelpStart(): void {
  isPlaying.value = false;
  seekTo(game.peek().marks.help?.from ?? game.peek().cursor);
}

/** Searches on behind the player's back. A better solution takes the place of the one on show. */
export async function lookForShorter(): Promise<void> {
  const started = mode.peek();
  if (started.kind !== "demo") return;
  isPlaying.value = false;
  let [best, revision] = [started.plan, game.peek()];
  const stopWatching = effect(() => {
    if (game.value !== revision || mode.value.kind !== "demo") cancelJob();
  });
  const state = seek(revision, best.from).position;
  const answer = ask("short", { state, improveMs: SHORTER_SEARCH_MS }, ({ best: found, elapsedMs }) => {
    shorterSearch.value = elapsedMs / SHORTER_SEARCH_MS;
    if (found.moves.length >= best.moves.length) return;
    batch(() => {
      seekTo(best.from);
      layOut("short", found);
      [best, revision] = [{ ...best, ...found }, game.peek()];
    });
  });
  shorterSearch.value = 0;
  const last = await answer;
  stopWatching();
  shorterSearch.value = undefined;
  if (last?.optimal) present({ ...best, optimal: true });
  if (last && best === started.plan && !last.optimal) inform(tutorText.noShorter);
}
