// Scanning in the real window: six 12-megapixel photos from the command to the editor, beside merely decoding
// them one after another; and a camera frame's round trip through its worker.
import { seededRandom } from "../src-renderer/core/cube/random";
import { quantile } from "../src-renderer/core/scan/numbers";
import { type Picture, warp } from "../src-renderer/core/scan/picture";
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

const photos = renderCube(state, random, { width: 800, height: 600 }).map((photo) =>
  jpegOf(enlarged(photo), 6),
);
const files = photos.map((bytes, index) => writeIn(folder, `${index}.jpg`, bytes));
// Five faces, so that the scan never ends.
const film = writeIn(
  folder,
  "cube.y4m",
  filmOf(renderCube(state, random, { width: 1280, height: 720 }).slice(1)),
);

const mofang = await launchMofang(newFolder(), {
  args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`],
});
const { page } = mofang;
const peakMegabytes = ({ app }) =>
  app.evaluate(({ app }) =>
    Math.round(app.getAppMetrics().find(({ type }) => type === "Tab").memory.peakWorkingSetSize / 1024),
  );

await mofang.menu("scan.camera");
await page.waitForSelector(".scan-faces .taken");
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

const second = await launchMofang(newFolder());
await second.app.evaluate(({ dialog }, filePaths) => {
  dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
}, files);
const scanning = await timed(async () => {
  await second.menu("scan.photos");
  await second.page.waitForSelector(".scanner");
  await second.page.waitForFunction(() => !document.querySelector(".scanner"));
});
if ((await second.state()) !== state) throw new Error("The cube was misread.");
const megabytes = await peakMegabytes(second);
const decoding = await second.page.evaluate(`(async () => {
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
await second.quit();
