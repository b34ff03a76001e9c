import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

/** `waits`: a demonstration stops at each card until the player goes on. */
const schema = v.object({ waits: v.boolean() });
export type TutorChoices = v.InferOutput<typeof schema>;

const format: DocumentFormat<TutorChoices> = {
  name: "mofang-tutor",
  upgrades: [],
  kind: fileKinds.document,
  schema,
};
export default format;
