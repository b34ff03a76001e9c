import { computed, effect, signal } from "@preact/signals";
import { complain } from "./platform";
import { plan } from "./play";
import { answer, source } from "./study";
import { runJob } from "./worker/client";

export const showsWalls = signal(false);

/** What was taken for wall, to lay over the picture while the player wants to see it. */
export const wallSheet = signal<ImageBitmap | undefined>();

const answeredSettings = computed(() => answer.value?.question.settings);

export function keepWallSheetFresh(): void {
  effect(() => {
    const [shown, settings] = [source.value, answeredSettings.value];
    const before = wallSheet.peek();
    wallSheet.value = undefined;
    before?.close();
    if (!showsWalls.value || !shown || !settings || plan.value) return;
    let isStale = false;
    void runJob("walls", { source: shown, settings }).then((sheet) => {
      if (isStale || !sheet) return;
      if (sheet.ok) wallSheet.value = sheet.value;
      else complain(sheet.message);
    });
    return () => {
      isStale = true;
    };
  });
}
