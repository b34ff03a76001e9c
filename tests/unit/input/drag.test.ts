import { Quaternion } from "three";
import { describe, expect, test } from "vitest";
import { AXES, AXIS_OF } from "../../../src-renderer/core/cube/face";
import {
  along,
  faceletAt,
  faceletsOf,
  faceTowards,
  normalOf,
  unitVector,
} from "../../../src-renderer/core/cube/geometry";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { slabMove } from "../../../src-renderer/core/cube/move";
import { formatMove } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { SIZES, sourcesOf } from "../../../src-renderer/core/cube/state";
import { LayerDrag } from "../../../src-renderer/input/layer-drag";
import { netProjection } from "../../../src-renderer/view/flat/net";
import { obliqueProjection } from "../../../src-renderer/view/flat/oblique";
import { perspectiveProjection } from "../../../src-renderer/view/three/lens";
import { Orbit } from "../../../src-renderer/view/three/orbit";

const extent = { width: 900, height: 600 };

function heldOrbit(hold) {
  const orbit = new Orbit({ zoom: 1 });
  orbit.swingTo(hold);
  orbit.advance(1e9);
  return orbit;
}

/** Drags every sticker in sight towards each neighbouring face. The move must carry that sticker to that face. */
function wrongDrags(projection) {
  const { size } = projection;
  const wrong = [];
  const visible = faceletsOf(size).filter(({ face }) => projection.shows(face));
  expect(visible.length).toBeGreaterThan(0);
  for (const { index, face, cubie } of visible) {
    const point = along(cubie, normalOf(face), 0.5);
    const from = projection.project({ face, point });
    const touch = projection.pick(from);
    if (faceletAt(size, touch.face, touch.point) !== index) wrong.push({ index, picked: touch });
    for (const direction of AXES.filter((axis) => axis !== AXIS_OF[face]).flatMap((axis) => [
      unitVector(axis),
      unitVector(axis, -1),
    ])) {
      const towards = projection.project({ face, point: along(point, direction, 0.3) });
      const stretch = (0.1 * projection.cubeWidth) / Math.hypot(towards.x - from.x, towards.y - from.y);
      const { slab, spin } = new LayerDrag(projection, touch, from, 0).moveTo(
        { x: from.x + (towards.x - from.x) * stretch, y: from.y + (towards.y - from.y) * stretch },
        10,
      );
      const arrival = sourcesOf(size, slabMove(size, slab, Math.sign(spin))).indexOf(index);
      if (faceletsOf(size)[arrival].face !== faceTowards(direction) || slab.low !== slab.high)
        wrong.push({ index, direction });
    }
  }
  return wrong;
}

describe.each(SIZES)("dragging a cube of size %i", (size) => {
  test("turns the right layer the right way in all 24 holds", () => {
    for (const { hold } of regrips(3))
      expect(wrongDrags(perspectiveProjection(size, heldOrbit(hold), extent))).toEqual([]);
  });

  test("and from any angle, at any zoom", () => {
    const random = seededRandom(size);
    for (let view = 0; view < 900 / size ** 2; view++) {
      const attitude = new Quaternion(...[0, 1, 2, 3].map(() => random() - 0.5)).normalize().toArray();
      expect(
        wrongDrags(perspectiveProjection(size, new Orbit({ attitude, zoom: 0.5 + 0.8 * random() }), extent)),
      ).toEqual([]);
    }
  });

  test("and in both flat views", () => {
    expect([
      ...wrongDrags(obliqueProjection(size, extent)),
      ...wrongDrags(netProjection(size, extent)),
    ]).toEqual([]);
  });
});

test("the view knows how the cube is held", () => {
  for (const { hold } of regrips(3)) expect(heldOrbit(hold).hold).toEqual(hold);
});

describe("letting go", () => {
  const projection = netProjection(3, extent);
  const touch = { face: "F", point: [0, 1, 1.5] };
  const from = projection.project(touch);
  /** Each stop is a distance to the right in quarter turns, and a time. */
  const dragThrough = (stops, releaseTime) => {
    const drag = new LayerDrag(projection, touch, from, 0);
    for (const [distance, time] of stops)
      drag.moveTo({ x: from.x + distance * projection.cubeWidth, y: from.y }, time);
    return drag.isLocked ? drag.release(releaseTime) : "unlocked";
  };

  test.each([
    ["within 5% nothing locks", [[0.045, 10]], 11, "unlocked"],
    ["a slow drag of half a sticker falls back", [[0.17, 100]], 600, 0],
    ["a slow drag past half-way goes on", [[0.6, 100]], 600, 1],
    ["a long drag makes a half turn", [[1.7, 100]], 600, 2],
    [
      "a flick completes a turn",
      [
        [0.1, 20],
        [0.25, 40],
      ],
      45,
      1,
    ],
    [
      "a flick back calls it off",
      [
        [0.45, 500],
        [0.2, 530],
      ],
      535,
      0,
    ],
    [
      "a quick overshoot is still one turn",
      [
        [0.6, 30],
        [1.2, 60],
      ],
      62,
      1,
    ],
  ])("%s", (_, stops, releaseTime, expected) => {
    expect(dragThrough(stops, releaseTime)).toBe(expected);
  });
});

test.each(SIZES)(
  "on size %i a slow drag of nearly a sticker turns, and one of half a sticker does not",
  (size) => {
    const projections = [
      perspectiveProjection(size, new Orbit({ zoom: 1 }), extent),
      obliqueProjection(size, extent),
      netProjection(size, extent),
    ];
    const wrong = projections.flatMap((projection) =>
      faceletsOf(size)
        .filter(({ face }) => projection.shows(face))
        .flatMap(({ index, face, cubie }) => {
          const point = along(cubie, normalOf(face), 0.5);
          const turns = (axis, stickers) => {
            const drag = new LayerDrag(projection, { face, point }, projection.project({ face, point }), 0);
            drag.moveTo(projection.project({ face, point: along(point, unitVector(axis), stickers) }), 1000);
            return Math.abs(drag.release(2000));
          };
          return AXES.filter((axis) => axis !== AXIS_OF[face])
            .filter((axis) => [0.85, -0.85, 0.5].map((stickers) => turns(axis, stickers)).join() !== "1,1,0")
            .map((axis) => ({ view: projection.view, index, axis }));
        }),
    );
    expect(wrong).toEqual([]);
  },
);

test.each([
  [7, 1, "3Rw"],
  [7, -2, "Lw'"],
  [7, 3, "Rw"],
  [4, 0.5, "Rw"],
  [3, 0.2, "Rw"],
  [3, -0.2, "Lw'"],
  [2, 0.5, "R"],
])("on size %i a Shift-drag upwards at x = %d makes %s", (size, x, name) => {
  const projection = netProjection(size, extent);
  const touch = { face: "F", point: [x, 0.1, size / 2] };
  const from = projection.project(touch);
  const drag = new LayerDrag(projection, touch, from, 0);
  const { slab } = drag.moveTo({ x: from.x, y: from.y - projection.cubeWidth }, 100, true);
  expect(formatMove(size, slabMove(size, slab, drag.release(900)))).toBe(name);
});
