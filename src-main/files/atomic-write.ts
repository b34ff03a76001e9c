// Ours, because the usual libraries take a short write for a whole one, and so cut files off on a full disk.
import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as wait } from "node:timers/promises";

/** On Windows a virus scanner can hold a file for a moment. */
const RENAME_PAUSES_MS = process.platform === "win32" ? [20, 100, 400] : [];

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return await rename(from, to);
    } catch {
      await wait(pause);
    }
  }
  await rename(from, to);
}

/** Most disks allow 255 bytes in a name, and a character takes up to 4. */
const LONGEST_STEM = 60;

/** A fixed name, so that what a killed process leaves is reused by the next write. */
function temporaryFor(file: string): string {
  return path.join(path.dirname(file), `${[...path.basename(file)].slice(0, LONGEST_STEM).join("")}.writing`);
}

/** The file has either its old content or all of the new. `whenWritten` runs just before the one replaces the other. */
export async function writeAtomically(
  file: string,
  content: string | Uint8Array,
  whenWritten?: () => void,
): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const mode = await stat(target).then(
    (facts) => facts.mode,
    () => undefined,
  );
  const temporary = temporaryFor(target);
  try {
    await writeFile(temporary, content, { flush: true, mode });
    whenWritten?.();
    await renamePatiently(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
}
