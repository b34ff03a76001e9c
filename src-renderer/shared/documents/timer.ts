import * as v from "valibot";
import { CUBE_COUNTS } from "../../core/timer/multi-blind";
import { FORMAT_IDS } from "../../core/timer/round";
import type { DocumentFormat } from "../contracts/documents";
import { countSchema, type Upgrade } from "../formats/stored-format";
import { fileKinds } from "../i18n/files";

const rulesSchema = v.object({
  format: v.picklist(FORMAT_IDS),
  cutOff: v.optional(countSchema),
  timeLimit: v.optional(countSchema),
  goal: v.optional(countSchema),
});

const schema = v.object({
  /** The ids of the sessions that have been chosen, the present one first. */
  recentSessions: v.array(v.string()),
  hidesTime: v.optional(v.boolean()),
  /** How long Space is held before a start. */
  holdMs: v.optional(countSchema),
  /** The sessions that are timed in another number of phases than their event's. */
  phases: v.optional(v.array(v.object({ session: v.string(), count: countSchema }))),
  usesCsTimerKeys: v.optional(v.boolean()),
  /** How many cubes a multi-blind attempt has. */
  cubeCount: v.optional(v.pipe(countSchema, v.minValue(CUBE_COUNTS.fewest), v.maxValue(CUBE_COUNTS.most))),
  /** The rules of each event's last round. */
  rules: v.optional(v.array(v.object({ puzzle: v.string(), rules: rulesSchema }))),
  /** The round under way, and the ids of its solves. */
  round: v.optional(v.object({ session: v.string(), rules: rulesSchema, solves: v.array(v.string()) })),
  /** The Fewest Moves attempt under way. Its hour goes on while Mofang is closed. */
  hour: v.optional(
    v.object({
      session: v.string(),
      puzzle: v.string(),
      scramble: v.string(),
      endsAt: countSchema,
      solution: v.string(),
    }),
  ),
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
  // A round or an hour that was under way then may have been finished here.
  merge: (here, { round: _round, hour: _hour, ...choices }) => ({ ...choices, ...here }),
} satisfies DocumentFormat<TimerChoices>;
