// What a card's picture has beyond the cube's outline: stickers from out of sight, and the tag on the front.
import type { JSX } from "preact";
import { AXIS_OF, type Face } from "../../core/cube/face";
import { along, faceletsOf, normalOf, type Vector } from "../../core/cube/geometry";
import { type Diagram, hungFacelets } from "../../core/teaching/card";
import { BODY_COLOUR, HIGHLIGHT_COLOUR, type Point, type Projection } from "../../view/scene";

/** How far from the cube a sticker hangs, as a share of the cube's edge. */
const THREAD = { bottom: 0.32, side: 0.46 };
const STICKER_REACH = 0.46;
const OUTLINE = 6;
const TAG = { width: 50, height: 20 };

interface Hung {
  readonly index: number;
  /** Its corners on the cube, and where it is drawn. */
  readonly from: readonly Point[];
  readonly to: readonly Point[];
}

/** A square's corners, in order, about a point of this face. */
function squareAt(middle: Vector, face: Face): Vector[] {
  const across = normalOf(AXIS_OF[face] === 1 ? "R" : "U");
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([one, other]) =>
    along(along(middle, across, one * STICKER_REACH), normalOf("F"), other * STICKER_REACH),
  );
}

export function hungStickers(diagram: Diagram, { size, solid }: Projection): Hung[] {
  return hungFacelets(diagram).map((index) => {
    const { face, cubie } = faceletsOf(size)[index];
    const at = (distance: number): Point[] =>
      squareAt(along(cubie, normalOf(face), 0.5 + distance), face).flatMap(
        (corner) => solid?.place(corner) ?? [],
      );
    return { index, from: at(0), to: at(size * THREAD[face === "D" ? "bottom" : "side"]) };
  });
}

/** A sticker from out of sight, let out on threads until it can be seen. */
export function HungSticker({ from, to, fill }: Hung & { fill: string }): JSX.Element {
  const outline = `M${to.map(({ x, y }) => `${x} ${y}`).join("L")}z`;
  return (
    <g>
      <path class="threads" d={from.map(({ x, y }, at) => `M${x} ${y}L${to[at].x} ${to[at].y}`).join("")} />
      <path d={outline} fill={HIGHLIGHT_COLOUR} stroke={HIGHLIGHT_COLOUR} stroke-width={OUTLINE} />
      <path d={outline} fill={fill} stroke={BODY_COLOUR} stroke-width={2} />
    </g>
  );
}

/** On the front's outer bottom corner, where no card has a piece. A picture without arrows asks for no hold. */
export function frontTag({ view, arrows = [] }: Diagram, { size, project }: Projection): Point | undefined {
  if (!view.startsWith("above") || arrows.length === 0) return undefined;
  const side = view === "above" ? -1 : 1;
  return project({ face: "F", point: [side * 0.48 * size, -0.42 * size, size / 2] });
}

export function Tag({ at, text }: { at: Point; text: string }): JSX.Element {
  const { width, height } = TAG;
  return (
    <g class="tag" transform={`translate(${at.x} ${at.y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <text y={5}>{text}</text>
    </g>
  );
}

/** The cube's view box, widened to take these in. */
export function boxAround(viewBox: string, hung: readonly Hung[], tag?: Point): string {
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  const around = ({ x, y }: Point, wide: number, high: number): Point[] =>
    [-0.5, 0.5].map((way) => ({ x: x + way * wide, y: y + way * high }));
  const points = [
    { x: left, y: top },
    { x: left + width, y: top + height },
    ...hung.flatMap(({ to }) => to.flatMap((corner) => around(corner, OUTLINE, OUTLINE))),
    ...(tag ? around(tag, TAG.width + 2, TAG.height + 2) : []),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return `${x} ${y} ${Math.max(...xs) - x} ${Math.max(...ys) - y}`;
}
