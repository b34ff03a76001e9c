import { sum } from "../figures";

export function range(length: number): number[] {
  // Several times as fast as `Array.from`, which shows in a camera frame's time.
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The value that this share of the values lies below. Selecting it is several times as fast as sorting. */
export function quantile(values: readonly number[], share: number): number {
  const rest = values.slice();
  const wanted = Math.min(rest.length - 1, Math.floor(rest.length * share));
  for (let low = 0, high = rest.length - 1; low < high; ) {
    const pivot = rest[wanted];
    let left = low;
    let right = high;
    while (left <= right) {
      while (rest[left] < pivot) left++;
      while (rest[right] > pivot) right--;
      if (left > right) break;
      const moved = rest[left];
      rest[left++] = rest[right];
      rest[right--] = moved;
    }
    if (right < wanted) low = left;
    if (left > wanted) high = right;
  }
  return rest[wanted];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The first of the items with the lowest cost. There is at least one. */
export function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

/** Solves `matrix · x = values`. The matrix is symmetric and positive definite, so it needs no pivoting. */
export function solveLinear(matrix: readonly (readonly number[])[], values: readonly number[]): number[] {
  const rows = matrix.map((row, index) => [...row, values[index]]);
  const count = rows.length;
  for (let pivot = 0; pivot < count; pivot++) {
    for (let row = 0; row < count; row++) {
      if (row === pivot) continue;
      const factor = rows[row][pivot] / rows[pivot][pivot];
      for (let column = pivot; column <= count; column++) rows[row][column] -= factor * rows[pivot][column];
    }
  }
  return rows.map((row, index) => row[count] / row[index]);
}
