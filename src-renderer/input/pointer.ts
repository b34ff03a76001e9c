import { Pinch, wheelZoom } from "../shared/pictures/pinch";
import type { Point } from "../view/scene";
import { beginGesture, type Gesture, type PointerTarget } from "./gestures";

export type { PointerTarget };

export interface PointerWatcher {
  /** Call it when the stickers change. A layer's drag or a tap is called off; looking around goes on. */
  cancel(): void;
}

const WHEEL_TO_DOUBLE = 830;

/** Mouse, pen and touch on the stage. One pointer acts at a time, but two fingers pinch. */
export function watchPointer(stage: HTMLElement, target: PointerTarget): PointerWatcher {
  let active: { readonly id: number; readonly gesture: Gesture; readonly cube: string } | undefined;
  const pinch = new Pinch();
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const cubeOnStage = (): string => {
    const { view, size } = target.projection();
    return `${view} ${size}`;
  };
  const finish = (how: "end" | "cancel", time: number): void => {
    const gesture = active?.gesture;
    active = undefined;
    gesture?.[how](time);
  };
  /** No gesture outlives the size and the view that it began on. */
  const gestureOf = ({ pointerId, timeStamp }: PointerEvent): Gesture | undefined => {
    if (active && active.cube !== cubeOnStage()) finish("cancel", timeStamp);
    return pointerId === active?.id ? active.gesture : undefined;
  };

  stage.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    pinch.press(event, point);
    stage.setPointerCapture(event.pointerId);
    // A second press of the same pointer means that its release was lost.
    if (pinch.isActive || event.pointerId === active?.id) finish("cancel", event.timeStamp);
    if (pinch.isActive) return;
    active ??= { id: event.pointerId, gesture: beginGesture(target, point, event), cube: cubeOnStage() };
  });
  stage.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    const step = pinch.move(event, point);
    if (step) target.zoom(step.factor);
    gestureOf(event)?.move(point, event.timeStamp, event.shiftKey);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    stage.addEventListener(type, (event) => {
      pinch.lift(event);
      if (gestureOf(event)) finish(type === "pointerup" ? "end" : "cancel", event.timeStamp);
    });
  }
  stage.addEventListener("wheel", (event) => target.zoom(wheelZoom(event, WHEEL_TO_DOUBLE)), {
    passive: true,
  });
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
  return {
    cancel() {
      if (active?.gesture.holdsSticker()) finish("cancel", performance.now());
    },
  };
}
