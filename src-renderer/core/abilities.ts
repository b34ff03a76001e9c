import type { Size } from "./cube/state";

/** What each size can do is asked here alone. */
export function canTeach(size: Size): boolean {
  return size <= 3;
}
