import { turnCell } from "../../../cube/diagnosis/slots";
import { FACES, type Face } from "../../../cube/face";
import type { State } from "../../../cube/state";

/** Some cells of one centre: a bit for each, row by row. */
export type Cells = number;

/** Tables take a set of cells in two halves of this many bits. */
const HALF = 13;
const LOW_HALF = (1 << HALF) - 1;
const BITS_PER_COUNT = 3;

/** A function that sums `weightOf` over a set's cells in two look-ups. */
function summing(cellCount: number, weightOf: (cell: number) => number): (cells: Cells) => number {
  const [low, high] = [0, HALF].map((offset) => {
    const bits = Math.max(0, Math.min(HALF, cellCount - offset));
    const sums = new Int32Array(1 << bits);
    for (let bit = 0; bit < bits; bit++) {
      const weight = weightOf(offset + bit);
      for (let rest = 0; rest < 1 << bit; rest++) sums[(1 << bit) | rest] = sums[rest] + weight;
    }
    return sums;
  });
  return (cells) => low[cells & LOW_HALF] + high[cells >> HALF];
}

/** The square of centre pieces on a face. Its lines are numbered: the rows, then the columns. */
export class Grid {
  readonly size: number;
  readonly width: number;
  readonly all: Cells;
  /** The row and column of the fixed centre; no whole number on an even cube. */
  readonly middle: number;
  /** The cells after a clockwise quarter turn of their face. */
  readonly turn: (cells: Cells) => Cells;
  /** How many of the cells lie in each line; read it with `countIn`. */
  readonly tally: (cells: Cells) => number;

  constructor(size: number) {
    const width = size - 2;
    const countOf = (line: number): number => 1 << (BITS_PER_COUNT * line);
    this.size = size;
    this.width = width;
    this.all = (1 << (width * width)) - 1;
    this.middle = (width - 1) / 2;
    this.turn = summing(width * width, (cell) => 1 << turnCell(width, cell));
    this.tally = summing(
      width * width,
      (cell) => countOf(Math.floor(cell / width)) + countOf(width + (cell % width)),
    );
  }

  turned(cells: Cells, quarters: number): Cells {
    let turned = cells;
    for (let quarter = 0; quarter < quarters; quarter++) turned = this.turn(turned);
    return turned;
  }

  line(line: number): Cells {
    const { width } = this;
    return line < width ? ((1 << width) - 1) << (line * width) : this.turned(this.line(line - width), 3);
  }

  /** The facelets of a face's centre, in the order of the cells. */
  facelets(face: Face, cells = this.all): number[] {
    const { size, width } = this;
    const first = FACES.indexOf(face) * size * size + size + 1;
    const facelets: number[] = [];
    for (let cell = 0; cell < width * width; cell++) {
      if (cells & (1 << cell)) facelets.push(first + Math.floor(cell / width) * size + (cell % width));
    }
    return facelets;
  }

  cellsOf(state: State, face: Face, colour: Face): Cells {
    return this.facelets(face).reduce(
      (cells, at, cell) => (state[at] === colour ? cells | (1 << cell) : cells),
      0,
    );
  }
}

const grids: Grid[] = [];

/** Its tables take a moment to make, and it is wanted after every move. */
export function gridOf(size: number): Grid {
  grids[size] ??= new Grid(size);
  return grids[size];
}

export function countIn(tally: number, line: number): number {
  return (tally >> (BITS_PER_COUNT * line)) & ((1 << BITS_PER_COUNT) - 1);
}
