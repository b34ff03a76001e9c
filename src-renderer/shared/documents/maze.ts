import * as v from "valibot";
import { type LevelResults, mergedResults } from "../../core/maze/levels";
import type { DocumentFormat } from "../contracts/documents";
import { levelResultsSchema } from "../contracts/maze";
import { fileKinds } from "../i18n/files";

export interface MazeDocument {
  readonly levels: LevelResults;
}

const format: DocumentFormat<MazeDocument> = {
  name: "mofang-maze",
  upgrades: [],
  kind: fileKinds.document,
  schema: v.object({ levels: levelResultsSchema }),
  merge: (here, restored) => ({ levels: mergedResults(here.levels, restored.levels) }),
};
export default format;
