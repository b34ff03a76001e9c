import { expect, test } from "vitest";
import { ShortTables } from "../../../src-renderer/core/search/short-tables";
import { readTableBytes } from "../tables";

test.each([
  [2, []],
  [3, ["two-phase.bin"]],
  [4, ["two-phase.bin", "big-4.bin"]],
  [5, ["two-phase.bin", "big-5.bin"]],
  [6, ["two-phase.bin", "big-4.bin", "big-5.bin", "big-6.bin"]],
  [7, ["two-phase.bin", "big-5.bin", "big-7.bin"]],
])("size %i reads its own files, once", async (size, files) => {
  const read = [];
  const tables = new ShortTables((file) => {
    read.push(file);
    return readTableBytes(file);
  });
  await tables.load(size);
  await tables.load(size);
  expect(read).toEqual(files);
});

test.each([
  ["empty", () => new ArrayBuffer(0)],
  ["cut short", (bytes) => bytes.slice(0, -4)],
  ["another size's", () => readTableBytes("big-7.bin")],
])("a file that is %s is refused with the remedy", async (_, damage) => {
  const tables = new ShortTables((file) =>
    file === "big-4.bin" ? damage(readTableBytes(file)) : readTableBytes(file),
  );
  await expect(tables.load(4)).rejects.toThrow("npm run build");
});
