import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { faceMove } from "../../../src-renderer/core/cube/move";
import { applyMove, SIZES, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { watchPointer } from "../../../src-renderer/input/pointer";
import { Animator } from "../../../src-renderer/view/animator";
import { netProjection } from "../../../src-renderer/view/flat/net";
import { obliqueProjection } from "../../../src-renderer/view/flat/oblique";
import { perspectiveProjection } from "../../../src-renderer/view/three/lens";
import { Orbit } from "../../../src-renderer/view/three/orbit";

vi.stubGlobal("addEventListener", () => undefined);
afterAll(() => vi.unstubAllGlobals());

const extent = { width: 600, height: 600 };
const VIEWS = {
  "3d": (size) => perspectiveProjection(size, new Orbit({ zoom: 1 }), extent),
  flat: (size) => obliqueProjection(size, extent),
  net: (size) => netProjection(size, extent),
};

/** A cube on a stage, wired to the real watcher and animator. */
function table(size) {
  const stage = Object.assign(new EventTarget(), {
    getBoundingClientRect: () => ({ left: 0, top: 0 }),
    setPointerCapture: () => undefined,
  });
  const cube = { state: solvedState(size), view: "3d", moves: [], zoom: 1, looks: 0 };
  const animator = new Animator(cube.state);
  const watcher = watchPointer(stage, {
    projection: () => VIEWS[cube.view](sizeOf(animator.state)),
    canTurnLayers: () => true,
    grip: (twist, isFirst) => (isFirst || animator.isGripped) && animator.grip(twist),
    release(spin) {
      const move = animator.release(spin);
      if (!move) return;
      cube.moves.push(move);
      cube.state = applyMove(cube.state, move);
    },
    look: () => cube.looks++,
    endLook: () => undefined,
    tap: () => undefined,
    zoom(factor) {
      cube.zoom *= factor;
    },
  });
  const send = (type, clientX, clientY, more = {}) =>
    stage.dispatchEvent(
      Object.assign(new Event(type), { clientX, clientY, pointerId: 1, button: 0, ...more }),
    );
  return { cube, animator, watcher, send };
}

test("no gesture makes a move once the cube under it has changed", () => {
  const spot = fc.integer({ min: 120, max: 480 });
  const pointer = fc.tuple(
    fc.constantFrom("pointerdown", "pointermove", "pointerup"),
    spot,
    spot,
    fc.boolean(),
  );
  const step = fc.oneof(
    { arbitrary: pointer, weight: 9 },
    fc.tuple(fc.constant("size"), fc.constantFrom(...SIZES)),
    fc.tuple(fc.constant("view"), fc.constantFrom(...Object.keys(VIEWS))),
    fc.tuple(fc.constant("turn")),
    fc.tuple(fc.constant("wait"), fc.nat(200)),
  );
  let movesMade = 0;
  fc.assert(
    fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), fc.boolean(), (steps, isTold) => {
      const { cube, animator, watcher, send } = table(7);
      // A watcher that is not told of changes must still notice another size or view.
      const identity = () => `${cube.view} ${isTold ? cube.state : sizeOf(cube.state)}`;
      let pressedOn = null;
      for (const [kind, value, y, shiftKey] of steps) {
        const before = { identity: identity(), moves: cube.moves.length };
        if (kind === "size") cube.state = solvedState(value);
        else if (kind === "view") cube.view = value;
        else if (kind === "turn") cube.state = applyMove(cube.state, faceMove("R", 1));
        else if (kind === "wait") animator.advance(value, 1);
        else send(kind, value, y, { shiftKey });
        if (kind === "pointerdown") pressedOn = identity();
        animator.show(cube.state, kind === "turn" ? [faceMove("R", 1)] : []);
        if (isTold && identity() !== before.identity) watcher.cancel();
        for (const move of cube.moves.slice(before.moves)) {
          movesMade++;
          expect(pressedOn).toBe(before.identity);
          expect(move.first >= 1 && move.last <= sizeOf(cube.state) && Number.isInteger(move.first)).toBe(
            true,
          );
        }
      }
      send("pointercancel", 0, 0);
      animator.advance(1e6, 1);
      expect([animator.state, animator.twist]).toEqual([cube.state, undefined]);
    }),
    { seed: 11, numRuns: 300 },
  );
  expect(movesMade).toBeGreaterThan(100);
});

test("a layer that the cube lacks cannot be gripped", () => {
  const animator = new Animator(solvedState(3));
  for (const layer of [3, 0.5])
    expect(animator.grip({ slab: { axis: 0, low: layer, high: layer }, spin: 1 })).toBe(false);
  expect(animator.release(1)).toBeUndefined();
});

test("looking around goes on while the cube turns", () => {
  const { cube, watcher, send } = table(3);
  send("pointerdown", 5, 5);
  send("pointermove", 30, 5);
  watcher.cancel();
  send("pointermove", 60, 5);
  expect(cube.looks).toBe(2);
});

test("two fingers zoom by as much as they spread, and turn nothing", () => {
  const { cube, send } = table(3);
  const first = { pointerType: "touch", isPrimary: true };
  const second = { pointerType: "touch", pointerId: 2 };
  send("pointerdown", 290, 300, first);
  send("pointermove", 200, 300, first);
  send("pointerdown", 300, 300, second);
  send("pointermove", 150, 300, first);
  send("pointermove", 350, 300, second);
  send("pointerup", 350, 300, second);
  send("pointerup", 150, 300, first);
  expect([cube.zoom, cube.moves]).toEqual([expect.closeTo(2), []]);
});

test("a trackpad's pinch follows the fingers, and Ctrl with a mouse wheel stays gentle", () => {
  const { cube, send } = table(3);
  for (let step = 0; step < 10; step++) send("wheel", 0, 0, { ctrlKey: true, deltaY: -10 * Math.LN2 });
  expect(cube.zoom).toBeCloseTo(2);
  send("wheel", 0, 0, { ctrlKey: true, deltaY: 120 });
  expect(cube.zoom).toBeCloseTo(1.81);
});
