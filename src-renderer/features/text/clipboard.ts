import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { formatMoves } from "../../core/cube/notation";
import { movesOf } from "../../core/game/history";
import { playText } from "../../shared/i18n/play";
import { takeText } from "./take-text";

export async function paste(app: App): Promise<void> {
  const refusal = await takeText(app, await app.main.request("readClipboard", undefined));
  if (refusal) app.notices.refuse(refusal.message);
}

export async function copy({ main, notices }: App, text: string): Promise<void> {
  await main.request("writeClipboard", text);
  notices.inform(playText.copied);
}

export function scrambleText({ game }: Desk): string {
  const { size, history, scrambleLength } = game.peek();
  return formatMoves(size, movesOf(history, 0, scrambleLength));
}

/** The solution on show, or else the player's own moves. */
export function solutionText({ game, timeline }: Desk): string {
  const { size, history, scrambleLength, cursor } = game.peek();
  return formatMoves(size, timeline.peek()?.moves ?? movesOf(history, scrambleLength, cursor));
}
