import { faceletAt } from "../../core/cube/geometry";
import { rotationsTo } from "../../core/cube/hold";
import { rotation } from "../../core/cube/move";
import type { PointerTarget } from "../../input/pointer";
import type { Point, Projection } from "../../view/scene";
import type { App } from "../app";

const RADIANS_PER_CUBE_WIDTH = 1.7;
/** In cube widths. */
const SHORTEST_SWIPE = 0.2;

/** A flat cube cannot be looked around, so a swipe beside it turns it as a whole. */
function swipe({ desk, queue }: App, { x, y }: Point, at: number): void {
  if (Math.hypot(x, y) < SHORTEST_SWIPE) return;
  const isSideways = Math.abs(x) > Math.abs(y);
  const turns = -Math.sign(isSideways ? x : y);
  queue.enqueue(() =>
    desk.peek().turnAsSeen([rotation(desk.peek().size.peek(), isSideways ? "U" : "R", turns)], at),
  );
}

/** Where the player is asked to turn the whole cube, dragging it that way makes the move. */
function takeAskedRotation({ camera, desk: shownDesk, motion, queue }: App, at: number): void {
  const desk = shownDesk.peek();
  const hold = camera.hold.peek();
  const rotations = rotationsTo(desk.size.peek(), hold);
  if (rotations.length === 0 || queue.busy.peek() || !desk.activity.peek()?.asksFor?.(rotations)) return;
  // Before the move, which swings the camera home.
  camera.move((orbit) => orbit.absorb(hold));
  desk.turn(rotations, at);
  motion.animator.settle();
  motion.publish();
}

/** What the pointer's gestures mean in the game. */
export function pointerTarget(app: App, projection: () => Projection, redraw: () => void): PointerTarget {
  const { camera, desk, motion, playback, queue } = app;
  const canTurnLayers = (): boolean => desk.peek().playing.peek();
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
      motion.animator.grip(twist);
      moved();
      return true;
    },
    release(spin, time) {
      // A solver that is at work must find the cube as it was.
      const move = motion.animator.release(queue.busy.peek() || !canTurnLayers() ? 0 : spin);
      if (move) desk.peek().turn([move], time);
      moved();
    },
    look(right, down) {
      if (camera.view.peek() === "3d")
        camera.move((orbit) => orbit.turnBy(right * RADIANS_PER_CUBE_WIDTH, down * RADIANS_PER_CUBE_WIDTH));
    },
    endLook(total, time) {
      if (camera.view.peek() === "3d") takeAskedRotation(app, time);
      else swipe(app, total, time);
    },
    tap: ({ face, point }) =>
      desk
        .peek()
        .activity.peek()
        ?.onTap?.(faceletAt(projection().size, face, point)),
    zoom: (factor) => camera.zoomBy(factor),
  };
}
