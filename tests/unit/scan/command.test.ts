import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { Arguments } from "../../../src-main/cli/arguments";
import { scan } from "../../../src-main/cli/commands/scan";
import { readPicture } from "../../../src-main/cli/picture";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { blankPicture, colourAt, mirrorPicture, turnPicture } from "../../../src-renderer/core/scan/pixels";
import { HEIC, jpegOf, pngOf, writeIn } from "./files";
import { renderCube, renderFace, scrambled } from "./render";
import { renderPair } from "./render-corner";

const folder = mkdtempSync(path.join(tmpdir(), "mofang-scan-"));
afterAll(() => rmSync(folder, { recursive: true }));

const random = seededRandom(11);
const state = scrambled(3, random);
const photos = renderCube(state, random);
const files = photos.map((photo, index) =>
  index < 3 ? writeIn(folder, `${index}.png`, pngOf(photo)) : writeIn(folder, `${index}.jpg`, jpegOf(photo)),
);

async function run(...words) {
  const said = { out: [], warnings: [] };
  const terminal = { print: async (line) => said.out.push(line), warn: ({ en }) => said.warnings.push(en) };
  return { status: await scan.run(new Arguments(["scan", ...words]), terminal, words[0]), ...said };
}

test("six pictures give the state, plain or as JSON", async () => {
  expect(await run(...files)).toEqual({ status: 0, out: [state], warnings: [] });
  const { out } = await run("--json", "--size", "3", ...files);
  expect(JSON.parse(out[0])).toMatchObject({ state, size: 3, solvable: true, doubtful: [] });
});

test("two pictures from opposite corners give it too, and one given twice is refused", async () => {
  const pair = renderPair(state, random, { width: 280, height: 210 }).map((photo, index) =>
    writeIn(folder, `corner${index}.jpg`, jpegOf(photo)),
  );
  expect(await run(...pair)).toEqual({ status: 0, out: [state], warnings: [] });
  await expect(run(pair[0], pair[0])).rejects.toMatchObject({
    status: 1,
    message: expect.stringContaining("opposite corner"),
  });
});

test("a face given twice is named and left out, and five that force the sixth will do", async () => {
  const { out, warnings } = await run(...files.with(5, files[0]));
  expect(out).toEqual([state]);
  expect(warnings).toEqual([
    expect.stringMatching(/0\.png” seem to show the same face/),
    expect.stringContaining("worked out"),
  ]);
  await expect(run(...files.slice(0, 4), files[0])).rejects.toThrow("the same face");
});

test("a picture with no cube, a wrong size and a wrong count are refused", async () => {
  const table = writeIn(folder, "table.png", pngOf(renderFace([], random)));
  await expect(run(...files.with(2, table))).rejects.toMatchObject({
    status: 1,
    message: `No face of a cube was found in “${table}”.`,
  });
  await expect(run("--size", "2", files[0])).rejects.toThrow("shows a 3×3, not a 2×2");
  await expect(run(files[0])).rejects.toMatchObject({
    status: 2,
    message: expect.stringContaining("six pictures"),
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "a JPEG with the EXIF orientation %i is read upright",
  async (orientation) => {
    const upright = blankPicture(48, 32);
    for (let row = 0; row < 16; row++) upright.data.fill(0, row * 48 * 4, (row * 48 + 16) * 4);
    const isMirrored = [2, 4, 5, 7].includes(orientation);
    const stored = turnPicture(
      isMirrored ? mirrorPicture(upright) : upright,
      [0, 0, 2, 2, 3, 3, 1, 1][orientation - 1],
    );
    const read = await readPicture(writeIn(folder, "turned.jpg", jpegOf(stored, orientation)));
    expect(read).toMatchObject({ width: 48, height: 32 });
    expect(colourAt(read, { x: 4, y: 4 })[0]).toBeLessThan(30);
  },
);

const enormous = pngOf(blankPicture(1, 1));
enormous.writeUInt32BE(9000, 16);
enormous.writeUInt32BE(9000, 20);

test.each([
  ["IMG_1.jpg", HEIC, "it is in the HEIC format; save or export it as JPEG"],
  ["a.gif", "GIF89a\x01\0\x01\0", "it is in the GIF format"],
  ["empty.png", "", "it is empty"],
  ["notes.jpg", "Some words that are no picture.", "it is not a PNG"],
  ["half.jpg", jpegOf(photos[0]).subarray(0, 3000), "cut short"],
  ["half.png", pngOf(photos[0]).subarray(0, 3000), "cut short"],
  ["enormous.png", enormous, "the limit is 64 megapixels"],
])("%s is refused with its cause", async (name, bytes, cause) => {
  await expect(readPicture(writeIn(folder, name, bytes))).rejects.toThrow(
    new RegExp(`${name}” cannot be opened: .*${cause}`),
  );
});
