import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { launchMofang } from "./electron";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  dataDir: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("data");
    mkdirSync(folder, { recursive: true });
    await use(folder);
  },
  /** Starts the game on this test's data folder. An error in any page fails the test. */
  launch: async ({ dataDir }, use) => {
    const launched = [];
    await use(async (options) => {
      launched.push(await launchMofang(dataDir, options));
      return launched.at(-1);
    });
    for (const mofang of launched) await mofang.quit();
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
  mofang: async ({ launch }, use) => use(await launch()),
});

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page) {
  await page.evaluate(`window.axe ?? (() => { ${axeSource} })(); undefined`);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Accessible, and with nothing cut off at the side. */
export async function expectUsable(page) {
  await expectAccessible(page);
  const overflowing = await page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "body, .header, .screen, .toolbar, .bottom-bar, .panel-head, .panel-body, .caption",
      ),
    ]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className),
  );
  expect(overflowing).toEqual([]);
}
