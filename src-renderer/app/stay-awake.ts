import { computed, signal } from "@preact/signals";
import type { App } from "./app";

/** Keeps the screen on while the player has their hands on a real cube, or watches a solution. */
export function keepScreenAwake({ main, places, playback }: App): void {
  const isVisible = signal(true);
  main.listen({
    visible(visible) {
      isVisible.value = visible;
    },
  });
  const isWatched = computed(
    () => isVisible.value && (playback.isPlaying.value || places.current.value?.isWatched?.() === true),
  );
  let isAwake = false;
  isWatched.subscribe((wanted) => {
    if (wanted !== isAwake) void main.request("stayAwake", wanted);
    isAwake = wanted;
  });
}
