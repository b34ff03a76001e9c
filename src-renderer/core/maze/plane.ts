// In the maze's pictures, whole numbers are the centres of pixels.

/** One byte a pixel, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** A copy of `plane` inside a frame `border` pixels wide. */
export function framed(plane: Plane, border: number, value: number): Plane {
  const width = plane.width + 2 * border;
  const height = plane.height + 2 * border;
  const values = new Uint8Array(width * height).fill(value);
  for (let y = 0; y < plane.height; y++) {
    values.set(plane.values.subarray(y * plane.width, (y + 1) * plane.width), (y + border) * width + border);
  }
  return { width, height, values };
}

/** Sets the outermost pixels, so that a walk from the inner ones needs no bounds checks. */
export function fillRim({ width, height, values }: Plane, value: number): void {
  values.fill(value, 0, width).fill(value, (height - 1) * width);
  for (let y = 1; y < height; y++) values.fill(value, y * width - 1, y * width + 1);
}

/** Index offsets to the east, south, west and north. */
export function sideSteps(width: number): number[] {
  return [1, width, -1, -width];
}

/** Index offsets to the eight neighbours, clockwise from the east. */
export function ringSteps(width: number): number[] {
  return [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
}
