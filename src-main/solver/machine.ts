import { statfs } from "node:fs/promises";
import os from "node:os";
import path from "node:path";

/** What the large table depends on in a computer. */
export interface Machine {
  readonly cacheFolder: string;
  freeDisk(): Promise<number>;
  freeMemory(): number;
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME = "", LOCALAPPDATA } = process.env;
  if (process.platform === "darwin") return path.join(os.homedir(), "Library/Caches/Mofang");
  if (process.platform === "win32" && LOCALAPPDATA) return path.join(LOCALAPPDATA, "Mofang/Cache");
  return path.join(
    path.isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : path.join(os.homedir(), ".cache"),
    "mofang",
  );
}

export function thisMachine(): Machine {
  const folder = cacheFolder();
  return {
    cacheFolder: folder,
    async freeDisk() {
      const { bavail, bsize } = await statfs(folder);
      return bavail * bsize;
    },
    freeMemory() {
      // macOS counts its file cache as taken, though it gives it up on demand.
      const free = process.platform === "darwin" ? os.totalmem() / 2 : os.freemem();
      return Math.min(free, process.constrainedMemory() || Infinity);
    },
  };
}
