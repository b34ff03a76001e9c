// A reviewed solve in words, for the panel, the clipboard and the command line.
import type { Palette } from "../../core/cube/colour";
import { type Face, OPPOSITE } from "../../core/cube/face";
import { isRotation } from "../../core/cube/move";
import type { Comment } from "../../core/cube/reading/reconstruction";
import type { Size } from "../../core/cube/state";
import { join, type Text, text, verbatim } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import type { Reconstruction } from "../../core/review/reconstruction";
import { pairsWith, type Review, type Split } from "../../core/review/review";
import { settingOf } from "../../core/teaching/explain";
import type { StepId } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { formatMs } from "../../core/timer/result";
import { turnsPerSecond } from "../../core/timer/solve";
import { methodNames, pairName, reviewStepNames, reviewText, xCrossName } from "./review";
import { timerText } from "./timer";

export function stepName(step: StepId, size: Size, palette: Palette, firstColour: Face = "U"): Text {
  const colours = { firstColour, lastColour: OPPOSITE[firstColour] };
  return (
    reviewStepNames[step] ??
    worded(methodFor({ id: "seven", size }).words.steps[step].title, settingOf(size, palette, colours))
  );
}

export function splitName(review: Review, index: number, size: Size, palette: Palette): Text {
  const { step } = review.splits[index];
  if (step === "pair") return pairName(index - review.splits.findIndex((split) => split.step === "cross"));
  const pairs = step === "cross" ? pairsWith(review, index) : 0;
  return pairs > 0 ? xCrossName(pairs) : stepName(step, size, palette, review.firstColour);
}

/** A second look or a wrong algorithm. */
export function slipName({ extraLooks }: Split): Text | undefined {
  if (extraLooks.some(({ isWrong }) => isWrong)) return reviewText.wrongAlgorithm;
  return extraLooks.length > 0 ? reviewText.looks(extraLooks.length + 1) : undefined;
}

const listed = (parts: readonly (Text | false | undefined)[]): Text =>
  join(
    parts.filter((part) => !!part),
    text(", ", "，", "，"),
  );

/** `result` is the time as it was recorded, with its penalty. */
export function summaryOf({ times }: Reconstruction, review: Review, result?: string): Text {
  const ms = times?.at(-1);
  const { turns } = review;
  const time = result ?? (ms === undefined ? undefined : formatMs(ms));
  return listed([
    time !== undefined && verbatim(time),
    methodNames[review.method],
    ms ? timerText.pace(turns, turnsPerSecond(turns, ms)) : reviewText.turns(turns),
    !review.isSolved && reviewText.unfinished,
  ]);
}

/** The time of each step in hundredths. Cut where they end and not one by one, so that they add up. */
export function cutToHundredths(durations: readonly number[]): number[] {
  let end = 0;
  return durations.map((ms) => {
    const start = Math.floor(end / 10);
    end += ms;
    return 10 * (Math.floor(end / 10) - start);
  });
}

/** What is said of each step that has moves, as a reconstruction's comments. */
export function commentsOn(
  { size, moves, times }: Reconstruction,
  review: Review,
  palette: Palette,
  say: (words: Text) => string,
): Comment[] {
  const durations = cutToHundredths(review.splits.map(({ ms }) => ms));
  const inspection = moves.findIndex((move) => !isRotation(size, move));
  const steps = review.splits.flatMap((split, index) => {
    const name = splitName(review, index, size, palette);
    const words = listed([
      // A last-layer case's name says its step too.
      !split.case?.startsWith(name.en) && name,
      split.case !== undefined && verbatim(split.case),
      slipName(split),
      reviewText.turns(split.turns),
      times && verbatim(formatMs(durations[index])),
    ]);
    return split.to > split.from ? { at: split.to, text: say(words) } : [];
  });
  return [...(inspection > 0 ? [{ at: inspection, text: say(reviewText.inspection) }] : []), ...steps];
}
