import { expect, test } from "vitest";
import { decodeText } from "../../../src-main/files/decode-text";

const TEXT = "R’ U 白\r\n";
const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

test.each([
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), TEXT],
  ["UTF-16 LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le"), TEXT],
  ["UTF-16 BE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(), TEXT],
  ["UTF-16 LE", Buffer.from(TEXT, "utf16le"), TEXT],
  ["UTF-16 BE", Buffer.from(TEXT, "utf16le").swap16(), TEXT],
  ["GBK", hex("b0d7 baec c2cc bbc6 b3c8 c0b6"), "白红绿黄橙蓝"],
  ["Big5", hex("a5d5 acf5 baf1 b6c0 beef c2c5"), "白紅綠黃橘藍"],
  ["Windows-1252 that is also valid GBK", hex("52 92 55 92 46"), "R’U’F"],
  ["UTF-8 with a stray zero", Buffer.from("R U F D L B\0"), undefined],
  ["a picture", hex("89504e470d0a1a0a0000000d49484452"), undefined],
])("%s", (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
