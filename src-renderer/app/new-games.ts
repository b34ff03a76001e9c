import { batch } from "@preact/signals";
import type { Palette } from "../core/cube/colour";
import { normalise } from "../core/cube/diagnosis/normalise";
import { schemeOf } from "../core/cube/diagnosis/scheme";
import { FACES } from "../core/cube/face";
import { regrips } from "../core/cube/hold";
import type { Move } from "../core/cube/move";
import { type Size, type State, solvedState } from "../core/cube/state";
import { beginAttempt } from "../core/game/attempt";
import { type Method, newGame } from "../core/game/game";
import { attempt } from "./attempt";
import { draft } from "./editor";
import { demonstrate } from "./help/demonstration";
import { begin } from "./session";
import { settings } from "./settings";
import { ask } from "./solver/client";
import { chosenScheme, filledDraft, panel, size } from "./state";

export function reset(): void {
  begin(newGame(solvedState(size.peek())));
}

export function beginScrambled(cubeSize: Size, scramble: readonly Move[]): void {
  begin(newGame(solvedState(cubeSize), scramble), { animated: true });
}

export async function scramble(): Promise<void> {
  const moves = await ask("scramble", size.peek());
  if (moves) beginScrambled(size.peek(), moves);
}

/** The scramble is not animated: inspection begins when the cube appears. */
export function beginTimed(cubeSize: Size, moves: readonly Move[]): void {
  batch(() => {
    begin(newGame(solvedState(cubeSize), moves));
    attempt.value = beginAttempt(cubeSize, moves, settings.inspection.peek() ? performance.now() : undefined);
    if (panel.peek()) panel.value = "records";
  });
}

export async function startTimed(): Promise<void> {
  const moves = await ask("scramble", size.peek());
  if (moves) beginTimed(size.peek(), moves);
}

/** Starts from a solvable state. Its letters stay as they are wherever the solvers can take them so. */
export function beginFromState(state: State, palette?: Palette): void {
  const letters = schemeOf(state);
  const isUsual = regrips(3).some(({ hold }) => FACES.every((face, index) => hold[face] === letters[index]));
  const usual = isUsual ? { state, palette } : normalise(state, palette ?? chosenScheme.peek().palette);
  begin(newGame(usual.state, [], { palette: usual.palette }));
}

/** Leaves the editor with its cube, held as it was when its front was entered. */
export async function beginFromDraft(method?: Method): Promise<void> {
  beginFromState(filledDraft.peek() ?? draft.peek().stickers, draft.peek().palette);
  if (method) await demonstrate(method, { paused: true });
}
