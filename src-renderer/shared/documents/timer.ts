import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { fileKinds } from "../i18n/files";

const schema = v.object({
  /** The ids of the sessions that have been chosen, the present one first. */
  recentSessions: v.array(v.string()),
  hidesTime: v.optional(v.boolean()),
  /** The scramble on show, and those pasted to come after it. */
  waiting: v.optional(v.object({ puzzle: v.string(), scrambles: v.array(v.string()) })),
});

export type TimerChoices = v.InferOutput<typeof schema>;

export default {
  name: "mofang-timer",
  upgrades: [],
  kind: fileKinds.document,
  schema,
} satisfies DocumentFormat<TimerChoices>;
