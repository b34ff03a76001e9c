import path from "node:path";

/** The environment that moves the system's cache into `home`, and the folder that Mofang then keeps its own in. */
export function cacheIn(home) {
  if (process.platform === "darwin")
    return { env: { HOME: home }, folder: path.join(home, "Library/Caches/Mofang") };
  if (process.platform === "win32")
    return { env: { LOCALAPPDATA: home }, folder: path.join(home, "Mofang/Cache") };
  return { env: { XDG_CACHE_HOME: home }, folder: path.join(home, "mofang") };
}
