import type { Ends, EndsVerdict } from "../../core/maze/ends";
import type { Recipe } from "../../core/maze/generate";
import type { NoMaze, WallSettings } from "../../core/maze/read";
import type { Route } from "../../core/maze/route";
import type { Exploration, Routes } from "../../core/maze/solve";
import type { Shade } from "../../core/maze/tone";
import type { Result } from "../../shared/result";

/** Where a picture comes from. `id` tells the worker whether it has seen it before. */
export type Source = { readonly id: number; readonly name: string } & (
  | { readonly file: Blob }
  | { readonly recipe: Recipe }
);

/** All that an answer depends on, so a worker that was cancelled can be replaced by one that knows nothing. */
export interface Question {
  readonly source: Source;
  readonly settings: WallSettings;
  /** The ends that the player has chosen so far; without it, the picture's own. */
  readonly chosen?: Partial<Ends>;
}

export interface Finding {
  readonly verdict: EndsVerdict;
  /** In pixels. */
  readonly corridor: number;
  readonly isBlurred: boolean;
  readonly routes?: Routes;
}

export interface Look {
  readonly bitmap: ImageBitmap;
  readonly backdrop: Shade;
}

/** The worker's jobs, as the page sees them. */
export interface Jobs {
  look(source: Source): Look;
  study(question: Question): Finding | NoMaze;
  walls(question: Question): ImageBitmap | undefined;
  explore(question: Question): Exploration | undefined;
  png(order: Question & { readonly route?: Route }): Uint8Array<ArrayBuffer>;
}

export type JobName = keyof Jobs;
export type Input<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type Output<Name extends JobName> = ReturnType<Jobs[Name]>;

export const STAGES = ["picture", "walls", "ends", "corridors", "route", "export"] as const;
export type Stage = (typeof STAGES)[number];

export interface Order {
  readonly name: JobName;
  readonly input: unknown;
}

/** Results come in the order of the jobs. */
export type Report = { readonly stage: Stage } | { readonly result: Result<unknown> };

/** The player's ends or, failing that, as many as the picture suggests. */
export function endsFor(chosen: Question["chosen"], verdict: EndsVerdict): Partial<Ends> {
  if (chosen) return chosen;
  if ("ends" in verdict) return verdict.ends;
  return verdict.kind === "one-opening" ? { entrance: verdict.entrance } : {};
}
