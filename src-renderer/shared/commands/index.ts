// The one table behind the native menu, the buttons, the keys and the shortcut sheet.
import { APP_COMMANDS } from "./app";
import type { Argument, Command } from "./command";
import { COURSE_COMMANDS } from "./course";
import { DEVICE_COMMANDS } from "./devices";
import { EDITOR_COMMANDS } from "./editor";
import { MY_CUBE_COMMANDS } from "./my-cube";
import { PLAY_COMMANDS } from "./play";
import { PUZZLE_COMMANDS } from "./puzzles";
import { REVIEW_COMMANDS } from "./review";
import { SCANNER_COMMANDS } from "./scanner";
import { SETTINGS_COMMANDS } from "./settings";
import { SOLVER_COMMANDS } from "./solver";
import { TEXT_COMMANDS } from "./text";
import { TIMER_COMMANDS } from "./timer";
import { TRAINER_COMMANDS } from "./trainer";
import { TUTOR_COMMANDS } from "./tutor";

/** Each feature's commands. They are known before the feature is loaded, and running one loads it. */
const BY_FEATURE = {
  play: PLAY_COMMANDS,
  puzzles: PUZZLE_COMMANDS,
  text: TEXT_COMMANDS,
  tutor: TUTOR_COMMANDS,
  solver: SOLVER_COMMANDS,
  course: COURSE_COMMANDS,
  trainer: TRAINER_COMMANDS,
  myCube: MY_CUBE_COMMANDS,
  scanner: SCANNER_COMMANDS,
  editor: EDITOR_COMMANDS,
  timer: TIMER_COMMANDS,
  review: REVIEW_COMMANDS,
  devices: DEVICE_COMMANDS,
  settings: SETTINGS_COMMANDS,
} as const;

export type FeatureId = keyof typeof BY_FEATURE;
export type CommandOf<Feature extends FeatureId> = Feature extends FeatureId
  ? keyof (typeof BY_FEATURE)[Feature]
  : never;
export type AppCommandId = keyof typeof APP_COMMANDS;
export type CommandId = AppCommandId | CommandOf<FeatureId>;

type Tables = typeof APP_COMMANDS | (typeof BY_FEATURE)[FeatureId];
type ArgumentIn<Table, Id extends CommandId> =
  Table extends Record<Id, { readonly argument: Argument<infer Value> }> ? Value : never;
export type ArgumentOf<Id extends CommandId> = Id extends CommandId
  ? ArgumentIn<Tables, Id> | undefined
  : never;

export const COMMANDS: Readonly<Record<CommandId, Command>> = Object.assign(
  {},
  APP_COMMANDS,
  ...Object.values(BY_FEATURE),
);
export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export function featureOf(id: CommandId): FeatureId | undefined {
  return (Object.keys(BY_FEATURE) as FeatureId[]).find((feature) => id in BY_FEATURE[feature]);
}

/** The main process runs these itself: the cube's page knows nothing of the maze. */
export const MAZE_COMMAND_IDS = ["maze.open", "maze.new", "maze.export"] as const;
export type MazeCommand = (typeof MAZE_COMMAND_IDS)[number];

export function isCommandId(id: string): id is CommandId {
  return Object.hasOwn(COMMANDS, id);
}

/** The commands that a focused text field takes for itself. */
export const TEXT_EDITS = { "edit.undo": "undo", "edit.redo": "redo", "edit.paste": "paste" } as const;
