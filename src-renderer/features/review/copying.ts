import type { App } from "../../app/app";
import { formatMove, formatMoves } from "../../core/cube/notation";
import type { Size } from "../../core/cube/state";
import { twizzleLink, writeSolve } from "../../core/cube/writing";
import { finishNamed } from "../../core/review/recognition/recognise";
import { MOST_REVIEWED_MOVES, type Reconstruction, reconstructionOf } from "../../core/review/reconstruction";
import type { Review } from "../../core/review/review";
import { cubeEventId } from "../../core/timer/events";
import { formatInFull } from "../../core/timer/result";
import type { Solve } from "../../core/timer/solve";
import { playText } from "../../shared/i18n/play";
import { reviewText } from "../../shared/i18n/review";
import { commentsOn, summaryOf } from "../../shared/i18n/solve-words";
import { makeHistory } from "./history";
import { reviewJobs } from "./run-job";

export type CopyAs = "text" | "link";

export async function copy({ main, notices }: App, text: string): Promise<void> {
  await main.request("writeClipboard", text);
  notices.inform(playText.copied);
}

/** With its steps and its time, so that it reads back as the same solve. Without a review, it is the scramble and the time. */
export function written(
  { shown, t }: App,
  as: CopyAs,
  solve: Reconstruction,
  review?: Review,
  recorded?: Solve,
): string {
  const { size, scramble, moves } = solve;
  const result = recorded && formatInFull(recorded);
  const comments = [
    ...(review ? commentsOn(solve, review, shown.chosenScheme.peek().palette, t) : []),
    { at: moves.length, text: review ? t(summaryOf(solve, review, result)) : (result ?? "") },
  ];
  if (as === "link") return twizzleLink(size, scramble, moves, comments);
  const names = moves.map((move) => formatMove(size, move));
  return `${t(reviewText.scramble)}: ${formatMoves(size, scramble)}\n${writeSolve(names, comments)}`;
}

export async function copyRecorded(app: App, as: CopyAs, id: string | undefined, size: Size): Promise<void> {
  const { main, notices, t } = app;
  const history = app.features.get(makeHistory);
  const recorded =
    id === undefined
      ? (await history.latest(cubeEventId(size), 1)).at(0)
      : (await main.request("readSolve", id))?.solve;
  if (!recorded) return notices.refuse(reviewText.noSolveToCopy);
  const solve = reconstructionOf(recorded);
  if (!solve && as === "link") return notices.refuse(reviewText.noLink);
  if (!solve) {
    const scramble = recorded.scramble && `${t(reviewText.scramble)}: ${recorded.scramble}\n`;
    return copy(app, `${scramble}// ${formatInFull(recorded)}`);
  }
  const isReviewed = solve.moves.length > 0 && solve.moves.length <= MOST_REVIEWED_MOVES;
  const hints = isReviewed && {
    chosen: finishNamed(recorded.method),
    usual: await history.usualMethod(recorded.puzzle),
  };
  const review = hints ? await reviewJobs(app)("review", { solve, hints }) : undefined;
  await copy(app, written(app, as, solve, review, recorded));
}
