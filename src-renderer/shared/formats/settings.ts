import * as v from "valibot";
import { COLOURS } from "../../core/cube/colour";
import { mapFaces } from "../../core/cube/face";
import { LANGUAGES } from "../../core/language/text";
import { SCHEME_IDS, STANDARD_HEXES } from "../colours/schemes";
import { PLACE_IDS } from "../commands/places";
import { sizeSchema } from "./stored-format";

const VIEWS = ["3d", "flat", "net"] as const;
const THEMES = ["system", "light", "dark"] as const;
const KEY_PRESETS = ["letters", "speedcubing"] as const;
export const SPEEDS = { slowest: 0.25, fastest: 4 } as const;
export const ZOOMS = { farthest: 0.5, nearest: 2 } as const;

const between = (low: number, high: number) => v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const unit = between(-1.001, 1.001);

const cameraSchema = v.object({
  /** The cube's attitude as a quaternion; none in the home view. */
  attitude: v.optional(v.tuple([unit, unit, unit, unit])),
  zoom: between(ZOOMS.farthest, ZOOMS.nearest),
});

/** For each action whose keys the player has changed, its keys. */
const reboundSchema = v.optional(v.record(v.string(), v.array(v.pipe(v.string(), v.maxLength(40)))), {});

/** Every setting has a default, so a file from before it existed still opens. */
export const settingsSchema = v.object({
  language: v.optional(v.picklist(["system", ...LANGUAGES]), "system"),
  theme: v.optional(v.picklist(THEMES), "system"),
  place: v.optional(v.picklist(PLACE_IDS), "play"),
  size: v.optional(sizeSchema, 3),
  view: v.optional(v.picklist(VIEWS), "3d"),
  camera: v.optional(cameraSchema, { zoom: 1 }),
  speed: v.optional(between(SPEEDS.slowest, SPEEDS.fastest), 1),
  letters: v.optional(v.boolean(), false),
  map: v.optional(v.boolean(), true),
  pad: v.optional(v.boolean(), false),
  dim: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), true),
  inspection: v.optional(v.boolean(), false),
  scheme: v.optional(v.picklist(SCHEME_IDS), "standard"),
  stickerless: v.optional(v.boolean(), false),
  customColours: v.optional(
    v.object(mapFaces(() => v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i)))),
    STANDARD_HEXES,
  ),
  notation: v.optional(v.picklist(["standard", "original"]), "standard"),
  /** The id of the learner's method, which hints and guides go by. */
  method: v.optional(v.string(), "seven"),
  /** How Solve solves, if not by that: "short", or a method that is only watched. */
  solveBy: v.optional(v.string()),
  firstColour: v.optional(v.picklist(["automatic", ...COLOURS]), "automatic"),
  keyPreset: v.optional(v.picklist(KEY_PRESETS), "letters"),
  rebound: v.optional(v.object({ letters: reboundSchema, speedcubing: reboundSchema }), {}),
  welcomed: v.optional(v.boolean(), false),
  /** A guided solve is under way. */
  guided: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Camera = Settings["camera"];
export type KeyPreset = Settings["keyPreset"];

export function defaultSettings(): Settings {
  return v.parse(settingsSchema, {});
}
