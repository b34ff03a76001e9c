/** Red, green, blue and alpha bytes, row by row: the layout of `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** A place in a picture, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
