import { COMMAND_IDS, COMMANDS, type CommandId } from "../shared/commands";
import type { KeyPreset } from "../shared/formats/settings";

const LAYER_NAMES = [
  "U",
  "D",
  "L",
  "R",
  "F",
  "B",
  "Uw",
  "Dw",
  "Lw",
  "Rw",
  "Fw",
  "Bw",
  "M",
  "E",
  "S",
  "x",
  "y",
  "z",
] as const;
type LayerName = (typeof LAYER_NAMES)[number];

export type TurnAction = LayerName | `${LayerName}'`;
export const TURN_ACTIONS: readonly TurnAction[] = LAYER_NAMES.flatMap((name) => [name, `${name}'` as const]);

/** These turn nothing: they choose the layers of the next turn, or of a hand's turns. */
export const REACH_ACTIONS = [
  "wide",
  "layer.2",
  "layer.3",
  "layer.4",
  "layer.5",
  "layer.6",
  "left.less",
  "left.more",
  "right.less",
  "right.more",
] as const;
export type ReachAction = (typeof REACH_ACTIONS)[number];

export type Action = TurnAction | ReachAction | CommandId;
const ACTIONS: readonly Action[] = [...TURN_ACTIONS, ...REACH_ACTIONS, ...COMMAND_IDS];

export type Keymap = Readonly<Record<Action, readonly string[]>>;

/** Each action's keys, with spaces between. */
type Preset = Readonly<Partial<Record<TurnAction | ReachAction, string>>>;

// biome-ignore format: a row for each kind of key
const PRESETS: Readonly<Record<KeyPreset, Preset>> = {
  letters: {
    ...Object.fromEntries([..."UDLRFBMES"].flatMap((name) => [[name, name], [`${name}'`, `Shift+${name}`]])),
    x: "X ArrowUp", "x'": "Shift+X ArrowDown", y: "Y ArrowLeft", "y'": "Shift+Y ArrowRight", z: "Z", "z'": "Shift+Z",
    wide: "W", "layer.2": "2", "layer.3": "3", "layer.4": "4", "layer.5": "5", "layer.6": "6",
  },
  // The layout of csTimer's virtual cube.
  speedcubing: {
    R: "I", "R'": "K", L: "D", "L'": "E", U: "J", "U'": "F", D: "S", "D'": "L", F: "H", "F'": "G", B: "W", "B'": "O",
    Rw: "U", "Rw'": "M", Lw: "V", "Lw'": "R", Uw: ",", "Uw'": "C", Dw: "Z", "Dw'": "/",
    M: "5 6", "M'": "X .", E: "2", "E'": "9", S: "0", "S'": "1",
    x: "T Y ArrowUp", "x'": "B N ArrowDown", y: "; ArrowLeft", "y'": "A ArrowRight", z: "P", "z'": "Q",
    "left.less": "3", "left.more": "4", "right.less": "8", "right.more": "7",
  },
};

export function keymapFor(preset: KeyPreset, rebound: Readonly<Record<string, readonly string[]>>): Keymap {
  const defaults: Partial<Record<Action, readonly string[]>> = {
    ...Object.fromEntries(Object.entries(PRESETS[preset]).map(([action, keys]) => [action, keys.split(" ")])),
    ...Object.fromEntries(COMMAND_IDS.map((id) => [id, COMMANDS[id].keys])),
  };
  return Object.fromEntries(
    ACTIONS.map((action) => [action, rebound[action] ?? defaults[action] ?? []]),
  ) as Keymap;
}

/** The actions on each key. The first of them that is enabled wins. */
export function actionsByChord(keymap: Keymap): ReadonlyMap<string, readonly Action[]> {
  const actions = new Map<string, Action[]>();
  for (const action of ACTIONS)
    for (const chord of keymap[action]) actions.set(chord, [...(actions.get(chord) ?? []), action]);
  return actions;
}

export function isTurnAction(action: Action): action is TurnAction {
  return (TURN_ACTIONS as readonly Action[]).includes(action);
}
