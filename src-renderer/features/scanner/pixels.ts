import type { Picture } from "../../core/scan/picture";

/** A photo or a camera's frame, shrunk to about this many pixels at most. */
export function pixelsOf(
  source: CanvasImageSource,
  fullWidth: number,
  fullHeight: number,
  pixels: number,
): Picture {
  const scale = Math.min(1, Math.sqrt(pixels / (fullWidth * fullHeight)));
  const width = Math.ceil(fullWidth * scale);
  const height = Math.ceil(fullHeight * scale);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No memory for a canvas");
  // The lowest quality skips pixels, and so keeps a large photo's noise.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  context.drawImage(source, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
