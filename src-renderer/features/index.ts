import type { FeatureList } from "../app/feature-loader";
import { createPlay } from "./play";

/** The one list. All but Play are loaded when they are first used, so that they cost a launch nothing. */
export const FEATURES: FeatureList = {
  play: { load: async () => createPlay, place: "play" },
  puzzles: { load: async () => (await import("./puzzles")).createPuzzles, place: "puzzles" },
  text: { load: async () => (await import("./text")).createText, resumesHelp: true },
  tutor: { load: async () => (await import("./tutor")).createTutor, resumesHelp: true },
  solver: { load: async () => (await import("./solver")).createSolver, resumesHelp: true },
  course: { load: async () => (await import("./course")).createCourse, place: "learn" },
  trainer: { load: async () => (await import("./trainer")).createTrainer },
  myCube: { load: async () => (await import("./my-cube")).createMyCube, place: "myCube" },
  scanner: { load: async () => (await import("./scanner")).createScanner },
  editor: { load: async () => (await import("./editor")).createEditor },
  timer: { load: async () => (await import("./timer")).createTimer, place: "timer" },
  review: { load: async () => (await import("./review")).createReview },
  devices: { load: async () => (await import("./devices")).createDevices },
  settings: { load: async () => (await import("./settings")).createSettings },
};
