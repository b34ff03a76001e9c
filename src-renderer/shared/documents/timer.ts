import * as v from "valibot";
import type { DocumentFormat } from "../documents";
import { fileKinds } from "../i18n/files";

const schema = v.object({ recentSessions: v.array(v.string()) });

/** The ids of the sessions that have been chosen, the present one first. */
export type TimerChoices = v.InferOutput<typeof schema>;

export default {
  name: "mofang-timer",
  upgrades: [],
  kind: fileKinds.document,
  schema,
} satisfies DocumentFormat<TimerChoices>;
