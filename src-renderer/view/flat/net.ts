import { AXIS_OF, FACES, type Face, SIGN_OF } from "../../core/cube/face";
import { along, cross, type Facelet, faceletsOf, normalOf, unitVector } from "../../core/cube/geometry";
import { slabMove } from "../../core/cube/move";
import { NET_CELLS } from "../../core/cube/net";
import { sizeOf, sourcesOf } from "../../core/cube/state";
import { BODY_COLOUR, type Extent, type Projection, RIM_COLOUR, type Scene, type Twist } from "../scene";
import { obliqueSolid } from "./oblique";
import { enterPlane, type Plane, planeProjection, withinFace } from "./plane";
import { paintSticker } from "./sticker";

/** From one face's centre to the next, in face widths. */
const PITCH = 1.08;
const BORDER = 0.05;

function unitFor(size: number, { width, height }: Extent): number {
  return Math.min(width / 4.2, height / 3.2) / (size * PITCH);
}

export function netPlane(face: Face, size: number, extent: Extent): Plane {
  const unit = unitFor(size, extent);
  const [column, row] = NET_CELLS[face];
  const step = unit * size * PITCH;
  return {
    centre: { x: extent.width / 2 + (column - 1.5) * step, y: extent.height / 2 + (row - 1) * step },
    right: { x: unit, y: 0 },
    down: { x: 0, y: unit },
  };
}

export function netProjection(size: number, extent: Extent): Projection {
  const cubeWidth = unitFor(size, extent) * size;
  const step = cubeWidth * PITCH;
  const emptyCorner = { x: extent.width / 2 + step, y: extent.height / 2 - 1.03 * step };
  const solid = { ...obliqueSolid(size, emptyCorner, 0.5 * cubeWidth), isStandIn: true };
  return planeProjection(
    { view: "net", size, cubeWidth, quarterTurnLength: size, solid, shows: () => true },
    (face) => netPlane(face, size, extent),
  );
}

/** A turning face rotates where it lies, shrinking to stay in its square. */
function rotateFace(context: CanvasRenderingContext2D, face: Face, { spin }: Twist): void {
  const angle = (-spin * SIGN_OF[face] * Math.PI) / 2;
  const scale = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
  context.rotate(angle);
  context.scale(scale, scale);
}

/** A turning layer's stickers slide off the face while the next face's slide in. */
function paintSliding(
  context: CanvasRenderingContext2D,
  scene: Scene,
  facelets: readonly Facelet[],
  { slab, spin }: Twist,
): void {
  const size = sizeOf(scene.state);
  context.beginPath();
  context.rect(-size / 2, -size / 2, size, size);
  context.clip();
  for (const whole of [Math.floor(spin), Math.floor(spin) + 1]) {
    const move = slabMove(size, slab, whole);
    const sources = move && sourcesOf(size, move);
    for (const { index, face, cubie } of facelets) {
      const slid = along(cubie, cross(unitVector(slab.axis), normalOf(face)), (spin - whole) * size);
      paintSticker(context, scene, sources?.[index] ?? index, withinFace(face, slid));
    }
  }
}

export function paintNet(context: CanvasRenderingContext2D, scene: Scene, extent: Extent): void {
  const { twist } = scene;
  const size = sizeOf(scene.state);
  const isTurning = ({ cubie }: Facelet): boolean =>
    twist !== undefined &&
    cubie[twist.slab.axis] >= twist.slab.low &&
    cubie[twist.slab.axis] <= twist.slab.high;
  for (const face of FACES) {
    const facelets = faceletsOf(size).filter((facelet) => facelet.face === face);
    const isPole = twist?.slab.axis === AXIS_OF[face];
    context.save();
    enterPlane(context, netPlane(face, size, extent));
    if (twist && isPole && isTurning(facelets[0])) rotateFace(context, face, twist);
    context.beginPath();
    context.roundRect(-size / 2 - BORDER, -size / 2 - BORDER, size + 2 * BORDER, size + 2 * BORDER, 0.18);
    context.strokeStyle = RIM_COLOUR;
    context.lineWidth = 0.03 * size;
    context.stroke();
    context.fillStyle = BODY_COLOUR;
    context.fill();
    for (const facelet of facelets) {
      if (isPole || !isTurning(facelet))
        paintSticker(context, scene, facelet.index, withinFace(face, facelet.cubie));
    }
    if (twist && !isPole) paintSliding(context, scene, facelets.filter(isTurning), twist);
    context.restore();
  }
}
