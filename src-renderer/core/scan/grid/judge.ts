import { SIZES, type Size } from "../../cube/state";
import { sum } from "../../figures";
import { distanceBetween, type Point } from "../../picture";
import { mean, median, range } from "../numbers";
import { type Cell, cellsOf, type Scene } from "./evidence";
import type { Grid } from "./grid";
import type { Lattice } from "./lattice";
import { type Corners, isConvex, project, UNIT_SQUARE } from "./perspective";
import { brightnessOf, contrast, type Sticker, saturationOf } from "./sticker";

/** Keys, windows and tiles come in rows too. A face is mostly vivid or white. */
export function hasCubeColours(stickers: readonly Sticker[], highlights: number): boolean {
  const colours = stickers.map(({ colour }) => colour);
  const vivid = colours.filter(
    (colour) => saturationOf(colour) > 0.35 && brightnessOf(colour) > 0.2 * highlights,
  );
  // Four cells come about by chance so easily that their colours must be beyond doubt.
  const isSmall = colours.length === 4;
  const white = isSmall && vivid.length === 0 ? 0.8 : 0.5;
  const light = colours.filter((colour) => brightnessOf(colour) > white * highlights);
  return new Set([...vivid, ...light]).size >= (isSmall ? 1 : 0.6) * colours.length;
}

/** A face that is seen more or less from the front. */
function isSquarish(corners: Corners, size: Size): boolean {
  const sides = corners.map((corner, index) => distanceBetween(corner, corners[(index + 1) % 4]));
  const diagonals = [distanceBetween(corners[0], corners[2]), distanceBetween(corners[1], corners[3])];
  const ratio = (lengths: readonly number[]): number => Math.max(...lengths) / Math.min(...lengths);
  return isConvex(corners) && ratio(sides) < (size === 2 ? 1.35 : 1.6) && ratio(diagonals) < 1.4;
}

/** A smaller face than this share of the picture's side would be a speck, and is more likely chance. */
const SMALLEST_FACE = 0.12;

/** Where a row of `size` cells can start, so as to cover the members or lie among them. */
function starts(places: readonly number[], size: number): number[] {
  const low = Math.min(...places);
  const lastLow = Math.max(...places) - size + 1;
  return range(Math.abs(low - lastLow) + 1).map((step) => Math.min(low, lastLow) + step);
}

/** Thin lines on paper: the cells are just the colour of what lies all round them. */
function isDrawn(stickers: readonly Sticker[], surroundings: readonly Cell[], filling: number): boolean {
  const isPaper = (sticker?: Sticker): boolean =>
    !sticker || contrast(stickers[0].colour, sticker.colour) < 0.015;
  const around = surroundings.flatMap(({ sticker }) => sticker ?? []);
  return filling > 0.85 && around.length > 0 && [...stickers, ...around].every(isPaper);
}

/** A grid that is too large, or lies beside the face, has a whole outer row of poor cells. */
function weakestRim(evidence: readonly number[], size: number): number {
  const column = (x: number): number[] => evidence.filter((_, cell) => cell % size === x);
  return Math.min(...[evidence.slice(0, size), evidence.slice(-size), column(0), column(size - 1)].map(mean));
}

/** Every square of a lattice's cells that could be a face. */
export function gridsIn(scene: Scene, lattice: Lattice): Grid[] {
  const { perspective, members } = lattice;
  const cellAt = cellsOf(scene, lattice);
  const share = ({ x, y }: Point): Point => ({ x: x / scene.picture.width, y: y / scene.picture.height });
  const gridAt = (size: Size, left: number, top: number): Grid[] => {
    const outBy = ({ x, y }: Point): number =>
      Math.max(left - x, x - left - size + 1, top - y, y - top - size + 1);
    const inside = members.filter(({ cell }) => outBy(cell) <= 0);
    if (inside.length < Math.max(2, 0.2 * size * size, 0.5 * members.length)) return [];
    const beside = sum(
      members.map(({ cell }) => (outBy(cell) === 1 ? Math.max(0, cellAt(cell.x, cell.y).evidence) : 0)),
    );
    const corners = UNIT_SQUARE.map(({ x, y }) =>
      project(perspective, { x: left - 0.5 + x * size, y: top - 0.5 + y * size }),
    );
    if (!isSquarish(corners, size)) return [];

    const places = range(size * size).map((index) => ({
      x: left + (index % size),
      y: top + Math.floor(index / size),
    }));
    const cells = places.map(({ x, y }) => cellAt(x, y));
    const stickers = cells.flatMap(({ sticker }) => sticker ?? []);
    if (stickers.length < cells.length || !hasCubeColours(stickers, scene.highlights)) return [];
    const pitch =
      Math.sqrt((distanceBetween(corners[0], corners[2]) * distanceBetween(corners[1], corners[3])) / 2) /
      size;
    if (pitch * size < SMALLEST_FACE * Math.sqrt(scene.picture.width * scene.picture.height)) return [];
    const filling = median(inside.map(({ patch }) => patch.side)) / pitch;
    const surroundings = UNIT_SQUARE.map(({ x, y }) =>
      cellAt(left - 1 + x * (size + 1), top + y * (size - 1)),
    );
    if (isDrawn(stickers, surroundings, filling)) return [];

    const evidence = cells.map((cell) => cell.evidence);
    // Stickers fill most of their cells, unlike holes, dots, or every other sticker along the diagonals.
    const fullness = Math.min(1, filling / 0.72) ** 2;
    const confidence =
      fullness * (0.7 * mean(evidence) + 0.3 * weakestRim(evidence, size)) - (0.5 * beside) / cells.length;
    const middles = places.map(
      (place) =>
        inside.find(({ cell }) => distanceBetween(cell, place) === 0)?.patch ?? project(perspective, place),
    );
    return [{ size, corners: corners.map(share), middles: middles.map(share), confidence }];
  };
  const columns = members.map(({ cell }) => cell.x);
  const rows = members.map(({ cell }) => cell.y);
  // A grid holds at least half of the members, and they fill at least a fifth of it.
  const sizes = SIZES.filter(
    (size) => 2 * size * size >= members.length && size * size <= 5 * members.length,
  );
  return sizes.flatMap((size) =>
    starts(columns, size).flatMap((left) => starts(rows, size).flatMap((top) => gridAt(size, left, top))),
  );
}
