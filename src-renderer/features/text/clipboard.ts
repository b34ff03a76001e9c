import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { formatMoves } from "../../core/cube/notation";
import { solvedState } from "../../core/cube/state";
import { twizzleLink } from "../../core/cube/writing";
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

/** The game as a link, with all its moves. A cube that was entered gets moves that set it up. */
export async function copyLink(app: App, desk: Desk): Promise<void> {
  const { size, start, history, cursor, scrambleLength, marks } = desk.game.peek();
  const runJob = app.jobs.of<typeof import("./jobs")>("text");
  const toStart = start === solvedState(size) ? [] : await runJob("setupOf", start);
  if (!toStart) return;
  const end = desk.timeline.peek() ? history.length : cursor;
  const comments = (marks.comments ?? [])
    .filter(({ at }) => at <= end)
    .map((comment) => ({ ...comment, at: comment.at - scrambleLength }));
  const setup = [...toStart, ...movesOf(history, 0, scrambleLength)];
  await copy(app, twizzleLink(size, setup, movesOf(history, scrambleLength, end), comments));
}
