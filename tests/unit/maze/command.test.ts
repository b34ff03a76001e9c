import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { afterAll, expect, test } from "vitest";
import { colourAt, painted, sketch, WHITE } from "./drawings";
import { isRightRoute, SCENES } from "./scenes";

const BUNDLE = fileURLToPath(new URL("../../../out/cli/mofang.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "mofang-maze-"));
afterAll(() => rmSync(folder, { recursive: true }));

const scene = SCENES["coloured dots"](1);
for (const [name, picture] of Object.entries({
  dots: scene.picture,
  parted: sketch("#######", "#  #  #", "#  #  #", "#  #  #", "#######"),
  bend: sketch("# ###", "#   #", "### #", "#   #", "# ###"),
  blank: painted(9, 9, () => WHITE),
}))
  writeFileSync(join(folder, `${name}.png`), PNG.sync.write({ ...picture, data: Buffer.from(picture.data) }));

const maze = (args) =>
  spawnSync(process.execPath, [BUNDLE, "maze", "--lang", "en", ...args.split(" ")], {
    cwd: folder,
    encoding: "utf8",
  });

test("prints the length", () => {
  expect(maze("bend.png")).toMatchObject({ status: 0, stdout: "8\n", stderr: "" });
});

test("gives the route as JSON, and draws it in pure red", () => {
  const { route, ends } = JSON.parse(maze("--json --out solved.png dots.png").stdout);
  expect(ends).toBe("found");
  expect(
    isRightRoute(
      scene,
      route.map(([x, y]) => ({ x, y })),
    ),
  ).toBe(true);
  const solved = PNG.sync.read(readFileSync(join(folder, "solved.png")));
  expect(new Set(route.map(([x, y]) => `${colourAt(solved, x, y)}`))).toEqual(new Set(["255,0,0,255"]));
});

test("goes between the ends that are given, however they are typed", () => {
  expect(JSON.parse(maze("--json --from (3,2) --to １，１ bend.png").stdout)).toEqual({
    route: [
      [3, 2],
      [3, 1],
      [2, 1],
      [1, 1],
    ],
    length: 3,
    ends: "given",
  });
});

test.each([
  ["--from 1,2 --to 5,2 parted.png", 1, "No route"],
  ["parted.png", 1, "--from X,Y"],
  ["blank.png", 1, "blank"],
  ["--from 1,1 --to 9,1 bend.png", 1, "outside the picture"],
  ["--out nowhere/solved.png bend.png", 1, "could not be saved"],
  ["--from 1,1 bend.png", 2, "go together"],
  ["--from left --to 1,1 bend.png", 2, "such as 120,45"],
  ["--json", 2, "Name a picture"],
])("refuses %s", (args, status, cause) => {
  expect(maze(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});
