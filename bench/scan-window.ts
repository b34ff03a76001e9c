// Scanning in the real window: a camera frame's round trip through its worker, and six 12-megapixel photos from the
// command to the editor, beside merely decoding them one after another.
//
//   npm run bench -- scan-window
//   npx tsx bench/scan-window.ts [frames | photos]

import { seededRandom } from "../src-renderer/core/cube/random";
import type { Picture } from "../src-renderer/core/picture";
import { quantile } from "../src-renderer/core/scan/numbers";
import { warp } from "../src-renderer/core/scan/pixels";
import { launchMofang } from "../tests/e2e/electron";
import { filmOf, jpegOf, writeIn } from "../tests/unit/scan/files";
import { renderCube, scrambled } from "../tests/unit/scan/render";
import { median, newFolder, ratio, rounded, table, timed } from "./app/common";

const random = seededRandom(1);
const state = scrambled(3, random);
const folder = newFolder();

/** With a sensor's noise, without which the file would be a tenth of a phone's. */
function enlarged(picture: Picture): Picture {
  const large = warp(picture, 4000, 3000, ({ x, y }) => ({ x: x / 5, y: y / 5 }));
  for (let at = 0; at < large.data.length; at++) large.data[at] += 12 * (Math.random() - 0.5);
  return large;
}

/** A camera that shows each picture for a second, over and over. */
function cameraShowing(pictures: readonly Picture[]): { args: string[] } {
  const film = writeIn(newFolder(), "cube.y4m", filmOf(pictures));
  return { args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`] };
}

const peakMegabytes = ({ app }) =>
  app.evaluate(({ app }) =>
    Math.round(app.getAppMetrics().find(({ type }) => type === "Tab").memory.peakWorkingSetSize / 1024),
  );

async function timeFrames(): Promise<void> {
  // Four faces, so that the scan never ends.
  const mofang = await launchMofang(
    newFolder(),
    cameraShowing(renderCube(state, random, { width: 1280, height: 720 }).slice(2)),
  );
  const { page } = mofang;
  await mofang.menu("scan.camera");
  await page.waitForSelector("[class*=scanFaces_] [class*=taken_]");
  const frames = await page.evaluate(`new Promise((resolve) => {
  const times = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    const start = performance.now();
    this.addEventListener("message", () => times.push(performance.now() - start) === 100 && resolve(times), { once: true });
    post.apply(this, message);
  };
})`);
  table("A 1280×720 camera frame, to its worker and back", {
    frame: {
      "median ms": rounded(median(frames)),
      "95% within ms": rounded(quantile(frames, 0.95)),
      "page's peak MB": await peakMegabytes(mofang),
    },
  });
  await mofang.quit();
}

async function timePhotos(): Promise<void> {
  const photos = renderCube(state, random, { width: 800, height: 600 }).map((photo) =>
    jpegOf(enlarged(photo), 6),
  );
  const files = photos.map((bytes, index) => writeIn(folder, `${index}.jpg`, bytes));
  const mofang = await launchMofang(newFolder());
  await mofang.app.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
  }, files);
  const scanning = await timed(async () => {
    await mofang.menu("scan.photos");
    await mofang.page.waitForSelector("[class*=scanner_]");
    await mofang.page.waitForFunction(() => !document.querySelector("[class*=scanner_]"));
  });
  if ((await mofang.state()) !== state) throw new Error("The cube was misread.");
  const megabytes = await peakMegabytes(mofang);
  const decoding = await mofang.page.evaluate(`(async () => {
  const blob = new Blob([Uint8Array.fromBase64("${photos[0].toString("base64")}")]);
  const start = performance.now();
  for (let count = 0; count < 6; count++) (await createImageBitmap(blob)).close();
  return performance.now() - start;
})()`);
  table(
    `Six 12-megapixel photos of ${rounded(photos[0].length / 2 ** 20)} MB, from the command to the editor`,
    {
      photos: {
        ms: Math.round(scanning),
        "decoding alone, ms": Math.round(decoding),
        ratio: ratio(scanning, decoding),
        "page's peak MB": megabytes,
      },
    },
  );
  await mofang.quit();
}

const parts = { frames: timeFrames, photos: timePhotos };
for (const [name, run] of Object.entries(parts)) if (name === (process.argv[2] ?? name)) await run();
