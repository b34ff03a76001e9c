import fc from "fast-check";
import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMove, solvedState } from "../../../src-renderer/core/cube/state";
import { Animator } from "../../../src-renderer/view/animator";
import { anyMove } from "../arbitraries";

const [R, U] = algorithm("R U");

test("whatever the timing, the picture ends as the model", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anyMove(3), fc.nat(300), fc.boolean())), (events) => {
      let state = solvedState(3);
      const animator = new Animator(state);
      for (const [move, wait, animated] of events) {
        state = applyMove(state, move);
        animator.show(state, animated ? [move] : []);
        animator.advance(wait, 1);
      }
      animator.advance(5000, 1);
      expect([animator.state, animator.twist]).toEqual([state, undefined]);
    }),
  );
});

test.each([0.25, 1])("at speed %d it keeps up with twenty keys a second", (speed) => {
  let state = solvedState(3);
  const animator = new Animator(state);
  const states = [state];
  for (let key = 0; key < 100; key++) {
    state = applyMove(state, key % 2 ? R : U);
    states.push(state);
    animator.show(state, [key % 2 ? R : U]);
    animator.advance(50, speed);
    expect(states.slice(-5)).toContain(animator.state);
  }
});

test("a released layer runs on from where it was held", () => {
  const animator = new Animator(solvedState(3));
  animator.grip({ slab: { axis: 0, low: 1, high: 1 }, spin: -0.7 });
  expect(animator.release(-1)).toEqual(R);
  animator.show(applyMove(solvedState(3), R), [R]);
  expect(animator.twist.spin).toBe(-0.7);
  animator.advance(1000, 1);
  expect(animator.state).toBe(applyMove(solvedState(3), R));
});
