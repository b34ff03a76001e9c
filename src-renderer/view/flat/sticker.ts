import type { Point, Scene } from "../scene";
import { stickerShapes } from "../sticker-shapes";

/** There are only a dozen shapes, and a 7×7 needs hundreds a frame. */
const paths = new Map<string, Path2D>();

/** Paints the scene's sticker `index` around a point, where a cubie is 1 wide. */
export function paintSticker(
  context: CanvasRenderingContext2D,
  scene: Scene,
  index: number,
  { x, y }: Point,
): void {
  context.translate(x, y);
  for (const { d, fill, stroke, "stroke-width": width = 0 } of stickerShapes(scene, index)) {
    const path = paths.get(d) ?? new Path2D(d);
    paths.set(d, path);
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.stroke(path);
    } else {
      context.fillStyle = fill;
      context.fill(path);
    }
  }
  context.translate(-x, -y);
}
