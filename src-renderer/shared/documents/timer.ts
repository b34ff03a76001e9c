import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { countSchema, type Upgrade } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

const schema = v.object({
  /** The ids of the sessions that have been chosen, the present one first. */
  recentSessions: v.array(v.string()),
  hidesTime: v.optional(v.boolean()),
  /** How long Space is held before a start. */
  holdMs: v.optional(countSchema),
  /** The sessions that are timed in another number of phases than their event's. */
  phases: v.optional(v.array(v.object({ session: v.string(), count: countSchema }))),
  /** For each event, the scramble on show and those to come after it. */
  waiting: v.array(v.object({ puzzle: v.string(), scrambles: v.array(v.string()) })),
});

export type TimerChoices = v.InferOutput<typeof schema>;

/** In version 1, only one event's scrambles waited. */
const upgradeWaiting: Upgrade = ({ waiting, ...rest }) => ({ ...rest, waiting: waiting ? [waiting] : [] });

export default {
  name: "mofang-timer",
  upgrades: [upgradeWaiting],
  kind: fileKinds.document,
  schema,
} satisfies DocumentFormat<TimerChoices>;
