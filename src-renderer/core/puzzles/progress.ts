import { type Random, randomBelow } from "../cube/random";
import { LADDER, type Rung } from "./ladder";
import { KINDS, type Kind, type Puzzle, rulesOf, type Stars, starsFor } from "./puzzle";

export interface Progress {
  /** The fewest turns that each puzzle of the ladder has been solved in, by its id. */
  readonly fewest: Readonly<Record<string, number>>;
  /** For each kind, the par that the player can just about reach. */
  readonly levels: Readonly<Partial<Record<Kind, number>>>;
  /** How many have been solved beyond the ladder. */
  readonly extras: number;
}

export const NO_PROGRESS: Progress = { fewest: {}, levels: {}, extras: 0 };

export function starsOf({ fewest }: Progress, { id, par }: Rung): Stars | 0 {
  return id in fewest ? starsFor(par, fewest[id]) : 0;
}

export function starsIn(progress: Progress, rungs: readonly Rung[]): number {
  return rungs.reduce((total, rung) => total + starsOf(progress, rung), 0);
}

/** The first that is not solved yet, looking from the one after `number` and round again. */
export function nextUnsolved({ fewest }: Progress, number = 0): Rung | undefined {
  const unsolved = LADDER.filter(({ id }) => !(id in fewest));
  return unsolved.find((rung) => rung.number > number) ?? unsolved.at(0);
}

export function withRungSolved(progress: Progress, { id }: Rung, turns: number): Progress {
  return { ...progress, fewest: { ...progress.fewest, [id]: Math.min(turns, progress.fewest[id] ?? turns) } };
}

/** A staircase: three successes raise the par by one, and two failures lower it. */
const [STEP_UP, STEP_DOWN] = [1 / 3, 1 / 2];

/** A success is par without a hint. */
export function withLevel(progress: Progress, { kind, par }: Puzzle, isSuccess: boolean): Progress {
  const [least, most] = rulesOf(kind).pars;
  const before = progress.levels[kind] ?? least;
  // A puzzle well below the level says nothing when it is solved, nor one well above when it is not.
  const after = isSuccess
    ? Math.max(before, Math.min(par + 1, Math.max(before + STEP_UP, par)))
    : before - (par <= Math.round(before) ? STEP_DOWN : 0);
  return { ...progress, levels: { ...progress.levels, [kind]: Math.min(most, Math.max(least, after)) } };
}

/** What to deal beyond the ladder: one of the kinds that the player has met, at their level. */
export function nearLevel({ levels }: Progress, random: Random): Pick<Puzzle, "kind" | "par"> {
  const met = KINDS.filter((kind) => kind in levels);
  const kind = met.at(randomBelow(random, met.length)) ?? "cube";
  return { kind, par: Math.round(levels[kind] ?? 2) };
}

/** The better of two records in every respect, as when a backup is restored. */
export function mergedProgress(here: Progress, other: Progress): Progress {
  const fewest = { ...other.fewest };
  for (const [id, turns] of Object.entries(here.fewest)) fewest[id] = Math.min(turns, fewest[id] ?? turns);
  return { fewest, levels: { ...other.levels, ...here.levels }, extras: Math.max(here.extras, other.extras) };
}
