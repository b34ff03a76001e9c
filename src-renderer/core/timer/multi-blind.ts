// A multi-blind result (WCA Regulation 9f12c) is a number below zero. As with a time, the lower is the better:
// most points first, then the least time, then the fewest cubes missed.
import { formatClock } from "../game/clock";

export interface Cubes {
  readonly solved: number;
  readonly attempted: number;
}

export const CUBE_COUNTS = { fewest: 2, most: 99 } as const;
const SECOND = CUBE_COUNTS.most + 1;
const POINT = 100_000 * SECOND;

export function pointsOf({ solved, attempted }: Cubes): number {
  return solved - (attempted - solved);
}

/** Nothing where the attempt has failed. */
export function multiResult(cubes: Cubes, ms: number): number | undefined {
  if (cubes.solved < CUBE_COUNTS.fewest || pointsOf(cubes) < 0) return undefined;
  const cost = Math.floor(ms / 1000) * SECOND + cubes.attempted - cubes.solved;
  return Math.min(cost, POINT - 1) - (pointsOf(cubes) + 1) * POINT;
}

export function isMultiResult(result: number): boolean {
  return result < 0;
}

/** 8/10 54:32 */
export function formatCubes({ solved, attempted }: Cubes, ms: number): string {
  return `${solved}/${attempted} ${formatClock(ms)}`;
}

export function formatMultiResult(result: number): string {
  const points = Math.ceil(-result / POINT) - 1;
  const cost = result + (points + 1) * POINT;
  const missed = cost % SECOND;
  const cubes = { solved: points + missed, attempted: points + 2 * missed };
  return formatCubes(cubes, Math.floor(cost / SECOND) * 1000);
}

/** Ten minutes a cube, and an hour at most (H1b). */
export function multiTimeLimitMs(attempted: number): number {
  return Math.min(attempted, 6) * 10 * 60_000;
}

/** An attempt's scramble has a numbered line for each cube. */
export function joinScrambles(scrambles: readonly string[]): string {
  return scrambles.map((scramble, index) => `${index + 1}) ${scramble}`).join("\n");
}

export function splitScrambles(scramble: string): string[] {
  return scramble.split("\n").map((line) => line.replace(/^\d+\) /, ""));
}
