import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { fileHandedOver, handOver, readLaunchArguments } from "../../src-main/launch/arguments";

const appFolder = path.resolve("/games/mofang");
const read = (...args) => readLaunchArguments(["electron", ...args], appFolder);

test.each([
  [[]],
  [[appFolder]],
  [[path.join(appFolder, "out/main/main.js")]],
  [["--no-sandbox", "--user-data-dir=/data", appFolder]],
  [["-r", "loader.js", "--lang", "en"]],
])("%j names no file", (args) => {
  expect(read(...args).file).toBeUndefined();
});

test("a file is found among switches, by a relative path or a URL", () => {
  const file = path.resolve("我的 game #1 100%.mofang");
  expect(read(appFolder, path.basename(file), "--no-sandbox").file).toBe(file);
  expect(read(pathToFileURL(file).href).file).toBe(file);
  expect(read(pathToFileURL(file).href.replace("file://", "file://localhost")).file).toBe(file);
});

test.each(["file:///100%.mofang", "file:///a%2Fb.mofang"])(
  "the broken URL %s is left to be reported as a file",
  (url) => {
    expect(read(url).file).toBe(path.resolve(url));
  },
);

test("a second launch hands over its file in printable ASCII, or nothing", () => {
  const file = path.resolve("我的 game #1 100%.mofang");
  expect(JSON.stringify(handOver({ file }))).toMatch(/^[!-~]+$/);
  expect(fileHandedOver(handOver({ file }))).toBe(file);
  for (const message of [handOver({}), null, { url: 1 }]) expect(fileHandedOver(message)).toBeUndefined();
});

test.each([
  [[], undefined],
  [["--lang"], undefined],
  [["--lang=zh-TW"], "zh-TW"],
  [["--lang", "zh-CN"], "zh-CN"],
  [["--lang=zh_HK"], "zh-TW"],
  [["--lang=zh-CN", "--lang=en"], "en"],
])("%j asks for the language %s", (args, language) => {
  expect(read(...args).language).toBe(language);
});
