import { expect, test } from "vitest";
import { objectionTo } from "../../../src-renderer/shared/pictures/header";

const ascii = (text) => [...Buffer.from(text, "latin1")];
const little = (value, bytes) => Array.from({ length: bytes }, (_, n) => (value >> (8 * n)) & 255);
const big = (value, bytes) => little(value, bytes).reverse();
const zeros = (count) => Array(count).fill(0);

/** Headers with no pixels behind them: nothing here could be decoded. */
const HEADERS = {
  png: (width, height) => [...ascii("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), ...big(width, 4), ...big(height, 4)],
  jpeg: (width, height) => [
    255,
    216,
    255,
    224,
    0,
    16,
    ...zeros(14),
    255,
    192,
    0,
    17,
    8,
    ...big(height, 2),
    ...big(width, 2),
    ...zeros(12),
  ],
  gif: (width, height) => [...ascii("GIF89a"), ...little(width, 2), ...little(height, 2)],
  bmp: (width, height) => [
    ...ascii("BM"),
    ...zeros(12),
    ...little(40, 4),
    ...little(width, 4),
    ...little(-height, 4),
  ],
  webp: (width, height) => [
    ...ascii("RIFF\0\0\0\0WEBPVP8X"),
    ...zeros(8),
    ...little(width - 1, 3),
    ...little(height - 1, 3),
  ],
};

test.each(Object.entries(HEADERS))("a %s is judged by its header", (_, header) => {
  const objection = (width, height) => objectionTo(Uint8Array.from(header(width, height)))?.en;
  expect(objection(8000, 8000)).toBeUndefined();
  expect(objection(8001, 8000)).toContain("8001 × 8000 pixels it is too large");
  expect(objection(40_000, 10)).toContain("too long");
});

test.each([
  [[], "empty"],
  [ascii("<svg></svg>"), "not a PNG"],
  [HEADERS.png(10, 10).slice(0, 18), "cut short"],
])("other files are refused with the cause", (bytes, cause) => {
  expect(objectionTo(Uint8Array.from(bytes))?.en).toContain(cause);
});
