import { expect, test } from "vitest";
import { decodeText } from "../../../src-main/files/decode-text";

const TEXT = "R’ U 白\r\n";
const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

test.each([
  ["UTF-8", Buffer.from(TEXT), TEXT],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), TEXT],
  ["UTF-8 with a zero", Buffer.from("a\0b"), "a\0b"],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le"), undefined],
  ["跳步 in GBK", hex("ccf8 b2bd"), undefined],
  ["Übung in Windows-1252", hex("dc 62756e67"), undefined],
  ["a picture", hex("89504e470d0a1a0a0000000d49484452"), undefined],
])("%s", (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
