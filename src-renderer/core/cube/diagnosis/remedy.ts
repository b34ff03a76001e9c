// What to do to a real cube whose pieces were put together wrongly.
import type { State } from "../state";
import { sizeOf } from "../state";
import { diagnose } from "./diagnose";
import type { Fault } from "./fault";
import { anatomyOf, type Slot } from "./slots";

export interface Remedy {
  readonly kind: "twist-clockwise" | "twist-counter-clockwise" | "flip" | "swap";
  /** The piece to take hold of, or the two to exchange. */
  readonly slots: readonly Slot[];
  /** The cube afterwards. */
  readonly state: State;
}

/** Each sticker's colour moves on to the next in its cycle. */
function cycled(state: State, cycles: readonly (readonly number[])[]): State {
  const letters = [...state];
  for (const cycle of cycles)
    for (const [index, sticker] of cycle.entries())
      letters[cycle[(index + 1) % cycle.length]] = state[sticker];
  return letters.join("");
}

function remediesFor(state: State, fault: Fault): Remedy[] {
  const { corners, edges } = anatomyOf(sizeOf(state));
  const middleEdges = edges?.slots ?? [];
  if (fault.fault === "twisted-corner") {
    const isClockwise = fault.direction === "counter-clockwise";
    return corners.slots.map((slot) => ({
      kind: isClockwise ? "twist-clockwise" : "twist-counter-clockwise",
      slots: [slot],
      state: cycled(state, [isClockwise ? slot.stickers : slot.stickers.toReversed()]),
    }));
  }
  if (fault.fault === "flipped-edge")
    return middleEdges.map((slot) => ({
      kind: "flip",
      slots: [slot],
      state: cycled(state, [slot.stickers]),
    }));
  if (fault.fault !== "parity") return [];
  // Two edges of one face are easy to reach, and keep their stickers on that face.
  return middleEdges.flatMap((one, index) =>
    middleEdges.slice(0, index).flatMap((other): Remedy[] => {
      if (one.faces[0] !== other.faces[0]) return [];
      const pairs = one.stickers.map((sticker, side) => [sticker, other.stickers[side]]);
      return [{ kind: "swap", slots: [other, one], state: cycled(state, pairs) }];
    }),
  );
}

/** Mends the first such fault. Any piece would do, so it takes one that is plainly to blame, or else one in view. */
export function remedyFor(state: State): Remedy | undefined {
  const fault = diagnose(state).at(0);
  if (!fault) return undefined;
  const blame = ({ slots }: Remedy): number =>
    slots.filter(({ stickers }) => fault.stickers.includes(stickers[0])).length;
  return remediesFor(state, fault).sort((a, b) => blame(b) - blame(a))[0];
}
