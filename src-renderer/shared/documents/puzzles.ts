import * as v from "valibot";
import { parsePrinted } from "../../core/cube/notation";
import { mergedProgress, NO_PROGRESS } from "../../core/puzzles/progress";
import { KINDS, rulesOf } from "../../core/puzzles/puzzle";
import { mergedDays } from "../../core/puzzles/streak";
import type { DocumentFormat } from "../contracts/documents";
import { savedGameSchema } from "../formats/saved-game";
import { countSchema } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

const day = v.pipe(v.string(), v.isoDate());
const puzzle = v.pipe(
  v.object({ kind: v.picklist(KINDS), setup: v.string(), par: countSchema }),
  v.check(({ kind, setup }) => parsePrinted(rulesOf(kind).size, setup) !== undefined, "setup"),
);
/** `turns` is the fewest that it has been solved in since it was opened. */
const attempt = { puzzle, turns: v.optional(countSchema) };

const task = v.variant("from", [
  v.object({ from: v.literal("ladder"), id: v.string(), ...attempt }),
  v.object({ from: v.literal("endless"), ...attempt }),
  v.object({ from: v.literal("day"), day, ...attempt }),
  v.object({ from: v.literal("day's scramble"), day }),
]);

const result = { turns: countSchema, helped: v.boolean() };

const schema = v.object({
  fewest: v.record(v.string(), countSchema),
  levels: v.record(v.picklist(KINDS), v.pipe(v.number(), v.minValue(1))),
  extras: countSchema,
  days: v.record(
    day,
    v.object({
      zone: v.pipe(v.number(), v.finite()),
      puzzle: v.optional(v.object({ ...result, par: countSchema })),
      scramble: v.optional(v.object({ ...result, ms: countSchema })),
    }),
  ),
  /** What the puzzles' cube is for. */
  task: v.optional(task),
  /** The id of the ladder's puzzle that was opened last. */
  rung: v.optional(v.string()),
  /** A day's whole scramble that was left half-way. */
  unfinished: v.optional(v.object({ day, game: savedGameSchema })),
});

export type PuzzlesDocument = v.InferOutput<typeof schema>;
export type Task = v.InferOutput<typeof task>;
export type PuzzleTask = Extract<Task, { puzzle: unknown }>;

export const NOTHING_SOLVED: PuzzlesDocument = { ...NO_PROGRESS, days: {} };

const format: DocumentFormat<PuzzlesDocument> = {
  name: "mofang-puzzles",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => ({
    ...here,
    ...mergedProgress(here, restored),
    days: mergedDays(here.days, restored.days),
  }),
};
export default format;
