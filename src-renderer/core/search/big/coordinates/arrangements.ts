import { countBits } from "../pieces/trait";

/** How many slots below this one are not among the bits of `taken`. */
export function freeBelow(slot: number, taken: number): number {
  return slot - countBits(taken & ((1 << slot) - 1));
}

/** The slot with so many free ones below it. */
export function freeSlot(below: number, taken: number): number {
  let free = ~taken;
  for (let skipped = 0; skipped < below; skipped++) free &= free - 1;
  return 31 - Math.clz32(free & -free);
}

/** Numbers the ways to take the first four of `slots` out of twelve, in dictionary order. */
export function rankOfFour(slots: ArrayLike<number>): number {
  let rank = 0;
  let taken = 0;
  for (let place = 0; place < 4; place++) {
    rank = rank * (12 - place) + freeBelow(slots[place], taken);
    taken |= 1 << slots[place];
  }
  return rank;
}

/** Every way to take `length` of `count` slots, in dictionary order. */
export function arrangementsOf(length: number, count: number): number[][] {
  if (length === 0) return [[]];
  const slots = Array.from({ length: count }, (_, slot) => slot);
  return arrangementsOf(length - 1, count).flatMap((start) =>
    slots.filter((slot) => !start.includes(slot)).map((slot) => [...start, slot]),
  );
}
