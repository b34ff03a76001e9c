// Zooming by pinch, for the cube and the maze.
interface Point {
  readonly x: number;
  readonly y: number;
}

/** As much of a pointer event as a pinch needs. */
interface Finger {
  readonly pointerId: number;
  readonly pointerType: string;
  readonly isPrimary: boolean;
}

/** Chromium reports a trackpad's pinch as Ctrl+wheel, with this much delta for a zoom of e times. */
const PINCH_DELTA = 100;
/** A mouse wheel's notch is at least this, and a pinch's steps are far smaller. */
const NOTCH_DELTA = 100;

/** How much a wheel event zooms. A pinch follows the fingers, and a wheel doubles at `deltaToDouble`. */
export function wheelZoom(
  { deltaY, ctrlKey }: { deltaY: number; ctrlKey: boolean },
  deltaToDouble: number,
): number {
  const isPinch = ctrlKey && Math.abs(deltaY) < NOTCH_DELTA;
  return isPinch ? Math.exp(-deltaY / PINCH_DELTA) : 2 ** (-deltaY / deltaToDouble);
}

/** The fingers spread by `factor`, while the point between them went from one place to another. */
export interface PinchStep {
  readonly factor: number;
  readonly from: Point;
  readonly to: Point;
}

function spanOf([a, b]: Iterable<Point>): { middle: Point; length: number } {
  return {
    middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    length: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
  };
}

/** The fingers on a touch screen. The first two make a pinch. */
export class Pinch {
  readonly #fingers = new Map<number, Point>();

  get isActive(): boolean {
    return this.#fingers.size > 1;
  }

  press({ pointerId, pointerType, isPrimary }: Finger, point: Point): void {
    if (pointerType !== "touch") return;
    // The first finger down also ends any touch whose lifting was never reported.
    if (isPrimary) this.#fingers.clear();
    this.#fingers.set(pointerId, point);
  }

  move({ pointerId }: Finger, point: Point): PinchStep | undefined {
    if (!this.#fingers.has(pointerId)) return undefined;
    const before = this.isActive && spanOf(this.#fingers.values());
    this.#fingers.set(pointerId, point);
    if (!before) return undefined;
    const after = spanOf(this.#fingers.values());
    return { factor: after.length / before.length, from: before.middle, to: after.middle };
  }

  lift({ pointerId }: Finger): void {
    this.#fingers.delete(pointerId);
  }
}
