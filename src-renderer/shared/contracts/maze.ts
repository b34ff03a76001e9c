import * as v from "valibot";
import type { Language, Text } from "../../core/language/text";
import { LEVELS, type LevelResults } from "../../core/maze/levels";
import { countSchema } from "../formats/stored-format";
import type { Result } from "./result";

/** Room for the largest picture allowed, as an uncompressed BMP. */
export const LARGEST_FILE_IN_MEGABYTES = 256;

/** The menu commands that mean something in the maze's window too. */
export const BORROWED_COMMANDS = ["view.zoomIn", "view.zoomOut", "view.reset"] as const;

export const levelResultsSchema = v.record(
  v.picklist(LEVELS.map(String)),
  v.object({ stars: v.pipe(countSchema, v.minValue(1), v.maxValue(3)), ms: v.optional(countSchema) }),
);

export const MAZE_REQUESTS = {
  /** Answered with all that are stored. */
  addLevelResults: levelResultsSchema,
  language: v.undefined(),
  choosePicture: v.undefined(),
  setCanExport: v.boolean(),
  /** `name` is only what the dialog suggests, and cannot hold a folder. */
  savePng: v.object({ name: v.pipe(v.string(), v.regex(/^[^/\\]+\.png$/)), bytes: v.instance(Uint8Array) }),
};

/** What the maze's page and the main process say to each other. */
export interface MazeContract {
  readonly requests: typeof MAZE_REQUESTS;
  readonly replies: {
    readonly language: Language;
    readonly addLevelResults: LevelResults;
    /** Nothing, if the player closed the dialog. */
    readonly savePng: Result<Text> | undefined;
  };
  readonly events: {
    readonly command: "maze.new" | "maze.export" | (typeof BORROWED_COMMANDS)[number];
    readonly picture: { readonly name: string; readonly bytes: Uint8Array<ArrayBuffer> };
    readonly problem: Text;
    readonly language: Language;
  };
}
