import type { State } from "../core/cube/state";
import type { Emphasis } from "./scene";

/** Where a facelet is named twice, the later entry wins. */
export function emphasise(state: State, marks: Partial<Record<Emphasis, readonly number[]>>): Emphasis[] {
  const emphasis = Array.from(state, (): Emphasis => "none");
  for (const [kind, facelets] of Object.entries(marks))
    for (const index of facelets) emphasis[index] = kind as Emphasis;
  return emphasis;
}
