import * as v from "valibot";
import { SIZES } from "../../core/cube/state";
import { realColoursEntries } from "../colours/real-colours";
import type { DocumentFormat } from "../contracts/documents";
import { countSchema, sizeSchema } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

const draftSchema = v.object({
  /** "?" is a sticker not yet painted. */
  stickers: v.pipe(
    v.string(),
    v.regex(/^[URFDLB?]*$/),
    v.check(({ length }) => SIZES.some((size) => length === 6 * size * size)),
  ),
  ...realColoursEntries,
  /** The facelets that a scan was not sure of, and the player has not yet checked. */
  doubtful: v.optional(v.array(countSchema)),
  /** A solution was asked for since the last change. */
  used: v.optional(v.boolean()),
});

const schema = v.object({
  /** The size last worked on. */
  size: v.optional(sizeSchema),
  /** At most one of each size. */
  drafts: v.array(draftSchema),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftsDocument = v.InferOutput<typeof schema>;

export default {
  name: "mofang-drafts",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => ({
    ...here,
    drafts: [
      ...here.drafts,
      ...restored.drafts.filter(({ stickers }) =>
        here.drafts.every((draft) => draft.stickers.length !== stickers.length),
      ),
    ],
  }),
} satisfies DocumentFormat<DraftsDocument>;
