import * as v from "valibot";
import { COLOURS } from "../../core/cube/colour";
import { isSolvable } from "../../core/cube/diagnosis/diagnose";
import { SIZES, sizeOf } from "../../core/cube/state";
import { realColoursEntries } from "../colours/real-colours";
import type { DocumentFormat } from "../contracts/documents";
import { savedGameSchema } from "../formats/saved-game";
import type { Upgrade } from "../formats/stored-format";
import { countSchema, paletteSchema } from "../formats/stored-format";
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

const guideSchema = v.object({
  /** A method's id, or "short". */
  method: v.string(),
  /** The solution is its history, and its cursor is how far the player has come. */
  game: savedGameSchema,
  /** The player has taken hold of the cube as shown. */
  begun: v.boolean(),
  /** How many of the moves, from the first, take back a slip. */
  detour: countSchema,
  /** What the lesson is worked out from again after a restart. Its moves end as the game's do. */
  lesson: v.optional(v.object({ start: cubeSchema, firstColour: v.picklist(COLOURS) })),
  ...realColoursEntries,
});

const schema = v.object({
  screen: v.picklist(["start", "editor", "following"]),
  pace: v.picklist(PACES),
  guide: v.optional(guideSchema),
});

/** A solution for a real cube, and how far the player has followed it. */
export type Guide = v.InferOutput<typeof guideSchema>;
export type MyCubeDocument = v.InferOutput<typeof schema>;

const firstGuide = v.looseObject({
  start: cubeSchema,
  moves: v.string(),
  made: countSchema,
  palette: paletteSchema,
});

/** Version 1 had a start, moves and a count in place of a game. */
const withGame: Upgrade = (document) => {
  if (!document.guide) return document;
  const { start, moves, made, ...guide } = v.parse(firstGuide, document.guide);
  const history = moves ? [{ by: "solver", moves }] : [];
  const game = {
    size: sizeOf(start),
    start,
    history,
    cursor: made,
    elapsedMs: 0,
    assisted: true,
    palette: guide.palette,
  };
  return { ...document, guide: { ...guide, game } };
};

export default {
  name: "mofang-my-cube",
  upgrades: [withGame],
  kind: fileKinds.document,
  schema,
  merge: (here, { guide }) => (here.guide || !guide ? here : { ...here, guide }),
} satisfies DocumentFormat<MyCubeDocument>;
