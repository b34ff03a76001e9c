// Every change of the game passes through here, and from here to the views and the disk.
import { batch } from "@preact/signals";
import { isRotation, type Move } from "../core/cube/move";
import { type Size, solvedState } from "../core/cube/state";
import { type Game, movesTo, newGame, play, seek, withMarks } from "../core/game/game";
import { movesOf } from "../core/game/history";
import { describeMove } from "../shared/explain";
import { fromSaved, type SavedGame } from "../shared/saved-game";
import { abandonAttempt, attempt, noteTurns } from "./attempt";
import { markStored, saveProgress, saveWhole } from "./autosave";
import { faceHome } from "./camera";
import { enterMode } from "./change-mode";
import { celebrateFeats, hasReachedPractisedStep } from "./feats";
import { elapsedNow, setClock, setUnderWay } from "./game-clock";
import { main } from "./main-process";
import { modeAfter, PLAY } from "./mode";
import { animate } from "./motion";
import { announcement, dismissPassing, dismissRefusal } from "./notices";
import { changeSettings, settings } from "./settings";
import { game, lastTutorial, mode, playing, solved } from "./state";

function leaveGame(): void {
  abandonAttempt();
  setUnderWay(false);
  if (elapsedNow() > 0) saveProgress();
}

function show(next: Game, elapsedMs: number): void {
  batch(() => {
    enterMode(PLAY);
    game.value = next;
    lastTutorial.value = undefined;
    dismissPassing();
    setClock(elapsedMs);
    if (settings.size.peek() !== next.size) changeSettings({ size: next.size });
  });
}

/** Starts another game; the one left behind goes to the recent games. */
export function begin(next: Game, { animated = false } = {}): void {
  leaveGame();
  if (animated) animate([], () => show({ ...next, position: next.start }, 0));
  animate(animated ? movesOf(next.history) : [], () => show(next, 0));
  saveWhole(true);
}

/** Goes on with a game that the main process holds. */
export function resume(saved: SavedGame | undefined, size: Size): void {
  show(saved ? fromSaved(saved) : newGame(solvedState(size)), saved?.elapsedMs ?? 0);
  markStored(saved !== undefined);
}

export async function switchSize(size: Size): Promise<void> {
  if (size === game.peek().size) return playing.peek() ? undefined : enterMode(PLAY);
  leaveGame();
  resume(await main.request("loadGame", size), size);
}

export async function takeOfferedGame(): Promise<void> {
  leaveGame();
  const saved = await main.request("takeOfferedGame", undefined);
  if (saved) resume(saved, saved.size);
}

/** Changes the game in a way that turns nothing. */
export function amend(next: Game): void {
  game.value = next;
  saveProgress();
}

function advance(next: Game, moves: readonly Move[], at: number, byHand: boolean): void {
  animate(moves, () => {
    game.value = next;
    mode.value = modeAfter(mode.peek(), next, byHand);
    if (solved.peek()) setUnderWay(false, at);
    dismissRefusal();
    noteTurns(moves, at);
    if (moves.length === 1) announcement.value = { message: describeMove(next.size, moves[0]) };
  });
  // The player may look around during help, which goes on in the view that it speaks of.
  if (mode.peek().kind !== "play") faceHome();
  saveProgress();
}

/** The player's own moves; `at` is the time of the input. Typed ones are no part of a fair timed solve. */
export function turn(moves: readonly Move[], at: number, { typed = false } = {}): void {
  const before = game.peek();
  const isTimed = attempt.peek() !== undefined;
  if (!typed && moves.some((move) => !isRotation(before.size, move))) setUnderWay(true, at);
  const next = play(typed && isTimed ? withMarks(before, { assisted: true }) : before, moves);
  advance(next, moves, at, true);
  if (!isTimed) celebrateFeats(before, next);
  if (hasReachedPractisedStep(next)) amend(withMarks(next, { practice: undefined }));
}

/** Undo, redo and every jump through the history. */
export function seekTo(cursor: number): void {
  const before = game.peek();
  const next = seek(attempt.peek() ? withMarks(before, { assisted: true }) : before, cursor);
  if (next.cursor !== before.cursor) advance(next, movesTo(before, next.cursor), performance.now(), false);
}
