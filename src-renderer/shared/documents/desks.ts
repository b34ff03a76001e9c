import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { withNamedPracticeIn } from "../formats/game-upgrades";
import { savedGameSchema } from "../formats/saved-game";
import { fileKinds } from "../i18n/files";

const game = v.optional(savedGameSchema);
const schema = v.object({ learn: game, timer: game, puzzles: game });

/** The game that was left in Learn, the Timer and the puzzles. */
export type DeskGames = v.InferOutput<typeof schema>;

export default {
  name: "mofang-desks",
  upgrades: [withNamedPracticeIn("learn", "timer")],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => ({ ...restored, ...here }),
} satisfies DocumentFormat<DeskGames>;
