import type { Text } from "../../core/language/text";
import { drawPlan, penFor } from "../../core/maze/draw-plan";
import { generate } from "../../core/maze/generate";
import type { Plane } from "../../core/maze/plane";
import type { Picture } from "../../core/picture";
import { LARGEST_FILE_IN_MEGABYTES } from "../../shared/contracts/maze";
import { causes, fileText } from "../../shared/i18n/files";
import { objectionTo } from "../../shared/pictures/header";
import type { Source } from "./jobs";

const WALL_TINT = [37, 99, 235, 235];
const FLOOR_TINT = [255, 255, 255, 170];

export async function pixelsOf(source: Source): Promise<ImageData> {
  if ("recipe" in source) {
    const plan = generate(source.recipe);
    return imageDataOf(drawPlan(plan, penFor(plan)));
  }
  const refuse = (cause: Text): never => {
    // Of an Error, only the message would reach the page, and this one is in three languages.
    throw { refusal: fileText.cannotOpen(source.name, cause) };
  };
  const { file } = source;
  if (file.size > LARGEST_FILE_IN_MEGABYTES * 2 ** 20) refuse(causes.tooLarge(LARGEST_FILE_IN_MEGABYTES));
  const objection = objectionTo(
    new Uint8Array(await file.arrayBuffer().catch(() => refuse(causes.notAFile))),
  );
  if (objection) refuse(objection);

  const bitmap = await createImageBitmap(file).catch(() => refuse(causes.cutShort));
  const context = contextFor(bitmap);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function imageDataOf({ data, width, height }: Picture): ImageData {
  return new ImageData(data, width, height);
}

function contextFor({ width, height }: ImageBitmap | ImageData): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No memory for a canvas");
  return context;
}

export async function pngOf(pixels: ImageData): Promise<Uint8Array<ArrayBuffer>> {
  const context = contextFor(pixels);
  context.putImageData(pixels, 0, 0);
  const png = await context.canvas.convertToBlob({ type: "image/png" });
  return new Uint8Array(await png.arrayBuffer());
}

/** A sheet to lay over the picture: it colours the walls and fades the rest. */
export function wallSheet({ width, height, values }: Plane): Promise<ImageBitmap> {
  const tints = new Uint32Array(Uint8Array.of(...FLOOR_TINT, ...WALL_TINT).buffer);
  const sheet = new ImageData(width, height);
  const pixels = new Uint32Array(sheet.data.buffer);
  for (let pixel = 0; pixel < values.length; pixel++) pixels[pixel] = tints[values[pixel]];
  return createImageBitmap(sheet);
}
