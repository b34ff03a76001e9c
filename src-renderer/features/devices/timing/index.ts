import { computed } from "@preact/signals";
import type { App } from "../../../app/app";
import { makeTimer } from "../../timer";
import { makeAttached } from "../attached";
import { CubeInput } from "./cube-input";
import { HardwareTimerInput } from "./hardware-timer-input";

/** Lets smart cubes and hardware timers start and stop the Timer's clock. */
export function joinTimer(app: App): object {
  const timer = app.features.get(makeTimer);
  const attached = app.features.get(makeAttached);
  const cube = new CubeInput(app, timer, attached);
  timer.addInput(cube);
  timer.addInput(new HardwareTimerInput(app, timer, attached, cube));

  // Whoever comes with a real cube has not come for the one on screen.
  const isHere = computed(
    () => app.places.id.value === "timer" && attached.all.value.some(({ kind }) => kind.value),
  );
  const preferRealCube = (): void => {
    const isFree = !timer.attempts.isUnderway.peek() && !timer.isLent.peek();
    if (isHere.peek() && isFree && timer.kind.peek() === "virtual")
      timer.chooseCube("real", attached.cube.peek() ? 3 : (timer.size.peek() ?? 3));
  };
  isHere.subscribe(() => queueMicrotask(() => app.queue.enqueue(preferRealCube)));
  return {};
}
