import { type Case, sizeOfCase } from "../../../core/cases/case";
import { misfitOf, withAlgorithm } from "../../../core/cases/own";
import { caseCalled } from "../../../core/cases/sets";
import { readMoves } from "../../../core/cube/reading/moves";
import type { Text } from "../../../core/language/text";
import { notationOf } from "../../../core/teaching/card";
import { describeMoveError } from "../../../shared/i18n/reading";
import { describeMisfit } from "../../../shared/i18n/trainer";
import type { Progress } from "../progress";

/** Makes typed moves the case's algorithm, or says why not. */
export function takeAlgorithm(progress: Progress, { name }: Case, typed: string): Text | undefined {
  const usual = caseCalled(name);
  const reading = readMoves(typed, sizeOfCase(usual));
  if (!reading.ok) return describeMoveError(reading.error, typed);
  const own = withAlgorithm(usual, reading.moves);
  if (!own) return describeMisfit(misfitOf(usual, reading.moves), usual.stage === "f2l");
  const printed = notationOf(own.algorithm);
  progress.setAlgorithm(name, printed === notationOf(usual.algorithm) ? undefined : printed);
  return undefined;
}
