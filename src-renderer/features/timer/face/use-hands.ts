import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";

/** What a real cube's clock needs beyond the app's keys: any key at all, keys coming up, and a finger for Space. */
export function useHands(): { onPointerDown(event: PointerEvent): void } {
  const { queue } = useApp();
  const { attempts, input, spaceBar } = useTimer();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const stop = (event: KeyboardEvent | PointerEvent): void => {
      const isRunning = attempts.isRunning.peek();
      if (input.peek() !== spaceBar || !(isRunning || spaceBar.isResting)) return;
      if (isRunning && "key" in event && event.key === "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      if (isRunning && !("repeat" in event && event.repeat)) spaceBar.stop(event.timeStamp);
    };
    const letGo = (event: KeyboardEvent | PointerEvent): void => {
      spaceBar.lift(event.timeStamp);
      // Its press may still be waiting in the queue.
      if (!("code" in event) || event.code === "Space")
        queue.enqueue(() => spaceBar.release(event.timeStamp));
    };
    addEventListener("keydown", stop, options);
    addEventListener("pointerdown", stop, options);
    addEventListener("keyup", letGo, options);
    addEventListener("pointerup", letGo, options);
    addEventListener("pointercancel", () => spaceBar.cancel(), options);
    addEventListener("blur", () => spaceBar.cancel(), { signal: listening.signal });
    return () => {
      listening.abort();
      spaceBar.cancel();
    };
  }, []);
  return {
    onPointerDown({ button, target, timeStamp }) {
      const isOnControl = target instanceof Element && target.closest("button, input");
      if (button === 0 && !isOnControl && input.peek() === spaceBar) spaceBar.press(timeStamp);
    },
  };
}
