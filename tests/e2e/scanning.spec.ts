import { seededRandom } from "../../src-renderer/core/cube/random";
import { blankPicture, turnPicture } from "../../src-renderer/core/scan/pixels";
import { filmOf, HEIC, jpegOf, pngOf, writeIn } from "../unit/scan/files";
import { facesOf, PAINTS, renderCube, renderFace, scrambled } from "../unit/scan/render";
import { renderPair } from "../unit/scan/render-corner";
import { expect, expectUsable, test } from "./app";

const random = seededRandom(31);
const state = scrambled(3, random);

const chooseFiles = ({ app }, filePaths) =>
  app.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths });
  }, filePaths);

/** A face with no seams, which fills the left three quarters of its picture. Its grid is left to the player. */
function seamless(letters) {
  const picture = blankPicture(400, 60);
  for (let pixel = 0; pixel < 400 * 60; pixel++) {
    const column = Math.floor((pixel % 400) / 100);
    const letter = letters[Math.floor(pixel / 400 / 20) * 3 + column];
    if (column < 3) picture.data.set(PAINTS.standard["URFDLB".indexOf(letter)], pixel * 4);
  }
  return picture;
}

test("the camera reads a cube with no click, and is on only meanwhile", async ({ launch }, testInfo) => {
  const photos = renderCube(state, random, { harshness: 0.4 });
  const film = writeIn(testInfo.outputDir, "cube.y4m", filmOf(photos.toSpliced(3, 0, photos[0])));
  const mofang = await launch({
    args: ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`],
  });
  const { page } = mofang;
  await mofang.menu("scan.camera");
  await expect(page.locator("[class*=scanFaces_] [class*=taken_]").first()).toBeVisible();
  const track = await page.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
  await expectUsable(page);
  await expect(page.locator("[class*=scanner_]")).toBeHidden({ timeout: 60_000 });
  expect(await mofang.state()).toBe(state);
  expect(await track.evaluate(({ readyState }) => readyState)).toBe("ended");

  const ask = (where, wish) =>
    where.evaluate(
      (wish) =>
        navigator.mediaDevices.getUserMedia(wish).then(
          () => "granted",
          ({ name }) => name,
        ),
      wish,
    );
  expect(await ask(page, { audio: true })).toBe("NotAllowedError");
  expect(await ask(page, { audio: true, video: true })).toBe("NotAllowedError");
  const opening = mofang.app.waitForEvent("window");
  await mofang.menu("maze.new");
  const maze = await opening;
  await maze.waitForURL(/maze/);
  expect(await ask(maze, { video: true })).toBe("NotAllowedError");
});

test("without a camera, photos are chosen, dropped, pasted and marked by hand", async ({
  launch,
}, testInfo) => {
  const mofang = await launch({ args: ["--use-fake-device-for-media-stream=device-count=0"] });
  const { page } = mofang;
  const faces = facesOf(state);
  const photos = faces.map((letters) => renderFace(letters, random));
  const file = (name, bytes) => writeIn(testInfo.outputDir, name, bytes);
  const found = page.locator("[class*=scanPhotos_] [class*=scanGrid_]");

  await mofang.menu("scan.camera");
  await expect(page.getByText("No camera was found")).toBeVisible();
  await expectUsable(page);
  await chooseFiles(mofang, [
    file("sideways.jpg", jpegOf(turnPicture(photos[3], 3), 6)),
    file("plain.jpg", jpegOf(photos[0])),
    file("plain.png", pngOf(photos[5])),
    file("phone.heic", HEIC),
    file("seamless.png", pngOf(seamless(faces[1]))),
  ]);
  await page.getByRole("button", { name: "Use photos" }).click();
  await expect(page.getByText("“phone.heic” cannot be opened: it is in the HEIC format")).toBeVisible();
  await expect(found).toHaveCount(3);
  await expectUsable(page);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "dropped.jpg"));
      return transfer;
    },
    [...jpegOf(photos[2])],
  );
  await page.dispatchEvent("[class*=scanPhotos_]", "drop", { dataTransfer });
  await expect(found).toHaveCount(4);
  await mofang.setClipboardPicture(pngOf(photos[4]));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(found).toHaveCount(5);

  await page.locator("[class*=faulty_]").getByRole("button", { name: "Mark the corners" }).click();
  await expectUsable(page);
  const box = await page.locator("[class*=scanFitted_]").boundingBox();
  for (const [index, [x, y]] of [
    [0, 0],
    [0.75, 0],
    [0.75, 1],
    [0, 1],
  ].entries()) {
    await page.locator("[class*=scanHandle_]").nth(index).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
    await page.mouse.up();
  }
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.locator("[class*=scanner_]")).toBeHidden();
  expect(await mofang.state()).toBe(state);
});

test("a photo given twice is refused in its slot, and the opposite corner takes its place", async ({
  mofang,
}, testInfo) => {
  const { page } = mofang;
  const [first, second] = renderPair(state, random).map((photo, index) =>
    writeIn(testInfo.outputDir, `${index}.jpg`, jpegOf(photo)),
  );
  await chooseFiles(mofang, [first, first]);
  await mofang.menu("scan.photos");
  await expect(page.getByRole("alert")).toHaveText(["One of these faces is here already"]);
  await expectUsable(page);
  await chooseFiles(mofang, [second]);
  await page.getByRole("button", { name: "Choose photos" }).click();
  await expect(page.getByText("This cube can be solved.")).toBeVisible();
  expect(await mofang.state()).toBe(state);
});
