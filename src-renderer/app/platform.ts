import type { MainProcess } from "../shared/contracts/bridge";
import type { GameContract } from "../shared/contracts/game";
import type { JobWorker } from "./jobs/job";

export type Sound = "turn" | "finish";

/** All that the app needs from outside. The window gives the real thing, and a Node test a stand-in. */
export interface Platform {
  readonly main: MainProcess<GameContract>;
  /** What a launch can do without waits for this. */
  readonly firstPicture: Promise<void>;
  /** Milliseconds, on the clock of input events. */
  now(): number;
  startWorker(): JobWorker;
  prefersReducedMotion(): boolean;
  playSound(sound: Sound): void;
  /** Passes on an error that nothing expected. */
  reportError(error: unknown): void;
}
