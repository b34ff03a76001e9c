import { systemPreferences } from "electron";
import { ORIGIN } from "../window/protocol";

interface Asker {
  readonly isMainFrame: boolean;
  readonly requestingUrl?: string;
}

/** Only the cube's page gets the camera, and never a microphone. */
export function isForOurCamera(
  permission: string,
  asker: Asker,
  media: readonly (string | undefined)[],
): boolean {
  const isCubePage = asker.isMainFrame && asker.requestingUrl === `${ORIGIN}/index.html`;
  return permission === "media" && isCubePage && media.length === 1 && media[0] === "video";
}

/** macOS asks the player once, and remembers the answer. */
export async function systemAllowsCamera(): Promise<boolean> {
  return process.platform !== "darwin" || systemPreferences.askForMediaAccess("camera");
}
