import type { EventId } from "./events";

/** A competition scramble from cubing.js, which is loaded for the first one and searches in a thread of its own. */
export async function libraryScramble(event: EventId): Promise<string> {
  const [{ randomScrambleForEvent }, { setSearchDebug }] = await Promise.all([
    import("cubing/scramble"),
    import("cubing/search"),
  ]);
  setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none", showWorkerInstantiationWarnings: false });
  // Without the space, a Square-1's turn is never broken over two lines.
  return String(await randomScrambleForEvent(event)).replaceAll(", ", ",");
}
