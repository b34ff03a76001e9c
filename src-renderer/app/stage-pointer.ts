import { faceletAt } from "../core/cube/geometry";
import { rotationsTo } from "../core/cube/hold";
import { rotation, sameLayers } from "../core/cube/move";
import { play } from "../core/game/game";
import type { PointerTarget } from "../input/pointer";
import type { Point, Projection } from "../view/scene";
import { hold, moveCamera, view, zoomBy } from "./camera";
import { brush, caret, paint } from "./editor";
import { followIn } from "./help/plan";
import { animator, publishMotion } from "./motion";
import { isPlaying } from "./playback";
import { busy } from "./queue";
import { turn } from "./session";
import { game, mode, modeKind, playing, size } from "./state";
import { turnAsSeen } from "./turn-as-seen";

const RADIANS_PER_CUBE_WIDTH = 1.7;
/** In cube widths. */
const SHORTEST_SWIPE = 0.2;

/** A flat cube cannot be looked around, so a swipe beside it turns it as a whole. */
function swipe({ x, y }: Point, at: number): void {
  if (Math.hypot(x, y) < SHORTEST_SWIPE) return;
  const [face, distance] = Math.abs(x) > Math.abs(y) ? (["U", x] as const) : (["R", y] as const);
  turnAsSeen((cubeSize) => [rotation(cubeSize, face, -Math.sign(distance))], at);
}

/** Where the tutor asks for the whole cube to be turned, dragging it that way makes the move. */
function takeAskedRotation(at: number): void {
  const [now, held] = [mode.peek(), hold.peek()];
  if (!("following" in now) || !now.following.next || busy.peek()) return;
  const { index, next: asked } = now.following;
  const rotations = rotationsTo(size.peek(), held);
  const reached = followIn(play(game.peek(), rotations), now.following);
  const isHalfWay = asked.turns === 2 && rotations.length === 1 && sameLayers(asked, rotations[0]);
  if (reached.index <= index && !isHalfWay) return;
  turn(rotations, at);
  animator.settle();
  moveCamera((orbit) => orbit.absorb(held));
}

/** What the pointer's gestures mean in the game. */
export function pointerTarget(projection: () => Projection, redraw: () => void): PointerTarget {
  const moved = (): void => {
    publishMotion();
    redraw();
  };
  return {
    projection,
    canTurnLayers: () => playing.peek(),
    grip(twist, isFirst) {
      if (isFirst ? busy.peek() || !playing.peek() : !animator.isGripped) return false;
      isPlaying.value = false;
      animator.grip(twist);
      moved();
      return true;
    },
    release(spin, time) {
      // A solver that is at work must find the cube as it was.
      const move = animator.release(busy.peek() ? 0 : spin);
      if (move) turn([move], time);
      moved();
    },
    look(right, down) {
      if (view.peek() === "3d")
        moveCamera((orbit) => orbit.turnBy(right * RADIANS_PER_CUBE_WIDTH, down * RADIANS_PER_CUBE_WIDTH));
    },
    endLook(total, time) {
      if (view.peek() !== "3d") swipe(total, time);
      else takeAskedRotation(time);
    },
    tap({ face, point }) {
      if (modeKind.peek() !== "editor") return;
      caret.value = faceletAt(projection().size, face, point);
      paint(caret.peek(), brush.peek());
    },
    zoom: zoomBy,
  };
}
