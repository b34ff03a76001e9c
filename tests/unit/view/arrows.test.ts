import { describe, expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { invertMove, layerMove, rotation, slabMove, slabOf } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { followsArrow } from "../../../src-renderer/input/follows-arrow";
import { LayerDrag } from "../../../src-renderer/input/layer-drag";
import { arrowsFor } from "../../../src-renderer/view/arrows/arrows";
import { netProjection } from "../../../src-renderer/view/flat/net";
import { obliqueProjection } from "../../../src-renderer/view/flat/oblique";
import { perspectiveProjection } from "../../../src-renderer/view/three/lens";
import { Orbit } from "../../../src-renderer/view/three/orbit";

const extent = { width: 600, height: 600 };

describe.each([
  ["3D", (size) => perspectiveProjection(size, new Orbit({ zoom: 1 }), extent)],
  ["flat", (size) => obliqueProjection(size, extent)],
  ["net", (size) => netProjection(size, extent)],
])("in the %s view", (_, projectionOf) => {
  test.each(SIZES)("dragging along a layer's arrow makes its move on size %i", (size) => {
    const projection = projectionOf(size);
    for (const face of FACES)
      for (let layer = 1; layer <= size; layer++) {
        const move = layerMove(size, face, layer, layer, 1);
        const [{ spine }] = arrowsFor(projection, move).arrows;
        const drag = new LayerDrag(projection, projection.pick(spine[0]), spine[0], 0);
        const { slab, spin } = drag.moveTo(spine[12], 10);
        expect(slabMove(size, slab, Math.sign(spin))).toEqual(move);
      }
  });

  test("a wide block has an arrow on each layer", () => {
    const projection = projectionOf(7);
    const [move] = algorithm("3Rw2", 7);
    const layers = arrowsFor(projection, move).arrows.map(({ spine }) => projection.pick(spine[0]).point[0]);
    expect(layers.map(Math.round)).toEqual([slabOf(7, move).low, 2, 3]);
  });

  test.each(FACES)("the arrow of a rotation like %s is on the stage and off the cube", (face) => {
    const projection = projectionOf(3);
    const move = rotation(3, face, 1);
    const [{ outline, spine }] = arrowsFor(projection, move).arrows;
    expect(outline.filter((point) => projection.pick(point))).toEqual([]);
    expect(outline.filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > 600)).toEqual([]);
    const stroke = { from: spine[8], to: spine[30] };
    expect([move, invertMove(move)].map((asked) => followsArrow(projection, asked, stroke))).toEqual([
      true,
      false,
    ]);
  });

  test.each(SIZES)("every face's arrow goes round an edge of the cube on size %i", (size) => {
    const projection = projectionOf(size);
    for (const move of algorithm("R R' U U2 F F' L D B", size)) {
      const [{ spine }] = arrowsFor(projection, move).arrows;
      expect(projection.pick(spine[0]).face).not.toBe(projection.pick(spine.at(-1)).face);
    }
  });
});
