import { powerMonitor, powerSaveBlocker } from "electron";
import type { Shell } from "./shell";

/** No attempt lasts longer, so the player has gone. */
const LONGEST_AWAKE_MS = 90 * 60_000;

/** Gives the switch that keeps the screen on. From its first use, the page hears of any suspend. */
export function screenWaker({ send, window }: Shell): (isWanted: boolean) => void {
  let release: (() => void) | undefined;
  let isListening = false;
  const stayAwake = (isWanted: boolean): void => {
    release?.();
    release = undefined;
    if (!isWanted) return;
    const blocker = powerSaveBlocker.start("prevent-display-sleep");
    const limit = setTimeout(() => stayAwake(false), LONGEST_AWAKE_MS).unref();
    release = () => {
      clearTimeout(limit);
      powerSaveBlocker.stop(blocker);
    };
    if (isListening) return;
    isListening = true;
    const tell = (): void => send("suspended", undefined);
    powerMonitor.on("suspend", tell).on("resume", tell);
  };
  window.webContents.on("render-process-gone", () => stayAwake(false));
  return stayAwake;
}
