import type { Recipe } from "./generate";

export const LEVEL_COUNT = 30;
export const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, index) => index + 1);

/** From 5 rooms a side to 60. Every third has loops, and so more than one way out. */
export function recipeOf(level: number): Recipe {
  return { size: 4 + level + Math.floor(level ** 2 / 34), seed: level, loops: level % 3 === 0 };
}

export function levelOf({ size, seed, loops }: Recipe): number | undefined {
  const same = recipeOf(seed);
  return LEVELS.includes(seed) && same.size === size && same.loops === loops ? seed : undefined;
}

/** A walk this much longer than par still earns two stars. */
const NEAR_PAR = 1.5;

/** Being shown the route leaves one star. */
export function starsFor(par: number, steps: number, sawRoute: boolean): number {
  if (sawRoute || steps > NEAR_PAR * par) return 1;
  return steps > par ? 2 : 3;
}

export interface LevelResult {
  readonly stars: number;
  /** The best time without being shown the route. */
  readonly ms?: number;
}

/** By the level's number. */
export type LevelResults = Readonly<Record<string, LevelResult>>;

/** Keeps each level's most stars and best time. */
export function mergedResults(here: LevelResults, other: LevelResults): LevelResults {
  const results = { ...here };
  for (const [level, result] of Object.entries(other)) {
    const both = [result, here[level] ?? result];
    const times = both.flatMap(({ ms }) => ms ?? []);
    results[level] = {
      stars: Math.max(...both.map(({ stars }) => stars)),
      ...(times.length > 0 && { ms: Math.min(...times) }),
    };
  }
  return results;
}
