import * as v from "valibot";
import type { Palette } from "../../core/cube/colour";
import type { State } from "../../core/cube/state";
import type { Language, Text } from "../../core/language/text";
import { COMMAND_IDS, type CommandId, MAZE_COMMAND_IDS, TEXT_EDITS } from "../commands";
import { progressSchema, type SavedGame, savedGameSchema } from "../formats/saved-game";
import { type Settings, settingsSchema } from "../formats/settings";
import { countSchema, sizeSchema } from "../formats/stored-format";
import { COURSE_REQUESTS } from "./course";
import { DEVICE_REQUESTS, type DevicesContract } from "./devices";
import { DOCUMENT_REQUESTS, type DocumentEvents } from "./documents";
import { RECORD_REQUESTS, type RecordsContract } from "./records";
import { SCANNER_REQUESTS, type ScannerContract } from "./scanner";
import { SOLVER_REQUESTS, type SolverContract } from "./solver";

const nothing = v.undefined();
const commandIdSchema = v.picklist(COMMAND_IDS);

const menuStateSchema = v.object({
  disabled: v.array(commandIdSchema),
  checked: v.array(commandIdSchema),
  /** The shortcut to show, where a command has one. */
  shortcuts: v.record(commandIdSchema, v.string()),
});
export type MenuState = v.InferOutput<typeof menuStateSchema>;

export const GAME_REQUESTS = {
  boot: nothing,
  storeSettings: settingsSchema,
  showMenu: menuStateSchema,
  loadGame: sizeSchema,
  /** `replaces`: it is another game, and the one before it goes to the recent games. */
  storeGame: v.object({ game: savedGameSchema, replaces: v.boolean() }),
  storeProgress: v.object({ size: sizeSchema, progress: progressSchema }),
  listRecentGames: countSchema,
  /** A recent game is named by the time at which it was left. */
  pickUpRecentGame: countSchema,
  forgetRecentGame: countSchema,
  keepRecentGame: v.object({ game: savedGameSchema, leftAt: countSchema }),
  runMazeCommand: v.picklist(MAZE_COMMAND_IDS),
  takeOfferedGame: nothing,
  openFile: nothing,
  saveFile: v.object({ game: savedGameSchema, askWhere: v.boolean() }),
  readClipboard: nothing,
  writeClipboard: v.string(),
  editText: v.picklist(Object.values(TEXT_EDITS)),
  /** Whether a timed solve's clock runs, so that a crash in one can be explained. */
  setTiming: v.boolean(),
  stayAwake: v.boolean(),
  backUp: nothing,
  restore: nothing,
  ...COURSE_REQUESTS,
  ...DEVICE_REQUESTS,
  ...DOCUMENT_REQUESTS,
  ...RECORD_REQUESTS,
  ...SOLVER_REQUESTS,
  ...SCANNER_REQUESTS,
};

export interface Notice {
  /** A refusal is of something that the player just tried; a problem goes on mattering. */
  readonly kind: "info" | "refusal" | "problem";
  readonly message: Text;
}

export interface ListedGame {
  readonly leftAt: number;
  readonly size: number;
  readonly moves: number;
  /** Nothing if the game is very long, or cannot be read. */
  readonly position?: State;
  readonly palette?: Palette;
}

export interface Boot {
  readonly settings: Settings;
  readonly systemLanguage: Language;
  /** From `--lang`; it holds until the player chooses a language. */
  readonly launchLanguage?: Language;
  readonly isMac: boolean;
  readonly game?: SavedGame;
}

/** What the cube's page and the main process say to each other. */
export interface GameContract {
  readonly requests: typeof GAME_REQUESTS;
  readonly replies: {
    readonly boot: Boot;
    readonly loadGame: SavedGame | undefined;
    readonly takeOfferedGame: SavedGame | undefined;
    readonly listRecentGames: readonly ListedGame[];
    readonly forgetRecentGame: SavedGame | undefined;
    readonly readClipboard: string;
  } & RecordsContract["replies"] &
    DevicesContract["replies"] &
    SolverContract["replies"] &
    ScannerContract["replies"];
  readonly events: {
    readonly command: CommandId;
    readonly notice: Notice;
    /** A game from a file or the recent games waits for `takeOfferedGame`. */
    readonly gameOffered: undefined;
    /** How many there are. */
    readonly recentGames: number;
    readonly restored: Settings;
    readonly visible: boolean;
    /** The computer is going to sleep, or has just woken. */
    readonly suspended: undefined;
    /** Why something is not on the disk; nothing once all is. */
    readonly notSaved: Text | undefined;
  } & DocumentEvents &
    DevicesContract["events"] &
    RecordsContract["events"] &
    SolverContract["events"];
}
