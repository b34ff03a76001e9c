import * as v from "valibot";
import { COLOURS } from "../../core/cube/colour";
import { isSolvable } from "../../core/cube/diagnosis/diagnose";
import { parsePrinted } from "../../core/cube/notation";
import { SIZES, sizeOf } from "../../core/cube/state";
import { realColoursEntries } from "../colours/real-colours";
import type { DocumentFormat } from "../contracts/documents";
import { countSchema } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

/** In seconds a move. */
export const PACES = [1, 2, 3, 4, 6, 8, 10] as const;

const cubeSchema = v.pipe(
  v.string(),
  v.check(
    (state) =>
      /^[URFDLB]*$/.test(state) &&
      SIZES.some((size) => state.length === 6 * size * size) &&
      isSolvable(state),
  ),
);

const guideSchema = v.pipe(
  v.object({
    method: v.picklist(["short", "seven", "seven-short"]),
    start: cubeSchema,
    moves: v.string(),
    made: countSchema,
    /** The player has taken hold of the cube as shown. */
    begun: v.boolean(),
    /** How many of the moves, from the first, take back a slip. */
    detour: countSchema,
    /** What the lesson is worked out from again after a restart. Its moves end as `moves` do. */
    lesson: v.optional(v.object({ start: cubeSchema, firstColour: v.picklist(COLOURS) })),
    ...realColoursEntries,
  }),
  v.check(({ start, moves, made }) => made <= (parsePrinted(sizeOf(start), moves)?.length ?? -1), "moves"),
);

const schema = v.object({
  screen: v.picklist(["start", "editor", "following"]),
  pace: v.picklist(PACES),
  guide: v.optional(guideSchema),
});

/** A solution for a real cube, and how far the player has followed it. */
export type Guide = v.InferOutput<typeof guideSchema>;
export type MyCubeDocument = v.InferOutput<typeof schema>;

export default {
  name: "mofang-my-cube",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, { guide }) => (here.guide || !guide ? here : { ...here, guide }),
} satisfies DocumentFormat<MyCubeDocument>;
