import type { Place } from "../../../app/places";
import type { Sitting } from "../sitting";

/** A way to drill. It fills Learn while its sitting lasts. */
export interface Drill extends Pick<Place, "View" | "showsGame" | "onKey" | "commands"> {
  readonly sitting: Sitting;
  /** Asks the next question. Call it from the queue. */
  next(): unknown;
  /** The buttons in the middle of the bar. */
  readonly Tools?: Place["Bar"];
}

export const isGoOnKey = (chord: string): boolean => chord === "Space" || chord === "Enter";
