import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** As in the style sheets. */
const ROW_PIXELS = 28;
/** Rows are fetched in steps of this many, with a step to spare on each side. */
const STEP = 6;

export interface Stretch {
  readonly skip: number;
  readonly count: number;
}

/** Of a long list, only the rows near those in sight exist. It says which whenever they may have changed. */
export function useRowsInSight(
  scroller: RefObject<HTMLElement | null>,
  show: (stretch: Stretch) => void,
): void {
  useLayoutEffect(() => {
    const follow = (): void => {
      const first = Math.floor((scroller.current?.scrollTop ?? 0) / ROW_PIXELS / STEP) * STEP;
      const skip = Math.max(0, first - STEP);
      // The window's height, unlike the list's, is known without laying the page out.
      show({ skip, count: first - skip + Math.ceil(innerHeight / ROW_PIXELS) + STEP });
    };
    const listening = new AbortController();
    addEventListener("resize", follow, listening);
    scroller.current?.addEventListener("scroll", follow, listening);
    follow();
    return () => listening.abort();
  }, []);
}

/** The room of the rows that do not exist. */
export function roomFor(above: number, below: number): { marginBlock: string } {
  return { marginBlock: [above, below].map((rows) => `${Math.max(0, rows) * ROW_PIXELS}px`).join(" ") };
}
