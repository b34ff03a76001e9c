import type { Picture } from "../../core/scan/picture";

/**
 * Makes a function that shrinks a photo or a camera's frame to about this many pixels at most.
 * It keeps its canvas: a new one for each frame would fill the memory long before it is collected.
 */
export function pixelReader(
  pixels: number,
): (source: CanvasImageSource, width: number, height: number) => Picture {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No memory for a canvas");
  return (source, fullWidth, fullHeight) => {
    const scale = Math.min(1, Math.sqrt(pixels / (fullWidth * fullHeight)));
    const width = Math.ceil(fullWidth * scale);
    const height = Math.ceil(fullHeight * scale);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // The lowest quality skips pixels, and so keeps a large photo's noise.
    context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
    context.drawImage(source, 0, 0, width, height);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  };
}
