import type { Text } from "../../core/language/text";
import type { PlaceId } from "./places";

/** Facts about the moment that a command can depend on. */
export type Condition =
  | "playing"
  | "unsolved"
  | "provable"
  | "canUndo"
  | "canRedo"
  | "hasScramble"
  | "hasMoves"
  | "hasSolution"
  | "canReturn"
  | "timeline"
  | "helping"
  | "searching"
  | "in3d"
  | "hasWebGl";

/** The settings that are on or off. */
export type SwitchName = "letters" | "map" | "pad" | "inspection" | "sound";

export interface Command {
  readonly name: Text;
  /** Default keys; "Mod" is Ctrl, or Command on a Mac. */
  readonly keys?: readonly string[];
  /** The window goes there first. Without one, a command that needs a game goes to Play if none is on show. */
  readonly place?: PlaceId;
  readonly needs?: readonly Condition[];
  /** Disabled until its feature is loaded and its handler's `enabled` says otherwise. */
  readonly startsDisabled?: boolean;
  readonly mark?: "checkbox" | "radio";
  /** The command flips this setting, and needs no handler. */
  readonly toggles?: SwitchName;
  /** Its handler may be given this. The menu and the keys give none. */
  readonly argument?: Argument<unknown>;
}

export type CommandTable = Readonly<Record<string, Command>>;

export interface Argument<Value> {
  readonly value?: Value;
}

/** Declares the type of a command's argument. */
export function takes<Value>(): Argument<Value> {
  return {};
}
