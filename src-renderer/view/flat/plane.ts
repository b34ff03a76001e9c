import { FACES, type Face } from "../../core/cube/face";
import { along, dot, NET_NEIGHBOURS, normalOf, type Vector } from "../../core/cube/geometry";
import type { Point, Projection, Solid } from "../scene";

/** A face laid on the stage: its centre, and one cubie's step to the right and down. */
export interface Plane {
  readonly centre: Point;
  readonly right: Point;
  readonly down: Point;
}

/** A point's place within a face, as the net has it. */
export function withinFace(face: Face, point: Vector): Point {
  const { right, below } = NET_NEIGHBOURS[face];
  return { x: dot(point, normalOf(right)), y: dot(point, normalOf(below)) };
}

/** From here on, the context draws in the face's own coordinates. */
export function enterPlane(context: CanvasRenderingContext2D, { centre, right, down }: Plane): void {
  context.transform(right.x, right.y, down.x, down.y, centre.x, centre.y);
}

/** Where a face lies in a view without perspective, `distance` from the cube's centre. */
export function planeIn(place: Solid["place"], face: Face, distance: number): Plane {
  const middle = along([0, 0, 0], normalOf(face), distance);
  const centre = place(middle);
  const step = (towards: Face): Point => {
    const { x, y } = place(along(middle, normalOf(towards), 1));
    return { x: x - centre.x, y: y - centre.y };
  };
  return { centre, right: step(NET_NEIGHBOURS[face].right), down: step(NET_NEIGHBOURS[face].below) };
}

export function planeProjection(
  view: Omit<Projection, "project" | "pick">,
  planeOf: (face: Face) => Plane,
): Projection {
  const { size, shows } = view;
  return {
    ...view,
    project({ face, point }) {
      const { centre, right, down } = planeOf(face);
      const { x, y } = withinFace(face, point);
      return { x: centre.x + right.x * x + down.x * y, y: centre.y + right.y * x + down.y * y };
    },
    pick({ x, y }) {
      for (const face of FACES.filter(shows)) {
        const { centre, right, down } = planeOf(face);
        const area = right.x * down.y - right.y * down.x;
        const across = ((x - centre.x) * down.y - (y - centre.y) * down.x) / area;
        const downwards = ((y - centre.y) * right.x - (x - centre.x) * right.y) / area;
        if (Math.max(Math.abs(across), Math.abs(downwards)) > size / 2) continue;
        const middle = along([0, 0, 0], normalOf(face), size / 2);
        const neighbours = NET_NEIGHBOURS[face];
        return {
          face,
          point: along(
            along(middle, normalOf(neighbours.right), across),
            normalOf(neighbours.below),
            downwards,
          ),
        };
      }
      return undefined;
    },
  };
}
