import { faceletAt } from "../../core/cube/geometry";
import { HOME, rotationsTo, turnHold } from "../../core/cube/hold";
import { isRotation, type Move, rotation } from "../../core/cube/move";
import { followsArrow } from "../../input/follows-arrow";
import type { PointerTarget, Stroke } from "../../input/gestures";
import type { Point, Projection } from "../../view/scene";
import type { App } from "../app";

const RADIANS_PER_CUBE_WIDTH = 1.7;
/** In cube widths. */
const SHORTEST_SWIPE = 0.2;

/** A flat cube cannot be looked around, so a swipe beside it turns it as a whole. */
function swipe({ desk, turns }: App, { x, y }: Point, at: number): void {
  if (Math.hypot(x, y) < SHORTEST_SWIPE) return;
  const isSideways = Math.abs(x) > Math.abs(y);
  const count = -Math.sign(isSideways ? x : y);
  turns.enter(() => ({
    moves: [rotation(desk.peek().size.peek(), isSideways ? "U" : "R", count)],
    at,
    isAsSeen: true,
  }));
}

/** Where the player is asked to turn the whole cube, a drag along its arrow, or one that ends in its hold, makes the move. */
function askedRotation(
  { camera, desk, queue, shown }: App,
  drawn: Projection,
  stroke: Stroke,
): readonly Move[] | undefined {
  const { activity, size } = desk.peek();
  const arrow = shown.arrow.peek();
  const isAlongArrow = arrow && isRotation(size.peek(), arrow) && followsArrow(drawn, arrow, stroke);
  const rotations = isAlongArrow ? [arrow] : rotationsTo(size.peek(), camera.hold.peek());
  return rotations.length > 0 && !queue.busy.peek() && activity.peek()?.asksFor?.(rotations)
    ? rotations
    : undefined;
}

/** The drag has already turned the 3D picture, so that is not animated again. */
function takeRotation({ camera, motion, turns }: App, rotations: readonly Move[], at: number): void {
  const isSolid = camera.view.peek() === "3d";
  if (isSolid) camera.move((orbit) => orbit.absorb(rotations.reduce(turnHold, HOME)));
  turns.make({ moves: rotations, at });
  if (isSolid) motion.animator.settle();
  motion.publish();
}

/** What the pointer's gestures mean in the game. */
export function pointerTarget(app: App, projection: () => Projection, redraw: () => void): PointerTarget {
  const { camera, desk, motion, playback, queue } = app;
  const canTurnLayers = (): boolean => desk.peek().playing.peek();
  /** The arrow moves with the cube, so a drag is compared with where it was. */
  let beforeLook: Projection | undefined;
  const moved = (): void => {
    motion.publish();
    redraw();
  };
  return {
    projection,
    canTurnLayers,
    grip(twist, isFirst) {
      if (isFirst ? queue.busy.peek() || !canTurnLayers() : !motion.animator.isGripped) return false;
      playback.pause();
      if (!motion.animator.grip(twist)) return false;
      moved();
      return true;
    },
    release(spin, time) {
      // A solver that is at work must find the cube as it was.
      const move = motion.animator.release(queue.busy.peek() || !canTurnLayers() ? 0 : spin);
      if (move) app.turns.make({ moves: [move], at: time });
      moved();
    },
    look(right, down) {
      beforeLook ??= projection();
      if (camera.view.peek() === "3d")
        camera.move((orbit) => orbit.turnBy(right * RADIANS_PER_CUBE_WIDTH, down * RADIANS_PER_CUBE_WIDTH));
    },
    endLook(total, time, stroke) {
      const rotations = askedRotation(app, beforeLook ?? projection(), stroke);
      beforeLook = undefined;
      if (rotations) takeRotation(app, rotations, time);
      else if (camera.view.peek() !== "3d") swipe(app, total, time);
    },
    tap: ({ face, point }) =>
      desk
        .peek()
        .activity.peek()
        ?.onTap?.(faceletAt(projection().size, face, point)),
    zoom: (factor) => camera.zoomBy(factor),
  };
}
