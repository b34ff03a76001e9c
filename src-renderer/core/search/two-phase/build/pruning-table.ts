import type { Columns, Rows } from "./classes";

const UNKNOWN = 255;

/**
 * A breadth-first search over every pair of row and column. It works a row at a time: a move takes
 * a whole row into one other row, so both stay in the processor's cache however large the table is.
 */
class Flood {
  readonly distances: Uint8Array;
  private readonly moveCount: number;
  /** The columns of the row in hand that are being worked on. */
  private readonly picked: Uint16Array;
  /** For each move and symmetry, where every column goes. */
  private readonly destinations: readonly Uint16Array[];

  constructor(
    private readonly rows: Rows,
    private readonly columns: Columns,
  ) {
    const { count, moveTable, images } = columns;
    const moveCount = moveTable.length / count;
    this.moveCount = moveCount;
    this.distances = new Uint8Array(rows.stabilisers.length * count).fill(UNKNOWN);
    this.distances[0] = 0;
    this.picked = new Uint16Array(count + 1);
    this.destinations = Array.from({ length: moveCount << 4 }, (_, key) =>
      new Uint16Array(count).map(
        (_, column) => images[(moveTable[column * moveCount + (key >> 4)] << 4) | (key & 15)],
      ),
    );
  }

  /** Marks the unknown neighbours of a row's entries at `depth`; returns how many those entries are. */
  push(row: number, depth: number): number {
    const { distances, picked } = this;
    const count = this.pick(row, depth);
    for (let move = 0; count > 0 && move < this.moveCount; move++) {
      const neighbour = this.rows.moveTable[row * this.moveCount + move];
      const start = (neighbour >> 4) * this.columns.count;
      const destination = this.destinations[(move << 4) | (neighbour & 15)];
      for (let index = 0; index < count; index++) {
        const entry = start + destination[picked[index]];
        // Of all values, only UNKNOWN has the top bit; a mask is quicker here than a branch.
        distances[entry] -= (UNKNOWN - depth - 1) & -(distances[entry] >> 7);
      }
    }
    return count;
  }

  /** Marks a row's unknown entries that have a neighbour at `depth`; returns how many stay unknown. */
  pull(row: number, depth: number): number {
    const { distances, picked } = this;
    const ownStart = row * this.columns.count;
    let count = this.pickUnknown(row);
    for (let index = 0; index < count; index++) distances[ownStart + picked[index]] = depth + 1;
    for (let move = 0; count > 0 && move < this.moveCount; move++) {
      const neighbour = this.rows.moveTable[row * this.moveCount + move];
      const start = (neighbour >> 4) * this.columns.count;
      const destination = this.destinations[(move << 4) | (neighbour & 15)];
      let kept = 0;
      for (let index = 0; index < count; index++) {
        const column = picked[index];
        picked[kept] = column;
        kept += Number(distances[start + destination[column]] !== depth);
      }
      count = kept;
    }
    for (let index = 0; index < count; index++) distances[ownStart + picked[index]] = UNKNOWN;
    return count;
  }

  /** A symmetric row holds one position in several columns, and a push may have marked only one. */
  mirror(row: number, depth: number): void {
    const start = row * this.columns.count;
    for (const symmetry of this.rows.stabilisers[row]) {
      for (const column of this.picked.subarray(0, this.pick(row, depth)))
        this.distances[start + this.columns.images[(column << 4) | symmetry]] = depth;
    }
  }

  /** For a distance that few entries have. */
  private pick(row: number, distance: number): number {
    const entries = this.distances.subarray(row * this.columns.count, (row + 1) * this.columns.count);
    let count = 0;
    for (let column = entries.indexOf(distance); column >= 0; column = entries.indexOf(distance, column + 1))
      this.picked[count++] = column;
    return count;
  }

  /** Most entries may be unknown, so this does without a call or a branch for each. */
  private pickUnknown(row: number): number {
    const { distances, picked } = this;
    const width = this.columns.count;
    let count = 0;
    for (let column = 0; column < width; column++) {
      picked[count] = column;
      count += distances[row * width + column] >> 7;
    }
    return count;
  }
}

/** At row × columns + column: the fewest moves that solve both coordinates. */
export function pruningTableOf(rows: Rows, columns: Columns): Uint8Array {
  const flood = new Flood(rows, columns);
  const sumOverRows = (work: (row: number) => number): number =>
    rows.stabilisers.reduce((total, _, row) => total + work(row), 0);

  // Push outwards while the frontier is small; once it is large, most unknown entries touch it at once.
  let depth = 0;
  for (let frontier = 0; frontier < flood.distances.length / 32; depth++) {
    frontier = sumOverRows((row) => flood.push(row, depth));
    for (let row = 0; row < rows.stabilisers.length; row++) flood.mirror(row, depth + 1);
  }
  while (sumOverRows((row) => flood.pull(row, depth)) > 0) depth++;
  return flood.distances;
}

/** Four entries a byte. Neighbours differ by one at most, so the remainder tells nearer from farther. */
export function packModuloThree(distances: Uint8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(distances.length / 4));
  for (let entry = 0; entry < distances.length; entry++)
    packed[entry >> 2] |= (distances[entry] % 3) << ((entry & 3) << 1);
  return packed;
}

/** Two entries a byte. Cutting a distance down to 15 leaves it a lower bound. */
export function packNibbles(distances: Uint8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(distances.length / 2));
  for (let entry = 0; entry < distances.length; entry++)
    packed[entry >> 1] |= Math.min(distances[entry], 15) << ((entry & 1) << 2);
  return packed;
}
