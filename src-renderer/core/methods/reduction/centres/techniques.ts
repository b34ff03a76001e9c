// Every technique carries centre pieces up to the top face, from the front or, by half turns, from underneath.
import { faceMove, invertMove, layerMove, lengthOf, type Move, type Turns } from "../../../cube/move";
import type { Segment } from "../../../teaching/solution";
import { chunk } from "../part";
import type { Cells, Grid } from "./grid";

/** Upright layers that turn together. */
export interface Band {
  readonly cells: Cells;
  /** From the front to the top. */
  readonly up: Move;
  readonly length: number;
}

/** A technique with its layers chosen. */
export interface Variant {
  readonly technique: "slide" | "lift" | "commutator";
  readonly band: Band;
  /** The turn of the top face; none in a slide. */
  readonly twist: 0 | Turns;
  /** A commutator's other layers. */
  readonly second?: Band;
  /** The cells that come up. */
  readonly cells: Cells;
  readonly length: number;
}

/** The wide turns, and the single layers that lie deeper: what a hand can turn in one go. */
function bandsOf(grid: Grid): Band[] {
  const { size, width } = grid;
  const deepest = Math.ceil(size / 2);
  const bands: Band[] = [];
  for (let left = 0; left < width; left++) {
    let cells = 0;
    for (let right = left; right < width; right++) {
      cells |= grid.turned(grid.line(width - 1 - right), 1);
      const first = left === 0 ? 1 : left + 2;
      const last = right === width - 1 ? size : right + 2;
      const up = layerMove(size, "L", first, last, -1);
      const isHandy = first === last || first === 1 || last === size;
      if (isHandy && last - first < deepest) bands.push({ cells, up, length: lengthOf(size, [up]) });
    }
  }
  // Of two that do the same, the first is chosen.
  return bands.sort((a, b) => a.up.last - b.up.last);
}

/** The tutor begins with the right hand, as the cards do: half turns of both faces bring any piece there. */
export function taughtVariantsOf(grid: Grid): Variant[] {
  return variantsOf(bandsOf(grid), grid).filter(({ band }) => band.up.face === "R");
}

/** A player may use either hand, and leave the face beside the outermost layer where it is. */
export function allVariantsOf(grid: Grid): Variant[] {
  const { size, width } = grid;
  const alone = (column: number): Band => ({
    cells: grid.line(width + column),
    up: layerMove(size, "L", column + 2, column + 2, -1),
    length: 2,
  });
  return variantsOf([...bandsOf(grid), alone(0), alone(width - 1)], grid);
}

function variantsOf(bands: readonly Band[], grid: Grid): Variant[] {
  return bands.flatMap((band): Variant[] => {
    const { cells, length } = band;
    const lifts = ([1, 2, 3] as const).map(
      (twist): Variant => ({ technique: "lift", band, twist, cells, length: 2 * length + 1 }),
    );
    const commutators = bands
      .filter((second) => (second.cells & cells) === 0)
      .flatMap((second) =>
        ([1, 3] as const).map(
          (twist): Variant => ({
            technique: "commutator",
            band,
            twist,
            second,
            cells: cells & grid.turned(second.cells, 4 - twist),
            length: 2 * (length + second.length) + 3,
          }),
        ),
      );
    return [{ technique: "slide", band, twist: 0, cells, length }, ...lifts, ...commutators];
  });
}

export function chunksOf({ band, twist, second }: Variant, fromBelow: boolean): Segment[] {
  const raise = ({ up }: Band): Move => (fromBelow ? { ...up, turns: 2 } : up);
  const lower = (layers: Band): Move => invertMove(raise(layers));
  if (twist === 0) return [chunk("raise", [raise(band)])];
  const top = faceMove("U", twist);
  if (!second)
    return [chunk("raise", [raise(band)]), chunk("turn-aside", [top]), chunk("lower", [lower(band)])];
  return [
    chunk("raise-piece", [raise(band), top]),
    chunk("raise-other", [raise(second), invertMove(top)]),
    chunk("lower-both", [lower(band), top, lower(second)]),
  ];
}
