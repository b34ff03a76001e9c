import type { Point, Projection, Touch, Twist } from "../view/scene";
import { LayerDrag } from "./layer-drag";

/** Where a drag began and ended on the stage. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
}

/** What the pointer can do to the cube. */
export interface PointerTarget {
  projection(): Projection;
  canTurnLayers(): boolean;
  /** False where the cube has moved from under the pointer, which ends the drag. */
  grip(twist: Twist, isFirst: boolean): boolean;
  release(spin: number, time: number): void;
  /** Distances are in cube widths. */
  look(right: number, down: number): void;
  /** A look that was called off ends without this. */
  endLook(total: Point, time: number, stroke: Stroke): void;
  tap(touch: Touch): void;
  zoom(factor: number): void;
}

/** One pointer, from its press to its release. */
export interface Gesture {
  /** It is about a sticker, so it makes no sense once the stickers have moved. */
  holdsSticker(): boolean;
  move(point: Point, time: number, isWide: boolean): void;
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
    holdsSticker: () => true,
    move(point, time, isWide) {
      const isFirst = !drag.isLocked;
      const twist = drag.moveTo(point, time, isWide);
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
    holdsSticker: () => touch !== undefined && !last,
    move(point) {
      if (!last && Math.hypot(point.x - origin.x, point.y - origin.y) < TAP_PIXELS) return;
      const from = last ?? origin;
      last = point;
      target.look((point.x - from.x) / cubeWidth, (point.y - from.y) / cubeWidth);
    },
    end(time) {
      if (last) {
        const total = { x: (last.x - origin.x) / cubeWidth, y: (last.y - origin.y) / cubeWidth };
        target.endLook(total, time, { from: origin, to: last });
      } else if (touch) target.tap(touch);
    },
    cancel: () => undefined,
  };
}

/** The main button drags the sticker under it. Elsewhere, and with any other button, a drag looks around. */
export function beginGesture(
  target: PointerTarget,
  point: Point,
  { button, timeStamp }: PointerEvent,
): Gesture {
  const projection = target.projection();
  const touch = button === 0 ? projection.pick(point) : undefined;
  return touch && target.canTurnLayers()
    ? layerGesture(target, new LayerDrag(projection, touch, point, timeStamp))
    : lookGesture(target, point, projection.cubeWidth, touch);
}
