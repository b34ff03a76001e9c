import * as v from "valibot";
import type { DocumentFormat } from "../contracts/documents";
import { savedGameSchema } from "../formats/saved-game";
import { fileKinds } from "../i18n/files";

const game = v.optional(savedGameSchema);
const schema = v.object({ learn: game, myCube: game, timer: game });

/** The game that was left in each place but Play, whose games have files of their own. */
export type DeskGames = v.InferOutput<typeof schema>;

export default {
  name: "mofang-desks",
  upgrades: [],
  kind: fileKinds.document,
  schema,
  merge: (here, restored) => ({ ...restored, ...here }),
} satisfies DocumentFormat<DeskGames>;
