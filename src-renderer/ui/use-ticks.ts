import { useLayoutEffect, useReducer } from "preact/hooks";

/** Draws the component again at an interval, for as long as it shows a running clock. */
export function useTicks(intervalMs: number, isRunning: boolean): void {
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = isRunning ? setInterval(() => tick(undefined), intervalMs) : undefined;
    return () => clearInterval(timer);
  }, [intervalMs, isRunning]);
}
