import { formatMoves } from "../core/cube/notation";
import { movesOf } from "../core/game/history";
import { playText } from "../shared/i18n/play";
import { main } from "./main-process";
import { inform, refuse } from "./notices";
import { game, mode, shownState, size } from "./state";

import { takeText } from "./take-text";

export async function paste(): Promise<void> {
  const refusal = takeText(await main.request("readClipboard", undefined));
  if (refusal) refuse(refusal.message);
}

async function copy(text: string): Promise<void> {
  await main.request("writeClipboard", text);
  inform(playText.copied);
}

export function copyState(): Promise<void> {
  return copy(shownState.peek());
}

export function copyScramble(): Promise<void> {
  const { history, scrambleLength } = game.peek();
  return copy(formatMoves(size.peek(), movesOf(history, 0, scrambleLength)));
}

/** The solution on show, or else the player's own moves. */
export function copySolution(): Promise<void> {
  const [{ history, scrambleLength, cursor }, now] = [game.peek(), mode.peek()];
  return copy(
    formatMoves(size.peek(), now.kind === "demo" ? now.plan.moves : movesOf(history, scrambleLength, cursor)),
  );
}
