import fs from "node:fs";
import { expect, test } from "vitest";
import { readPicture } from "../../../src-main/cli/picture";
import { painted } from "../maze/drawings";
import { jpegOf } from "../scan/files";
import { dataFolder } from "../storage/folder";

/** Puts fill bytes before every marker after the first. */
function filled(jpeg, count) {
  const fill = Buffer.alloc(count, 255);
  const parts = [jpeg.subarray(0, 2)];
  let at = 2;
  for (let code = 0; code !== 0xda; at += parts.at(-1).length) {
    code = jpeg[at + 1];
    parts.push(fill, jpeg.subarray(at, at + 2 + jpeg.readUInt16BE(at + 2)));
  }
  return Buffer.concat([...parts, jpeg.subarray(at, -2), fill, jpeg.subarray(-2)]);
}

test.each([1, 2, 7])("a JPEG with %i fill bytes before each marker is the same picture", async (count) => {
  const { at } = dataFolder();
  const sideways = Buffer.from(
    jpegOf(
      painted(40, 24, (x, y) => [6 * x, 10 * y, (x * y) % 256, 255]),
      6,
    ),
  );
  fs.writeFileSync(at("plain.jpg"), sideways);
  fs.writeFileSync(at("filled.jpg"), filled(sideways, count));
  expect(await readPicture(at("filled.jpg"))).toEqual(await readPicture(at("plain.jpg")));
});
