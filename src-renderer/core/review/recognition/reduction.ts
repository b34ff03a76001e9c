import { FACES } from "../../cube/face";
import { type State, sizeOf } from "../../cube/state";

export const REDUCTION_STEPS: readonly string[] = ["centres", "edges"];

/** 1 once a big cube's centres are built, and 2 once its edges are paired too. */
export function reductionProgress(state: State): number {
  const size = sizeOf(state);
  const inner = Array.from({ length: size - 2 }, (_, index) => index + 1);
  const isEveryFace = (holds: (at: (row: number, column: number) => string) => boolean): boolean =>
    FACES.every((_, face) => holds((row, column) => state[(face * size + row) * size + column]));
  if (!isEveryFace((at) => inner.every((row) => inner.every((column) => at(row, column) === at(1, 1)))))
    return 0;
  const isPaired = isEveryFace((at) =>
    [0, size - 1].every((rim) =>
      inner.every((along) => at(rim, along) === at(rim, 1) && at(along, rim) === at(1, rim)),
    ),
  );
  return isPaired ? 2 : 1;
}
