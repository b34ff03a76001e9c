import path from "node:path";
import type { Shell } from "./shell";

/** Names the file that Save would write. */
export function showTitle({ window, storage }: Shell): void {
  if (window.isDestroyed()) return;
  const { place, size } = storage.preferences.values.settings;
  const file = place === "play" ? storage.games.fileOf(size) : undefined;
  const title = file ? `${path.basename(file)} — Mofang` : "Mofang";
  if (title !== window.getTitle()) window.setTitle(title);
  if (process.platform === "darwin") window.setRepresentedFilename(file ?? "");
}
