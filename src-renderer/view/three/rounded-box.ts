import { BufferAttribute, InstancedBufferGeometry } from "three";
import { AXIS_OF, FACES, SIGN_OF } from "../../core/cube/face";
import { normalOf } from "../../core/cube/geometry";

/** From a cubie's middle to its sides, and to where they begin to curve. */
const REACH = 0.496;
const RADIUS = 0.06;
export const FLAT_REACH = REACH - RADIUS;

/**
 * One cubie. Each side is a grid that bends back in `strips` steps towards its neighbours. The rounded
 * box of three.js has over three times the vertices, and to make it delays the first picture.
 */
export function roundedBox(strips: number): InstancedBufferGeometry {
  const bends = Array.from({ length: strips + 1 }, (_, strip) => strip / strips);
  const lines = [
    ...bends.toReversed().map((bend) => ({ flat: -FLAT_REACH, bend: -bend })),
    ...bends.map((bend) => ({ flat: FLAT_REACH, bend })),
  ];
  const positions: number[] = [];
  const sides: number[] = [];
  const triangles: number[] = [];
  for (const face of FACES) {
    const sign = SIGN_OF[face];
    for (const [row, up] of lines.entries()) {
      for (const [column, across] of lines.entries()) {
        const here = positions.length / 3;
        const below = here - lines.length;
        if (row > 0 && column > 0) triangles.push(below - 1, below, here, below - 1, here, here - 1);
        const scale = RADIUS / Math.hypot(1, across.bend, up.bend);
        const point = [
          sign * (FLAT_REACH + scale),
          sign * (across.flat + scale * across.bend),
          up.flat + scale * up.bend,
        ];
        positions.push(...point.map((_, axis) => point[(axis + 3 - AXIS_OF[face]) % 3]));
        sides.push(...normalOf(face));
      }
    }
  }
  return new InstancedBufferGeometry()
    .setIndex(triangles)
    .setAttribute("position", new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute("side", new BufferAttribute(new Float32Array(sides), 3));
}
