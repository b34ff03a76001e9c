import type { FeatureList } from "../app/features";
import { createPlay } from "./play";

/** The one list. All but Play are loaded when they are first used, so that they cost a launch nothing. */
export const FEATURES: FeatureList = {
  play: { load: async () => createPlay, place: "play" },
  text: { load: async () => (await import("./text")).createText },
  tutor: { load: async () => (await import("./tutor")).createTutor, resumesHelp: true, place: "play" },
  solver: { load: async () => (await import("./solver")).createSolver, resumesHelp: true },
  editor: { load: async () => (await import("./editor")).createEditor, place: "play" },
  timer: { load: async () => (await import("./timer")).createTimer },
  settings: { load: async () => (await import("./settings")).createSettings },
};
