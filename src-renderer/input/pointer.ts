import type { Point, Projection, Touch, Twist } from "../view/scene";
import { LayerDrag } from "./layer-drag";

/** What the pointer can do to the cube. */
export interface PointerTarget {
  projection(): Projection;
  canTurnLayers(): boolean;
  /** False where the cube has moved from under the pointer, which ends the drag. */
  grip(twist: Twist, isFirst: boolean): boolean;
  release(spin: number, time: number): void;
  /** Distances are in cube widths. */
  look(right: number, down: number): void;
  endLook(total: Point, time: number): void;
  tap(touch: Touch): void;
  zoom(factor: number): void;
}

interface Gesture {
  move(point: Point, time: number): void;
  end(time: number): void;
  cancel(time: number): void;
}

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 5;

function layerGesture(target: PointerTarget, drag: LayerDrag): Gesture {
  let holding = true;
  const letGo = (spin: number, time: number): void => {
    if (holding && drag.isLocked) target.release(spin, time);
  };
  return {
    move(point, time) {
      const isFirst = !drag.isLocked;
      const twist = drag.moveTo(point, time);
      if (twist) holding &&= target.grip(twist, isFirst);
    },
    end: (time) => letGo(drag.release(time), time),
    cancel: (time) => letGo(0, time),
  };
}

function lookGesture(
  target: PointerTarget,
  origin: Point,
  cubeWidth: number,
  touch: Touch | undefined,
): Gesture {
  let last: Point | undefined;
  return {
    move(point) {
      if (!last && Math.hypot(point.x - origin.x, point.y - origin.y) < TAP_PIXELS) return;
      const from = last ?? origin;
      target.look((point.x - from.x) / cubeWidth, (point.y - from.y) / cubeWidth);
      last = point;
    },
    end(time) {
      if (last)
        target.endLook({ x: (last.x - origin.x) / cubeWidth, y: (last.y - origin.y) / cubeWidth }, time);
      else if (touch) target.tap(touch);
    },
    cancel: (time) => target.endLook({ x: 0, y: 0 }, time),
  };
}

/** Mouse, pen and touch on the stage. One pointer acts at a time. */
export function watchPointer(stage: HTMLElement, target: PointerTarget): void {
  let active: { readonly id: number; readonly gesture: Gesture } | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const finish = (how: "end" | "cancel", time: number): void => {
    const gesture = active?.gesture;
    active = undefined;
    gesture?.[how](time);
  };

  stage.addEventListener("pointerdown", (event) => {
    if (active) return;
    const [point, projection] = [pointOf(event), target.projection()];
    // The other buttons look around from anywhere.
    const touch = event.button === 0 ? projection.pick(point) : undefined;
    const gesture =
      touch && target.canTurnLayers()
        ? layerGesture(target, new LayerDrag(projection, touch, point, event.timeStamp))
        : lookGesture(target, point, projection.cubeWidth, touch);
    active = { id: event.pointerId, gesture };
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerId === active?.id) active.gesture.move(pointOf(event), event.timeStamp);
  });
  for (const [type, how] of [
    ["pointerup", "end"],
    ["pointercancel", "cancel"],
    ["lostpointercapture", "cancel"],
  ] as const) {
    stage.addEventListener(type, (event) => event.pointerId === active?.id && finish(how, event.timeStamp));
  }
  stage.addEventListener("wheel", ({ deltaY }) => target.zoom(Math.exp(-deltaY / 1200)), { passive: true });
  addEventListener("blur", ({ timeStamp }) => finish("cancel", timeStamp));
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !active) return;
      event.stopPropagation();
      finish("cancel", event.timeStamp);
    },
    { capture: true },
  );
}
