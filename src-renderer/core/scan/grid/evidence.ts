import type { Picture, Point } from "../../picture";
import { median, quantile, range } from "../numbers";
import { colourAt, contains } from "../pixels";
import { edgesOf } from "./edges";
import type { Lattice } from "./lattice";
import type { Patch } from "./patches";
import { type Perspective, project } from "./perspective";
import { brightnessOf, type Sticker, saturationOf, stickerAt } from "./sticker";

export interface Scene {
  readonly picture: Picture;
  readonly edges: Uint8Array;
  readonly highlights: number;
}

/** The brightness that only a tenth of the picture exceeds. */
export function highlightsOf(picture: Picture): number {
  const spots = range(400).map((spot) => ({
    x: ((spot % 20) * picture.width) / 20,
    y: (spot * picture.height) / 400,
  }));
  const levels = spots.map((spot) => brightnessOf(colourAt(picture, spot)));
  return quantile(levels, 0.9);
}

export function sceneOf(picture: Picture): Scene {
  return { picture, edges: edgesOf(picture), highlights: highlightsOf(picture) };
}

export interface Cell {
  readonly sticker?: Sticker;
  /** From -1 to 1: how much it looks like a sticker. */
  readonly evidence: number;
}

const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** By the number of sides with an edge. The table beside a cube has one, and two stickers run together three. */
const EVIDENCE_OF_SIDES = [-0.8, -0.6, 0, 0.5, 0.7];
const EVEN = 0.2;

function edgeAt({ picture, edges }: Scene, perspective: Perspective, place: Point): number {
  const point = project(perspective, place);
  return contains(picture, point) ? edges[Math.floor(point.y) * picture.width + Math.floor(point.x)] : 255;
}

function sidesWithEdges(scene: Scene, perspective: Perspective, cell: Point): number {
  const edge = ({ x, y }: Point, out: number, along: number): number =>
    edgeAt(scene, perspective, { x: cell.x + x * out - y * along, y: cell.y + y * out + x * along });
  const inside = median(
    DIRECTIONS.flatMap((way) => [edge(way, 0.1, 0), edge(way, 0.2, 0), edge(way, 0.2, 0.2)]),
  );
  const isCrossed = (way: Point, along: number): boolean =>
    range(13).some((step) => edge(way, 0.32 + step * 0.028, along) > 2.5 * inside + 5);
  return DIRECTIONS.filter((way) => [-0.22, 0, 0.22].every((along) => isCrossed(way, along))).length;
}

/** A face's stickers are square and alike; a scrap of the background that happens to lie in line seldom is. */
function regularity({ side, shape: [xx, , yy] }: Patch, usualSide: number): number {
  const oddSize = Math.max(0, Math.abs(Math.log(side / usualSide)) - 0.1);
  const oddShape = Math.max(0, xx + yy - 2.1);
  return Math.max(0.4, 1 - 1.5 * oddSize - oddShape);
}

/** Judges any cell of a lattice, each only once. */
export function cellsOf(scene: Scene, { perspective, members }: Lattice): (x: number, y: number) => Cell {
  const known = new Map<number, Cell>();
  const levels: number[] = [];
  const usualSide = median(members.map(({ patch }) => patch.side));
  for (const { cell, patch } of members) {
    const sticker = stickerAt(scene.picture, perspective, cell);
    if (sticker) levels.push(brightnessOf(sticker.colour));
    const isEven = sticker && sticker.unevenness < 2 * EVEN;
    known.set(cell.y * 1000 + cell.x, { sticker, evidence: isEven ? regularity(patch, usualSide) : 0.3 });
  }
  const shadow = levels.length > 0 ? 0.35 * quantile(levels, 0.7) : 0;
  const judge = (cell: Point): Cell => {
    const sticker = stickerAt(scene.picture, perspective, cell);
    if (!sticker) return { evidence: -3 };
    if (brightnessOf(sticker.colour) < shadow && saturationOf(sticker.colour) < 0.45)
      return { sticker, evidence: -0.8 };
    if (sticker.unevenness > EVEN) return { sticker, evidence: -0.6 };
    return { sticker, evidence: EVIDENCE_OF_SIDES[sidesWithEdges(scene, perspective, cell)] };
  };
  return (x, y) => {
    const cell = known.get(y * 1000 + x) ?? judge({ x, y });
    known.set(y * 1000 + x, cell);
    return cell;
  };
}
