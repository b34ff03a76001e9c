import { systemPreferences } from "electron";

/** macOS asks the player once, and remembers the answer. */
export async function systemAllowsCamera(): Promise<boolean> {
  return process.platform !== "darwin" || systemPreferences.askForMediaAccess("camera");
}
