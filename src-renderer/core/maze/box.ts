import type { Point } from "../picture";

/** A rectangle of pixels or cells, its edges included. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The box round some cells of a plane that is `width` wide. */
export function boxOf(cells: ArrayLike<number>, width: number): Box {
  let left = width;
  let right = 0;
  let first = cells[0];
  let last = cells[0];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    first = Math.min(first, cell);
    last = Math.max(last, cell);
  }
  return { left, right, top: Math.floor(first / width), bottom: Math.floor(last / width) };
}

export function widthOf({ left, right }: Box): number {
  return right - left + 1;
}

export function heightOf({ top, bottom }: Box): number {
  return bottom - top + 1;
}

export function extentOf(box: Box): number {
  return Math.max(widthOf(box), heightOf(box));
}

export function areaOf(box: Box): number {
  return widthOf(box) * heightOf(box);
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function unionOf(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

/** Negative for boxes that overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) - 1;
}

/** How far `inner` stays inside each side of `outer`; negative where it sticks out. */
export function marginsIn(outer: Box, inner: Box): number[] {
  const { left, top, right, bottom } = inner;
  return [left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom];
}

export function holds({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
