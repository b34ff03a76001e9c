import { readFileSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { causes, Refusal } from "../../src-renderer/shared/i18n/files";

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
  // Loaded at the first change, so that it holds up no start.
  const { default: ElectronStore } = await import("electron-store");
  const draft = new ElectronStore({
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
