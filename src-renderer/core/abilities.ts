import type { Size } from "./cube/state";

/** Every size can be entered, taught and solved. Only the small ones get a proven shortest solution. */
export function canProve(size: Size): boolean {
  return size <= 3;
}
