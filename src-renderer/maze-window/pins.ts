import { computed } from "@preact/signals";
import type { Ends } from "../core/maze/ends";
import { clamp } from "../core/maze/plane";
import type { Point } from "../core/picture";
import { plan } from "./play";
import { pictureSize } from "./stage/view";
import { answer, ends, finding, isStudying, question, revise } from "./study";

export type End = keyof Ends;
export const END_NAMES: readonly End[] = ["entrance", "exit"];

export const missingEnd = computed(() =>
  answer.value?.outcome && !plan.value ? END_NAMES.find((end) => !ends.value[end]) : undefined,
);

export const isGuess = computed(
  () => !question.value?.chosen && Boolean(finding.value?.verdict.kind.startsWith("guessed")),
);

const isInDoubt = computed(
  () => isGuess.value || (!plan.value && !isStudying.value && !finding.value?.routes),
);

/** A click places an end only when one is in doubt; otherwise a stray click would spoil a solved maze. */
export const takesClicks = computed(() => missingEnd.value !== undefined || isInDoubt.value);

function onPicture({ x, y }: Point): Point {
  const { width, height } = pictureSize.value;
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function moveEnd(end: End, point: Point): void {
  revise({ chosen: { ...ends.value, [end]: onPicture(point) } });
}

export function clickAt(point: Point): void {
  if (missingEnd.value) moveEnd(missingEnd.value, point);
  else if (isInDoubt.value) revise({ chosen: { entrance: onPicture(point) } });
}

export function swapEnds(): void {
  revise({ chosen: { entrance: ends.value.exit, exit: ends.value.entrance } });
}
