import type { Column } from "../coordinates/coordinate";

/** An entry has three bits for the distance, and thirteen to tell its hash from others of that slot. */
const DISTANCES = 0b111;
/** What stands for the distance of a cube that is not in the map. */
export const OUTSIDE = DISTANCES + 1;
/** A fuller map makes each look-up go through too many entries. */
export const FULLEST = 0.75;

/** Hashes the first `count` cubes in the columns. */
export function hashInto(hashes: Int32Array, columns: readonly Column[], count: number): void {
  hashes.fill(0, 0, count);
  for (const { values } of columns) {
    for (let cube = 0; cube < count; cube++)
      hashes[cube] = Math.imul(hashes[cube] ^ (hashes[cube] >>> 15) ^ values[cube], 0x9e3779b1);
  }
}

/** It is never 0, which is an empty slot. */
function markOf(hash: number): number {
  return (Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 16) & ~DISTANCES || OUTSIDE;
}

/** Cubes' distances by their hashes, in two bytes each. Now and then it takes a far cube for a near one. */
export class DistanceMap {
  private readonly hashShift: number;

  /** The number of entries is a power of two, and some must stay empty. */
  constructor(private readonly entries: Uint16Array) {
    this.hashShift = Math.clz32(entries.length - 1);
  }

  get(hash: number): number {
    const entry = this.entries[this.slotFor(hash)];
    return entry === 0 ? OUTSIDE : entry & DISTANCES;
  }

  getAll(distances: Uint16Array, hashes: Int32Array, count: number): void {
    const { entries, hashShift } = this;
    // Fetched first, the entries come all at once.
    for (let cube = 0; cube < count; cube++) distances[cube] = entries[hashes[cube] >>> hashShift];
    for (let cube = 0; cube < count; cube++)
      distances[cube] = distances[cube] === 0 ? OUTSIDE : this.get(hashes[cube]);
  }

  /** Tells whether the cube was new. */
  add(hash: number, distance: number): boolean {
    const slot = this.slotFor(hash);
    if (this.entries[slot] !== 0) return false;
    this.entries[slot] = markOf(hash) | distance;
    return true;
  }

  /** The slot that has a hash's entry, or the empty one where it belongs. */
  private slotFor(hash: number): number {
    const { entries } = this;
    const mark = markOf(hash);
    let slot = hash >>> this.hashShift;
    while (entries[slot] !== 0 && (entries[slot] & ~DISTANCES) !== mark)
      slot = (slot + 1) & (entries.length - 1);
    return slot;
  }
}

/** The entries of the smallest map that holds these hashes, which are listed by distance. */
export function entriesFor(levels: readonly (readonly number[])[]): Uint16Array {
  const count = levels.reduce((total, level) => total + level.length, 0);
  const entries = new Uint16Array(2 ** Math.ceil(Math.log2(count / FULLEST)));
  const map = new DistanceMap(entries);
  for (const [distance, level] of levels.entries()) for (const hash of level) map.add(hash, distance);
  return entries;
}
