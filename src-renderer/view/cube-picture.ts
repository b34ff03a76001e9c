// A small picture of a cube as SVG paths, for cards, sheets and lists. It needs no DOM.
import { FACES } from "../core/cube/face";
import type { Move } from "../core/cube/move";
import { sizeOf } from "../core/cube/state";
import { ARROW_COLOUR, ARROW_EDGE_COLOUR, arrowsFor } from "./arrows/arrows";
import type { Plane } from "./flat/plane";
import { layoutOf, type Panel, type PictureView } from "./picture-layouts";
import { BODY_COLOUR, type Point, type Projection, RIM_COLOUR, type Scene, UNPAINTED_COLOUR } from "./scene";
import { type Shape, stickerShapes } from "./sticker-shapes";

export type { PictureView };

export interface PictureOptions extends Omit<Scene, "twist"> {
  readonly view?: PictureView;
  /** Shown as arrows. */
  readonly move?: Move;
}

/** Paint the shapes in order, with round line joins. */
export interface Drawing {
  readonly viewBox: string;
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

const PADDING = 4;
const ARROW_WEIGHT = 1.3;

function short(value: number): number {
  return Number(value.toFixed(2));
}

function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join("L")}z`;
}

function pointOn({ centre, right, down }: Plane, x: number, y: number): Point {
  return { x: centre.x + right.x * x + down.x * y, y: centre.y + right.y * x + down.y * y };
}

function cornersOf({ plane, rows }: Panel, size: number): Point[] {
  const half = size / 2;
  const corners = [-half, half].map((x) => [pointOn(plane, x, -half), pointOn(plane, x, rows - half)]);
  return [...corners[0], ...corners[1].toReversed()];
}

function panelShapes(options: PictureOptions, panel: Panel, size: number): Shape[] {
  const { face, plane, rows, shade } = panel;
  const reach = (size - 1) / 2;
  const stickers = Array.from({ length: rows * size }, (_, cell) => {
    const centre = pointOn(plane, (cell % size) - reach, Math.floor(cell / size) - reach);
    const matrix = [plane.right, plane.down, centre].flatMap(({ x, y }) => [short(x), short(y)]);
    const transform = `matrix(${matrix.join(" ")})`;
    return stickerShapes(options, FACES.indexOf(face) * size * size + cell).map((shape) => ({
      ...shape,
      transform,
    }));
  });
  const shadow = shade > 0 ? [{ d: polygon(cornersOf(panel, size)), fill: `rgb(0 0 0 / ${shade})` }] : [];
  return [...stickers.flat(), ...shadow];
}

function arrowDrawing(projection: Projection, { move }: PictureOptions): [Shape[], Point[]] {
  if (!move) return [[], []];
  const { arrows, standIn } = arrowsFor(projection, move, ARROW_WEIGHT);
  const d = arrows.map(({ outline }) => polygon(outline)).join("");
  const shapes = [
    ...standIn.map((face) => ({
      d: polygon(face),
      fill: UNPAINTED_COLOUR,
      stroke: BODY_COLOUR,
      "stroke-width": 2,
    })),
    { d, fill: "none", stroke: ARROW_EDGE_COLOUR, "stroke-width": 4 },
    { d, fill: ARROW_COLOUR },
  ];
  return [shapes, arrows.flatMap(({ outline }) => outline)];
}

export function cubePicture(options: PictureOptions): Drawing {
  const size = sizeOf(options.state);
  const { panels, projection } = layoutOf(options.view ?? "above", size);
  const corners = panels.map((panel) => cornersOf(panel, size));
  const body = corners.map(polygon).join("");
  const [arrows, arrowPoints] = arrowDrawing(projection, options);
  const points = [...corners.flat(), ...arrowPoints];
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values) - PADDING;
    return [short(least), short(Math.max(...values) + PADDING - least)];
  });
  return {
    viewBox: `${left} ${top} ${width} ${height}`,
    width,
    height,
    shapes: [
      { d: body, fill: "none", stroke: RIM_COLOUR, "stroke-width": 6 },
      { d: body, fill: BODY_COLOUR, stroke: BODY_COLOUR, "stroke-width": 3 },
      ...panels.flatMap((panel) => panelShapes(options, panel, size)),
      ...arrows,
    ],
  };
}
