import type { Casing } from "../../core/maze/casing";
import type { Ends, EndsVerdict } from "../../core/maze/ends";
import type { Recipe } from "../../core/maze/generate";
import type { WallSettings } from "../../core/maze/read";
import type { MazeRoute } from "../../core/maze/route";
import type { Exploration, Routes } from "../../core/maze/solve";
import type { NoMaze } from "../../core/maze/survey";
import type { Shade } from "../../core/maze/tone";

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
  /** The walls were hard to make out, so a route may be wrong. */
  readonly isUnclear: boolean;
  readonly routes?: Routes;
  /** Tells one reading of a picture from another. */
  readonly reading: string;
}

export interface Look {
  readonly bitmap: ImageBitmap;
  readonly backdrop: Shade;
  readonly casing?: Casing;
}

/** The worker's jobs, as the page sees them. */
export interface Jobs {
  watch(listener: (stage: JobStep) => void): void;
  look(source: Source): Promise<Look>;
  study(question: Question): Promise<Finding | NoMaze>;
  walls(question: Question): Promise<ImageBitmap | undefined>;
  explore(question: Question): Promise<Exploration | undefined>;
  png(question: Question, route: MazeRoute | undefined): Promise<Uint8Array<ArrayBuffer>>;
}

export const STAGES = ["picture", "walls", "ends", "corridors", "route", "export"] as const;
export type JobStep = (typeof STAGES)[number];
