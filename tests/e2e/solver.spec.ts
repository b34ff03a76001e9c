// On the packaged app, where the threads and the tables lie inside an archive.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { algorithm } from "../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../src-renderer/core/cube/state";
import { cacheIn } from "../cache";
import { expect, expectUsable } from "./app";
import { isLinux, packagedFolder, test } from "./package";

const after = (moves) => applyMoves(solvedState(3), algorithm(moves));
const DEPTH_18 = after("D L' D' B2 U2 L F2 D2 R' U' D2 F' L2 F B' L2 D B'");
const SLOW = { timeout: 60_000 };

test("the proof closes in, stops, reaches a pattern, and has its large table made", async ({
  launch,
}, testInfo) => {
  const cache = cacheIn(testInfo.outputPath("cache"));
  const { page, menu, setClipboard, state } = await launch({
    env: { ...cache.env, MOFANG_TABLE: "stand-in" },
  });
  const bounds = page.locator("[class*=bounds_]");
  await setClipboard(DEPTH_18);
  await menu("edit.paste");
  await menu("solve.optimal");
  await expect(bounds).toHaveText(/Found (18|19|20), at least 1[3-7]/, SLOW);
  await page.getByRole("button", { name: "Stop Searching" }).click();
  await expect(page.getByRole("button", { name: "Search On" })).toBeEnabled();
  await expectUsable(page);
  await menu("playback.end");
  expect(isSolved(await state())).toBe(true);

  await menu("solve.table");
  await expect(page.locator(".large-table")).toContainText(/5 MB of disk.* seconds/);
  await page.getByRole("button", { name: "Make the Large Table" }).click();
  await expect(page.getByRole("button", { name: "Remove It" })).toBeVisible(SLOW);

  await menu("solve.pattern");
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await menu("solve.pattern");
  await expect(page.getByRole("button", { name: "Six Ts" })).toBeVisible();
  await expectUsable(page);
  await page.getByRole("textbox").fill("R U2 R' U' R U2 L' U R' U' L");
  await page.keyboard.press("Enter");
  await expect(bounds).toHaveText("No solution is shorter.", SLOW);
  await expect(page.getByRole("heading", { name: "10 moves" })).toBeVisible();
  await menu("playback.end");
  expect(await state()).toBe(after("R U2 R' U' R U2 L' U R' U' L"));

  await menu("solve.table");
  await page.getByRole("button", { name: "Remove It" }).click();
  await expect(page.getByRole("button", { name: "Make the Large Table" })).toBeVisible();
  expect(readdirSync(cache.folder)).toEqual([]);
});

test("a search does not outlive a game that is killed", async ({ launch }, testInfo) => {
  test.skip(!isLinux, "It reads /proc.");
  const { app, page, menu, setClipboard, kill } = await launch({
    env: { XDG_CACHE_HOME: testInfo.outputPath("cache") },
  });
  await setClipboard(DEPTH_18);
  await menu("edit.paste");
  await menu("solve.optimal");
  await expect(page.locator("[class*=bounds_]")).toHaveText(/at least 1[3-7]/, SLOW);
  const { pid } = await app.evaluate(({ app }) =>
    app.getAppMetrics().find(({ name }) => name === "Mofang solver"),
  );
  const isRunning = () =>
    existsSync(`/proc/${pid}`) && !readFileSync(`/proc/${pid}/status`, "utf8").includes("zombie");
  expect(isRunning()).toBe(true);
  await kill();
  await expect.poll(isRunning).toBe(false);
});

test("the package's command line proves on its threads", async () => {
  test.skip(!isLinux, "Only the Linux package has one.");
  const env = { PATH: "/usr/bin:/bin", XDG_CACHE_HOME: test.info().outputPath("cache") };
  const options = { input: after("R U2 R' U' R U2 L' U R' U' L"), encoding: "utf8", env };
  const out = execFileSync(
    `${await packagedFolder()}/bin/mofang`,
    ["solve", "--method", "optimal", "--json"],
    options,
  );
  expect(JSON.parse(out)).toMatchObject({ length: 10, optimal: true });
});
