import type { Plane } from "./plane";

/** Changes the area of `from` that holds the seeds to `to`, and lists it. The next call reuses the list. */
export type Flood = (seeds: readonly number[], from: number, to: number) => Int32Array;

/** Walls hold together at their corners; floor is joined only along its sides. */
export type Joins = "sides" | "corners";

/** Flood fills for a plane, whose rim must never hold the value that is being filled. */
export function floodsOf(plane: Plane, joins: Joins): Flood {
  const list = new Int32Array(plane.values.length);
  const overhang = joins === "corners" ? 1 : 0;
  return (seeds, from, to) => list.subarray(0, fillRuns(plane, [...seeds], from, to, overhang, list));
}

/** Goes a run of a row at a time, which is several times kinder to the cache than a cell at a time. */
function fillRuns(
  { width, values }: Plane,
  pending: number[],
  from: number,
  to: number,
  overhang: number,
  list: Int32Array,
): number {
  let size = 0;
  for (let seed = pending.pop(); seed !== undefined; seed = pending.pop()) {
    if (values[seed] !== from) continue;
    let first = seed;
    while (values[first - 1] === from) first--;
    let end = first;
    for (; values[end] === from; end++) {
      values[end] = to;
      list[size++] = end;
    }
    for (let toRow = -width; toRow <= width; toRow += 2 * width) {
      let isInRun = false;
      for (let cell = first - overhang + toRow; cell < end + overhang + toRow; cell++) {
        const isOpen = values[cell] === from;
        if (isOpen && !isInRun) pending.push(cell);
        isInRun = isOpen;
      }
    }
  }
  return size;
}
