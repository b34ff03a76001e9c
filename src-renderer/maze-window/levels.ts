import { signal } from "@preact/signals";
import { LEVELS, type LevelResults } from "../core/maze/levels";
import { mainProcess } from "./platform";

export const results = signal<LevelResults>({});

/** Stores results beside the earlier ones, and takes up all that are stored. */
export async function addResults(more: LevelResults): Promise<void> {
  results.value = await mainProcess.request("addLevelResults", more);
}

export function firstUnfinishedLevel(): number | undefined {
  return LEVELS.find((level) => !(level in results.value));
}
