import { Box3, MathUtils, PerspectiveCamera, Raycaster, Vector2, Vector3 } from "three";
import { dot, faceTowards, normalOf, type Vector } from "../../core/cube/geometry";
import { type Extent, type Point, type Projection, WIDTH_USED } from "../scene";
import type { Orbit } from "./orbit";

/** In the world the cube is 1 wide, whatever its size. */
const DISTANCE = 4.4;
/** The cube's edge, as a share of the stage's smaller side; its diagonal just fits. */
const FILL = 0.53;
/** The longest that the cube can look, in edges: √3, and a little for perspective. */
const DIAGONAL = 1.79;
const ZOOM_STEPS = 4;
/** In pixels. A cube that is too big for the stage goes on behind the caption's strip. */
const OVERHANG = 58;

export function cubeWidthOf({ zoom }: Orbit, { width, height }: Extent): number {
  return Math.min(width * WIDTH_USED, height) * FILL * zoom;
}

/** The room round the cube that it never enters, however it is turned. It changes with the zoom only in steps. */
export function marginsOf(orbit: Orbit, extent: Extent): Point {
  const steppedZoom = Math.ceil(orbit.zoom * ZOOM_STEPS) / ZOOM_STEPS;
  const reach = (cubeWidthOf(orbit, extent) / orbit.zoom) * steppedZoom * DIAGONAL;
  const margin = (length: number): number => Math.floor((length - reach) / 2);
  return { x: Math.max(0, margin(extent.width)), y: Math.max(-OVERHANG, margin(extent.height)) };
}

export function cameraFor(orbit: Orbit, extent: Extent): PerspectiveCamera {
  const halfHeight = extent.height / cubeWidthOf(orbit, extent) / 2;
  const fieldOfView = MathUtils.radToDeg(2 * Math.atan(halfHeight / DISTANCE));
  const camera = new PerspectiveCamera(fieldOfView, extent.width / extent.height, DISTANCE - 2, DISTANCE + 2);
  camera.position.z = DISTANCE;
  camera.updateMatrixWorld();
  return camera;
}

export function perspectiveProjection(size: number, orbit: Orbit, extent: Extent): Projection {
  const camera = cameraFor(orbit, extent);
  const attitude = orbit.attitude.clone();
  const undoAttitude = attitude.clone().invert();
  const eye = camera.position.clone().applyQuaternion(undoAttitude).toArray();
  const cubeWidth = cubeWidthOf(orbit, extent);
  const place = (point: Vector): Point => {
    const { x, y } = new Vector3(...point).divideScalar(size).applyQuaternion(attitude).project(camera);
    return { x: ((1 + x) * extent.width) / 2, y: ((1 - y) * extent.height) / 2 };
  };
  return {
    view: "3d",
    size,
    cubeWidth,
    solid: { eye, width: cubeWidth, place },
    quarterTurnLength: 0.8 * size,
    // A face seen nearly edge-on has no room for an arrow or a letter.
    shows: (face) => dot(eye, normalOf(face)) > 0.8,
    project: ({ point }) => place(point),
    pick({ x, y }) {
      const caster = new Raycaster();
      caster.setFromCamera(new Vector2((2 * x) / extent.width - 1, 1 - (2 * y) / extent.height), camera);
      caster.ray.origin.applyQuaternion(undoAttitude);
      caster.ray.direction.applyQuaternion(undoAttitude);
      const box = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
      const point = caster.ray.intersectBox(box, new Vector3())?.multiplyScalar(size).toArray();
      return point && { face: faceTowards(point), point };
    },
  };
}
