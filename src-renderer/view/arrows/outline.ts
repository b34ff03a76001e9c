import type { Point } from "../scene";

/** A road on the stage: the point so far along it, and so far to its side. */
export type Track = (distance: number, sideways: number) => Point;

/** An arrow's measures, in its track's units. */
export interface Build {
  readonly shaft: number;
  readonly headWidth: number;
  readonly headLength: number;
  /** A half turn has two. */
  readonly heads: number;
}

export interface Arrow {
  readonly outline: readonly Point[];
  /** Its middle line, from the tail to the tip. */
  readonly spine: readonly Point[];
}

const STEPS = 40;
/** The tail's share of the shaft's full width. */
const TAIL = 0.4;
/** In head lengths: how far the barbs sweep back, and how far apart two heads are. */
const SWEEP = 0.16;
const HEAD_PITCH = 0.8;

export function steps(from: number, to: number, count = STEPS): number[] {
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

/** How much of the arrow's length its heads take. */
function lengthOfHeads({ headLength, heads }: Build): number {
  return headLength * (1 + HEAD_PITCH * (heads - 1));
}

/** An arrow that bends with its track, and widens from the tail to the head. */
export function arrowAlong(track: Track, from: number, to: number, build: Build): Arrow {
  const { shaft, headWidth, headLength, heads } = build;
  const neck = to - lengthOfHeads(build);
  const side = steps(0, 1).map((share) => [
    from + (neck - from) * share,
    (shaft / 2) * (TAIL + (1 - TAIL) * Math.sin((share * Math.PI) / 2)),
  ]);
  for (let head = 0; head < heads; head++) {
    const base = neck + head * HEAD_PITCH * headLength;
    side.push([base, shaft / 2], [base - SWEEP * headLength, headWidth / 2]);
  }
  return {
    outline: [
      ...side.map(([distance, sideways]) => track(distance, sideways)),
      track(to, 0),
      ...side.toReversed().map(([distance, sideways]) => track(distance, -sideways)),
    ],
    spine: steps(from, to).map((distance) => track(distance, 0)),
  };
}
