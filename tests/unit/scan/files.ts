import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import type { Picture } from "../../../src-renderer/core/picture";

export function pngOf({ width, height, data }: Picture): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}

/** With an EXIF block that holds only the orientation. */
export function jpegOf(picture: Picture, orientation = 1): Buffer {
  const bytes = jpeg.encode(picture, 90).data;
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
  return Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    bytes.subarray(2),
  ]);
}

export const HEIC = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic", "latin1");

export function writeIn(folder: string, name: string, bytes: Uint8Array | string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, name), bytes);
  return path.join(folder, name);
}

/** A film for Chromium's fake camera, in which each picture is shown for a second. */
export function filmOf(pictures: readonly Picture[]): Buffer {
  const { width, height } = pictures[0];
  const frames = pictures.flatMap(({ data }) => {
    const plane = (step: number, offset: number, weights: readonly number[]): Uint8Array =>
      Uint8Array.from({ length: (width * height) / step ** 2 }, (_, index) => {
        const at = (Math.floor((index * step) / width) * step * width + ((index * step) % width)) * 4;
        return offset + weights[0] * data[at] + weights[1] * data[at + 1] + weights[2] * data[at + 2];
      });
    const frame = [
      Buffer.from("FRAME\n"),
      plane(1, 16, [0.257, 0.504, 0.098]),
      plane(2, 128, [-0.148, -0.291, 0.439]),
      plane(2, 128, [0.439, -0.368, -0.071]),
    ];
    return Array.from({ length: 10 }, () => frame).flat();
  });
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F10:1 Ip A1:1 C420jpeg\n`), ...frames]);
}
