// How a cube that is seen from a corner lies in a picture. Places on the cube are measured in cells, from the
// near corner along its three edges. The edges run clockwise, and face `f` lies between edge `f` and the next.
import type { Point } from "../../picture";
import type { Perspective } from "../grid/perspective";
import { mean, range, solveLinear } from "../numbers";

export type Place = readonly number[];

/** A projection matrix's columns: the three edges, then the near corner, each as x, y and depth. */
export type Pose = readonly (readonly number[])[];

export const THREE = [0, 1, 2] as const;

/** By how much of its distance the cube recedes in one cell, as when a 3×3 is held 30 cm from the lens. */
const USUAL_RECESSION = 0.06;
const MOST_RECESSION = 0.25;
/** In matches: how firmly a fit holds to the pose before it, and to the usual recession. */
const INERTIA = 0.02;
const RECESSION_BELIEF = 2;

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** The place of the middle of a face's cell. */
export function placeOn(face: number, { x, y }: Point): Place {
  return THREE.map((edge) => (edge === face ? x + 0.5 : edge === (face + 1) % 3 ? y + 0.5 : 0));
}

function homogeneous(pose: Pose, place: Place): number[] {
  return THREE.map((part) =>
    THREE.reduce((total, edge) => total + place[edge] * pose[edge][part], pose[3][part]),
  );
}

export function pointAt(pose: Pose, place: Place): Point {
  const [x, y, depth] = homogeneous(pose, place);
  return { x: x / depth, y: y / depth };
}

/** How one cell's step along each edge looks at a place. */
export function stepsAt(pose: Pose, place: Place): Point[] {
  const [x, y, depth] = homogeneous(pose, place);
  return THREE.map((edge) => ({
    x: (pose[edge][0] - (x / depth) * pose[edge][2]) / depth,
    y: (pose[edge][1] - (y / depth) * pose[edge][2]) / depth,
  }));
}

/** How steeply each edge leads away from the eye. It is also how squarely the face across it is seen: 1 from the front. */
export function slopesOf(steps: readonly Point[]): number[] {
  const areas = THREE.map((edge) => cross(steps[(edge + 1) % 3], steps[(edge + 2) % 3]));
  return areas.map((area) => area / Math.hypot(...areas));
}

export function poseWith(
  place: Place,
  at: Point,
  steps: readonly Point[],
  recession = USUAL_RECESSION,
): Pose {
  const edges = slopesOf(steps).map((slope, edge) => {
    const depth = recession * slope;
    return [steps[edge].x + at.x * depth, steps[edge].y + at.y * depth, depth];
  });
  const corner = homogeneous(
    [...edges, [at.x, at.y, 1]],
    place.map((along) => -along),
  );
  return [...edges, corner];
}

/** From a face's cells, whose middles are whole numbers, to pixels. */
export function perspectiveOf(pose: Pose, face: number): Perspective {
  const first = homogeneous(pose, placeOn(face, { x: 0, y: 0 }));
  return THREE.flatMap((part) => [pose[face][part], pose[(face + 1) % 3][part], first[part]]);
}

/**
 * The ways in which a face with these steps can lie beside two others. Gauss's theorem of axonometry
 * gives the third edge: taken as complex numbers, the three steps' squares add up to nothing.
 */
export function cornersBeside(across: Point, down: Point): Point[][] {
  const real = across.y ** 2 - across.x ** 2 + down.y ** 2 - down.x ** 2;
  const imaginary = -2 * (across.x * across.y + down.x * down.y);
  const [length, angle] = [Math.hypot(real, imaginary) ** 0.5, Math.atan2(imaginary, real) / 2];
  const third = { x: length * Math.cos(angle), y: length * Math.sin(angle) };
  const back = ({ x, y }: Point): Point => ({ x: -x, y: -y });
  const ring = [across, down, back(across), back(down)];
  return ring
    .flatMap((step, turn) => [third, back(third)].map((last) => [step, ring[(turn + 1) % 4], last]))
    .filter((steps) => slopesOf(steps).every((slope) => slope > 0));
}

export interface Sighted {
  readonly place: Place;
  readonly at: Point;
}

/** One least-squares step from a pose towards what has been sighted. */
export function refitted(pose: Pose, sighted: readonly Sighted[]): Pose {
  const middle = THREE.map((edge) => mean(sighted.map(({ place }) => place[edge])));
  const before = pointAt(pose, middle);
  const steps = stepsAt(pose, middle);
  const slopes = slopesOf(steps);
  // The unknowns are three steps and the middle in x, the same in y, and the recession.
  const matrix = range(9).map(() => Array<number>(9).fill(0));
  const values = Array<number>(9).fill(0);
  const add = ({ place, at }: Sighted, weight: number): void => {
    const offset = THREE.map((edge) => place[edge] - middle[edge]);
    const depth = offset[0] * slopes[0] + offset[1] * slopes[1] + offset[2] * slopes[2];
    for (const [first, axis] of [
      [0, "x"],
      [4, "y"],
    ] as const) {
      const unknowns = [first, first + 1, first + 2, first + 3, 8];
      const terms = [...offset, 1, -depth * (at[axis] - before[axis])];
      for (let one = 0; one < 5; one++) {
        values[unknowns[one]] += weight * terms[one] * at[axis];
        for (let other = 0; other < 5; other++)
          matrix[unknowns[one]][unknowns[other]] += weight * terms[one] * terms[other];
      }
    }
  };
  for (const each of sighted) add(each, 1);
  for (const edge of range(4)) {
    const place = THREE.map((other) => (other === edge ? 2 : 0));
    add({ place, at: pointAt(pose, place) }, INERTIA);
  }
  const belief = RECESSION_BELIEF * mean(steps.map(({ x, y }) => x * x + y * y));
  matrix[8][8] += belief;
  values[8] += belief * USUAL_RECESSION;
  const fit = solveLinear(matrix, values);
  return poseWith(
    middle,
    { x: fit[3], y: fit[7] },
    THREE.map((edge) => ({ x: fit[edge], y: fit[4 + edge] })),
    Math.max(0, Math.min(MOST_RECESSION, fit[8])),
  );
}
