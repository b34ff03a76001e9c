// The classic flat cube: the front as squares, the top and the right as parallelograms.
import { AXIS_OF, FACES, SIGN_OF } from "../../core/cube/face";
import { along, dot, faceletsOf, normalOf, spin, unitVector, type Vector } from "../../core/cube/geometry";
import { sizeOf } from "../../core/cube/state";
import {
  BODY_COLOUR,
  type Extent,
  type Point,
  type Projection,
  RIM_COLOUR,
  type Scene,
  type Solid,
  type Twist,
  WIDTH_USED,
} from "../scene";
import { enterPlane, planeIn, planeProjection, withinFace } from "./plane";
import { paintSticker } from "./sticker";

/** How far right and up one step into the depth is drawn. */
const SLANT = 0.4;
const TOWARDS_EYE: Vector = [SLANT, SLANT, 1];
/** Of the stage's smaller side; the rest is room for a turning layer's corners and a rotation's arrow. */
const FILL = 0.68;

/** The cube drawn `width` wide round a point of the stage. */
export function obliqueSolid(size: number, centre: Point, width: number): Solid {
  const unit = width / size;
  return {
    eye: TOWARDS_EYE,
    width,
    place: ([x, y, z]) => ({ x: centre.x + unit * (x - SLANT * z), y: centre.y + unit * (SLANT * z - y) }),
  };
}

function solidFor(size: number, { width, height }: Extent, fill: number): Solid {
  return obliqueSolid(
    size,
    { x: width / 2, y: height / 2 },
    (Math.min(width * WIDTH_USED, height) * fill) / (1 + SLANT),
  );
}

export function obliqueProjection(size: number, extent: Extent, fill = FILL): Projection {
  const solid = solidFor(size, extent, fill);
  return planeProjection(
    {
      view: "flat",
      size,
      cubeWidth: solid.width,
      quarterTurnLength: 0.8 * size,
      solid,
      shows: (face) => SIGN_OF[face] > 0,
    },
    (face) => planeIn(solid.place, face, size / 2),
  );
}

/** The turning layers and what rests on either side of them, the farthest first. */
function blocksOf(size: number, twist: Twist | undefined): Twist[] {
  const reach = (size - 1) / 2;
  if (!twist) return [{ slab: { axis: 0, low: -reach, high: reach }, spin: 0 }];
  const { axis, low, high } = twist.slab;
  const behind = { slab: { axis, low: -reach, high: low - 1 }, spin: 0 };
  const before = { slab: { axis, low: high + 1, high: reach }, spin: 0 };
  return [behind, twist, before].filter(({ slab }) => slab.low <= slab.high);
}

export function paintOblique(
  context: CanvasRenderingContext2D,
  scene: Scene,
  extent: Extent,
  fill = FILL,
): void {
  const size = sizeOf(scene.state);
  const { place } = solidFor(size, extent, fill);
  for (const block of blocksOf(size, scene.twist)) {
    const { axis, low, high } = block.slab;
    const turned = (vector: Vector): Vector => spin(vector, axis, block.spin);
    const corner = (sign: number, end: number): Vector =>
      along(
        [(sign * size) / 2, (sign * size) / 2, (sign * size) / 2],
        unitVector(axis),
        end - (sign * size) / 2,
      );
    const [least, most] = [corner(-1, low - 0.5), corner(1, high + 0.5)];
    for (const face of FACES.filter((other) => dot(turned(normalOf(other)), TOWARDS_EYE) > 0.001)) {
      const distance = SIGN_OF[face] > 0 ? most[AXIS_OF[face]] : -least[AXIS_OF[face]];
      const [from, to] = [withinFace(face, least), withinFace(face, most)];
      const outline = [from.x, from.y, to.x - from.x, to.y - from.y] as const;
      context.save();
      enterPlane(
        context,
        planeIn((point) => place(turned(point)), face, distance),
      );
      context.lineJoin = "round";
      // Painted behind all else, the rim shows only round the silhouette.
      context.globalCompositeOperation = "destination-over";
      context.strokeStyle = RIM_COLOUR;
      context.lineWidth = 0.06 + 0.018 * size;
      context.strokeRect(...outline);
      context.globalCompositeOperation = "source-over";
      context.fillStyle = context.strokeStyle = BODY_COLOUR;
      context.lineWidth = 0.06;
      context.fillRect(...outline);
      context.strokeRect(...outline);
      for (const { index, cubie, face: on } of distance === size / 2 ? faceletsOf(size) : []) {
        if (on === face && cubie[axis] >= low && cubie[axis] <= high)
          paintSticker(context, scene, index, withinFace(face, cubie));
      }
      // The light is in front and above.
      context.fillStyle = `rgb(0 0 0 / ${0.16 * Math.abs(turned(normalOf(face))[0])})`;
      context.fillRect(...outline);
      context.restore();
    }
  }
}
