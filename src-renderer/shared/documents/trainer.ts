import * as v from "valibot";
import { MODES, type Mode, mergedTraining, type TrainingRecord } from "../../core/trainer/record";
import type { DocumentFormat } from "../contracts/documents";
import { countSchema } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

export interface TrainerDocument extends TrainingRecord {
  /** The set on show, the way to drill, and the cases that are ticked. */
  readonly set: string;
  readonly mode: Mode;
  readonly ticked: readonly string[];
}

const trySchema = v.object({
  at: countSchema,
  mode: v.picklist(MODES),
  isClean: v.boolean(),
  recognitionMs: v.optional(countSchema),
  executionMs: v.optional(countSchema),
});

const format: DocumentFormat<TrainerDocument> = {
  name: "mofang-trainer",
  upgrades: [],
  kind: fileKinds.document,
  schema: v.object({
    tries: v.record(v.string(), v.array(trySchema)),
    cases: v.record(v.string(), v.object({ streak: countSchema, due: countSchema, stumbles: countSchema })),
    set: v.string(),
    mode: v.picklist(MODES),
    ticked: v.array(v.string()),
  }),
  merge: (here, restored) => ({ ...here, ...mergedTraining(here, restored) }),
};
export default format;
