import { describe, expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { faceletAt } from "../../../src-renderer/core/cube/geometry";
import { invertMove, layerMove, rotation, slabMove, slabOf } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { followsArrow } from "../../../src-renderer/input/follows-arrow";
import { LayerDrag } from "../../../src-renderer/input/layer-drag";
import { arrowsFor } from "../../../src-renderer/view/arrows/arrows";
import { emphasise } from "../../../src-renderer/view/emphasis";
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

  test("an arrow keeps off the highlighted piece", () => {
    const projection = projectionOf(3);
    const corner = [8, 9, 20];
    const covered = (emphasis) =>
      arrowsFor(projection, algorithm("R")[0], { emphasis })
        .arrows[0].outline.flatMap((point) => projection.pick(point) ?? [])
        .some(({ face, point }) => corner.includes(faceletAt(3, face, point)));
    expect([covered(undefined), covered(emphasise(solvedState(3), { piece: corner }))]).toEqual([
      true,
      false,
    ]);
  });
});
