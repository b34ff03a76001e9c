import { readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type ElectronStore from "electron-store";
import { causes, Refusal } from "../../src-renderer/shared/i18n/files";

// The settings are written by electron-store because the project's owner asked for it.

/**
 * Loaded at the first change, so that it holds up no start. It brings listeners that end the process
 * on a signal, before the last save; those are taken off again.
 */
async function loadElectronStore(): Promise<typeof ElectronStore> {
  const signals = ["SIGTERM", "SIGINT", "SIGHUP", "SIGXFSZ"] as const;
  const ours = new Set(signals.flatMap((signal) => process.listeners(signal)));
  const loaded = await import("electron-store");
  for (const signal of signals) {
    for (const listener of process.listeners(signal)) if (!ours.has(listener)) process.off(signal, listener);
  }
  return loaded.default;
}

function holds(file: string, document: object): boolean {
  try {
    return JSON.stringify(JSON.parse(readFileSync(file, "utf8"))) === JSON.stringify(document);
  } catch {
    return false;
  }
}

/**
 * On a full disk electron-store cuts a file short without a word, so it writes a draft, which replaces
 * the file only once it has been read back.
 */
export async function writeSettingsFile(file: string, document: Record<string, unknown>): Promise<void> {
  const Store = await loadElectronStore();
  const draft = new Store({
    cwd: path.dirname(file),
    name: path.basename(file),
    fileExtension: "writing",
    clearInvalidConfig: true,
  });
  try {
    draft.store = document;
    if (!holds(draft.path, document)) throw new Refusal(causes.diskFull);
    renameSync(draft.path, file);
  } finally {
    rmSync(draft.path, { force: true });
  }
}
