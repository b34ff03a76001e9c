import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

const schema = v.object({ cameraId: v.optional(v.pipe(v.string(), v.maxLength(200))) });

/** The camera that the player chose. Nothing that it saw is ever stored. */
export type ScannerChoices = v.InferOutput<typeof schema>;

export default {
  name: "mofang-scanner",
  upgrades: [],
  kind: fileKinds.document,
  schema,
} satisfies DocumentFormat<ScannerChoices>;
