import type { Extent } from "./scene";

/** Sizes a canvas for the screen's pixels, clears it, and gives a context that draws in CSS pixels. */
export function freshContext(
  canvas: HTMLCanvasElement,
  { width, height }: Extent,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const [columns, rows] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== columns || canvas.height !== rows)
    Object.assign(canvas, { width: columns, height: rows });
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("The canvas has no 2D context");
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
