import { BMP } from "image-size/types/bmp";
import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import type { Text } from "../../core/language/text";
import { failure, type Result, success } from "../contracts/result";
import { causes } from "../i18n/files";
import { pictureCauses } from "../i18n/maze";
import { unreadableFormat } from "../i18n/pictures";
import { withoutFillBytes } from "./fill-bytes";

export const MOST_MEGAPIXELS = 64;
/** A canvas can be no longer. */
const LONGEST_SIDE = 32_767;

const READABLE = { PNG, JPEG: JPG, GIF, BMP, WebP: WEBP };
export type PictureFormat = keyof typeof READABLE;
const FORMATS = Object.keys(READABLE) as PictureFormat[];

/** Formats that cameras and phones write but Chromium or we do not read, by how their files begin. */
const UNREADABLE: Readonly<Record<string, RegExp>> = {
  HEIC: /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  AVIF: /^.{4}ftypavi[fs]/s,
  "TIFF/RAW": /^(II\*\0|MM\0\*|.{4}ftypcrx)/s,
  "JPEG XL": /^(\xff\n|.{4}JXL )/s,
};

export interface PictureHeader {
  readonly format: PictureFormat;
  /** EXIF's number, from 1 to 8, for how the pixels must be turned and flipped. */
  readonly orientation: number;
}

/** What kind of picture a file is, or why it must not be decoded, judged by its header alone. */
export function readHeader(bytes: Uint8Array): Result<PictureHeader> {
  if (bytes.length === 0) return failure(causes.empty);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const foreign = Object.keys(UNREADABLE).find((name) => UNREADABLE[name].test(start));
  if (foreign) return failure(unreadableFormat(foreign));
  try {
    const format = FORMATS.find((name) => READABLE[name].validate(bytes));
    if (!format) return failure(pictureCauses.notAPicture);
    const plain = format === "JPEG" ? withoutFillBytes(bytes) : bytes;
    const { width, height, orientation = 1 } = READABLE[format].calculate(plain);
    if (width * height > MOST_MEGAPIXELS * 1e6)
      return failure(pictureCauses.tooManyPixels(width, height, MOST_MEGAPIXELS));
    if (Math.max(width, height) > LONGEST_SIDE)
      return failure(pictureCauses.tooLong(width, height, LONGEST_SIDE));
    return success({ format, orientation });
  } catch {
    return failure(causes.cutShort);
  }
}

export function objectionTo(bytes: Uint8Array): Text | undefined {
  const header = readHeader(bytes);
  return header.ok ? undefined : header.message;
}
