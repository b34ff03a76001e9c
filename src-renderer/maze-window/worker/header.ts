import { BMP } from "image-size/types/bmp";
import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { causes } from "../../shared/i18n/files";
import { pictureCauses } from "../../shared/i18n/maze";
import type { Text } from "../../shared/i18n/text";

export const MOST_MEGAPIXELS = 64;
/** A canvas can be no longer. */
const LONGEST_SIDE = 32_767;

/** Why a file must not be decoded, judged by its header alone. */
export function objectionTo(bytes: Uint8Array): Text | undefined {
  if (bytes.length === 0) return causes.empty;
  try {
    const format = [PNG, JPG, GIF, BMP, WEBP].find(({ validate }) => validate(bytes));
    if (!format) return pictureCauses.notAPicture;
    const { width, height } = format.calculate(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6)
      return pictureCauses.tooManyPixels(width, height, MOST_MEGAPIXELS);
    return Math.max(width, height) > LONGEST_SIDE
      ? pictureCauses.tooLong(width, height, LONGEST_SIDE)
      : undefined;
  } catch {
    return causes.cutShort;
  }
}
