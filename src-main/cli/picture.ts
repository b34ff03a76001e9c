import { readFile, stat } from "node:fs/promises";
import type { Text } from "../../src-renderer/core/language/text";
import type { Picture } from "../../src-renderer/core/picture";
import { LARGEST_FILE_IN_MEGABYTES } from "../../src-renderer/shared/contracts/maze";
import { causeOf, causes, fileText } from "../../src-renderer/shared/i18n/files";
import { unreadableFormat } from "../../src-renderer/shared/i18n/pictures";
import { withoutFillBytes } from "../../src-renderer/shared/pictures/fill-bytes";
import { MOST_MEGAPIXELS, readHeader } from "../../src-renderer/shared/pictures/header";
import { Failure } from "./failure";

interface Decoded {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

async function decodePng(bytes: Buffer): Promise<Decoded> {
  const { PNG } = await import("pngjs");
  // The decoder refuses anything after the last chunk, which some programs leave there.
  const end = bytes.lastIndexOf("IEND");
  return PNG.sync.read(end < 0 ? bytes : bytes.subarray(0, end + 8));
}

async function decodeJpeg(bytes: Buffer): Promise<Decoded> {
  const { default: jpeg } = await import("jpeg-js");
  return jpeg.decode(withoutFillBytes(bytes), {
    useTArray: true,
    maxResolutionInMP: MOST_MEGAPIXELS,
    maxMemoryUsageInMB: 32 * MOST_MEGAPIXELS,
  });
}

/** Turns and flips the pixels as an EXIF orientation says. */
function upright({ width, height, data }: Decoded, orientation: number): Picture {
  const bytes = new Uint8ClampedArray(data);
  if (orientation < 2 || orientation > 8) return { width, height, data: bytes };
  const isSideways = orientation > 4;
  const flipsColumns = [2, 3, 7, 8].includes(orientation);
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  const stored = new Uint32Array(bytes.buffer);
  const shown = new Uint32Array(stored.length);
  for (let row = 0; row < height; row++) {
    const y = flipsRows ? height - 1 - row : row;
    for (let column = 0; column < width; column++) {
      const x = flipsColumns ? width - 1 - column : column;
      shown[isSideways ? x * height + y : y * width + x] = stored[row * width + column];
    }
  }
  const shape = isSideways ? { width: height, height: width } : { width, height };
  return { ...shape, data: new Uint8ClampedArray(shown.buffer) };
}

/** The pixels of a PNG or JPEG file, the right way up. Any other file is bad input, and is named. */
export async function readPicture(file: string): Promise<Picture> {
  const refuse = (cause: Text): never => {
    throw new Failure(fileText.cannotOpen(file, cause));
  };
  const facts = await stat(file).catch((error) => refuse(causeOf(error)));
  if (!facts.isFile()) refuse(causes.notAFile);
  if (facts.size > LARGEST_FILE_IN_MEGABYTES * 2 ** 20) refuse(causes.tooLarge(LARGEST_FILE_IN_MEGABYTES));
  const bytes = await readFile(file).catch((error) => refuse(causeOf(error)));

  const header = readHeader(bytes);
  if (!header.ok) return refuse(header.message);
  const { format, orientation } = header.value;
  if (format !== "PNG" && format !== "JPEG") refuse(unreadableFormat(format));
  const decode = format === "PNG" ? decodePng : decodeJpeg;
  return upright(await decode(bytes).catch(() => refuse(causes.cutShort)), orientation);
}
