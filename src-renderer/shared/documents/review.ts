import * as v from "valibot";
import { FACES } from "../../core/cube/face";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

/** `crossColour`: what the player begins with, which a solve without moves does not show. */
const schema = v.object({ crossColour: v.picklist([...FACES, "any"]) });
export type ReviewChoices = v.InferOutput<typeof schema>;

export default {
  name: "mofang-review",
  upgrades: [],
  kind: fileKinds.document,
  schema,
} satisfies DocumentFormat<ReviewChoices>;
