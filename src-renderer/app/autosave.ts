import { effect } from "@preact/signals";
import type { History } from "../core/game/history";
import { causeOf, fileText } from "../shared/i18n/files";
import { progressSince, toSaved } from "../shared/saved-game";
import { clock, elapsedNow } from "./game-clock";
import { main } from "./main-process";
import { complain } from "./notices";
import { game } from "./state";

/** Past this many new moves, the game is stored whole again. */
const LONGEST_PROGRESS = 500;
const CLOCK_SAVE_MS = 5000;

/** The history that the main process holds whole. */
let stored: History | undefined;

/** Notes that the game has just come from the main process, or is new to it. */
export function markStored(isStored: boolean): void {
  stored = isStored ? game.peek().history : undefined;
}

function refused(error: unknown): void {
  markStored(false);
  complain(fileText.cannotAutosave(causeOf(error)));
}

/** `replaces`: this is another game, and the last one goes to the recent games. */
export function saveWhole(replaces: boolean): void {
  markStored(true);
  main.request("storeGame", { game: toSaved(game.peek(), elapsedNow()), replaces }).catch(refused);
}

export function saveProgress(): void {
  const now = game.peek();
  const progress = stored && progressSince(stored, now, elapsedNow());
  if (!progress || now.history.length - progress.keep > LONGEST_PROGRESS) saveWhole(false);
  else main.request("storeProgress", { size: now.size, progress }).catch(refused);
}

/** Time spent thinking is saved too. */
export function keepClockSaved(): void {
  effect(() => {
    if (clock.value.runningSince === undefined) return undefined;
    const timer = setInterval(saveProgress, CLOCK_SAVE_MS);
    return () => clearInterval(timer);
  });
  addEventListener("beforeunload", () => clock.peek().runningSince !== undefined && saveProgress());
}
