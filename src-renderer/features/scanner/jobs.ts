import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import type { Picture } from "../../core/picture";
import { lookAt, type Sighting } from "../../core/scan/frames";
import { findsIn, PHOTO_PIXELS } from "../../core/scan/photos";
import { LARGEST_FILE_IN_MEGABYTES } from "../../shared/contracts/maze";
import { failure, type Result, success } from "../../shared/contracts/result";
import { causes, fileText } from "../../shared/i18n/files";
import { objectionTo } from "../../shared/pictures/header";
import type { Photo } from "./goal";

export { scanFaces } from "../../core/scan/scan";

export function lookAtFrame({
  frame,
  pixels,
  size,
}: {
  frame: Picture;
  pixels: number;
  size?: Size;
}): Sighting {
  return lookAt(frame, pixels, size);
}

function pixelsOf(bitmap: ImageBitmap): Picture {
  const scale = Math.min(1, Math.sqrt(PHOTO_PIXELS / (bitmap.width * bitmap.height)));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new RangeError("No memory for a canvas");
  // The lowest quality skips pixels, and so keeps a large photo's noise.
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** `count` is the number of files that this one came with. */
export async function openPhoto({ file, count }: { file: File; count: number }): Promise<Result<Photo>> {
  const { name } = file;
  const refusal = (cause: Text): Result<never> => failure(fileText.cannotOpen(name, cause));
  if (file.size > LARGEST_FILE_IN_MEGABYTES * 2 ** 20)
    return refusal(causes.tooLarge(LARGEST_FILE_IN_MEGABYTES));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const objection = bytes ? objectionTo(new Uint8Array(bytes)) : causes.notAFile;
  if (objection) return refusal(objection);
  // Chromium turns the picture as its EXIF data says.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return refusal(causes.cutShort);
  const picture = pixelsOf(bitmap);
  bitmap.close();
  return success({ name, picture, ...findsIn(picture, count) });
}
