// Seeing and touching the cube on the stage, as a player does.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { along, faceletsOf, normalOf } from "../../src-renderer/core/cube/geometry";
import { algorithm } from "../../src-renderer/core/cube/notation";
import { applyMoves, sizeOf, solvedState } from "../../src-renderer/core/cube/state";
import { channelsOf, STANDARD_HEXES } from "../../src-renderer/shared/colours/schemes";
import { netProjection } from "../../src-renderer/view/flat/net";
import { obliqueProjection } from "../../src-renderer/view/flat/oblique";
import { perspectiveProjection } from "../../src-renderer/view/three/lens";
import { Orbit } from "../../src-renderer/view/three/orbit";
import { expect } from "./app";

export const SOLVED = solvedState(3);
export const after = (moves, size = 3, from = solvedState(size)) => applyMoves(from, algorithm(moves, size));
export const SCRAMBLED = after("D2 F' L2 B U R' F2 D' B2 L U2 R F D' L' B' U R2 F' D");

export function presetSettings(dataDir, settings, rest = {}) {
  writeFileSync(
    path.join(dataDir, "settings.json"),
    JSON.stringify({ format: "mofang-settings", version: 1, settings, ...rest }),
  );
}

/** Waits until the game has read the clipboard, so that the test may use it again. */
export async function paste({ app }, text) {
  await app.evaluate(async ({ clipboard, Menu }, pasted) => {
    await clipboard.writeText(pasted);
    const { readText } = clipboard;
    await new Promise((resolve) => {
      clipboard.readText = () => {
        clipboard.readText = readText;
        const read = clipboard.readText();
        resolve(read);
        return read;
      };
      Menu.getApplicationMenu().getMenuItemById("edit.paste").click();
    });
  }, text);
}

/** Presses the default keys for moves in standard notation. */
export async function pressMoves(page, moves) {
  for (const name of moves.split(" ")) {
    const letter = name[0].toUpperCase();
    for (let time = 0; time < (name.endsWith("2") ? 2 : 1); time++) {
      await page.keyboard.press(name.endsWith("'") ? `Shift+${letter}` : letter.toLowerCase());
    }
  }
}

/** Where things are in the window, for the home view. */
export async function layoutOf(page, size) {
  const stage = page.locator(".stage");
  const [box, view] = [await stage.boundingBox(), await stage.getAttribute("data-view")];
  const projection =
    view === "3d"
      ? perspectiveProjection(size, new Orbit({ zoom: 1 }), box)
      : { flat: obliqueProjection, net: netProjection }[view](size, box);
  const stickerAt = (index) => {
    const { face, cubie } = faceletsOf(size)[index];
    const { x, y } = projection.project({ face, point: along(cubie, normalOf(face), 0.5) });
    return { x: box.x + x, y: box.y + y };
  };
  return { box, projection, stickerAt };
}

/** Presses one sticker and moves to another, without letting go. */
export async function dragSticker(page, size, from, to) {
  const { stickerAt } = await layoutOf(page, size);
  await page.mouse.move(stickerAt(from).x, stickerAt(from).y);
  await page.mouse.down();
  await page.mouse.move(stickerAt(to).x, stickerAt(to).y, { steps: 4 });
}

/** The nearest colour by hue and saturation, since the light makes some faces darker. */
function letterOf(pixel, hexes) {
  const balanced = (channels) => channels.map((channel) => channel / Math.max(...channels, 1e-6));
  const seen = balanced([...pixel]);
  const distance = ([, hex]) =>
    Math.hypot(...balanced(channelsOf(hex)).map((channel, index) => channel - seen[index]));
  const [letter] = Object.entries(hexes).reduce((best, next) =>
    distance(next) < distance(best) ? next : best,
  );
  const isGrey = Math.min(...seen) > 0.75 && Math.max(...pixel) < 165;
  return isGrey ? "?" : letter;
}

const FLOATING =
  ".caption-slot, [class*=winCard_], .stage-area [class*=doors_], .small-map, .confetti, .move-box, [data-view='3d'] canvas + canvas";

/** Reads the stickers off a screenshot; those out of sight are ".". */
export async function drawnState(page, size, hexes = STANDARD_HEXES) {
  const { projection, stickerAt } = await layoutOf(page, size);
  const showFloating = (visibility) =>
    page.evaluate(
      ([selector, value]) => {
        for (const element of document.querySelectorAll(selector)) element.style.visibility = value;
      },
      [FLOATING, visibility],
    );
  await showFloating("hidden");
  const { data, width } = PNG.sync.read(await page.screenshot({ scale: "css", caret: "initial" }));
  await showFloating("");
  return faceletsOf(size)
    .map(({ index, face }) => {
      const offset = 4 * (Math.round(stickerAt(index).y) * width + Math.round(stickerAt(index).x));
      return projection.shows(face) ? letterOf(data.subarray(offset, offset + 3), hexes) : ".";
    })
    .join("");
}

export async function expectDrawn(page, state, hexes = STANDARD_HEXES) {
  await expect(async () => {
    const drawn = await drawnState(page, sizeOf(state), hexes);
    expect(drawn).toBe([...state].map((letter, index) => (drawn[index] === "." ? "." : letter)).join(""));
  }).toPass({ timeout: 20_000 });
}
