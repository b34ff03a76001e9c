import { computed, effect, signal } from "@preact/signals";
import { complain } from "./platform";
import { plan } from "./play";
import { answer, finding, source } from "./study";
import { runJob } from "./worker/client";

export const showsWalls = signal(false);

/** What was taken for wall, to lay over the picture while the player wants to see it. */
export const wallSheet = signal<ImageBitmap | undefined>();

const reading = computed(() => finding.value?.reading);

export function keepWallSheetFresh(): void {
  effect(() => {
    // Moving a pin changes the question, but seldom the walls.
    const asked = source.value && reading.value ? answer.peek()?.question : undefined;
    const before = wallSheet.peek();
    wallSheet.value = undefined;
    before?.close();
    if (!showsWalls.value || !asked || plan.value) return;
    let isStale = false;
    void runJob((jobs) => jobs.walls(asked)).then((sheet) => {
      if (isStale || !sheet) return;
      if (sheet.ok) wallSheet.value = sheet.value;
      else complain(sheet.message);
    });
    return () => {
      isStale = true;
    };
  });
}
