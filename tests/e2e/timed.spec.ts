import fs from "node:fs";
import path from "node:path";
import { invertMoves } from "../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../src-renderer/core/cube/notation";
import { CFOP_SOLVE } from "../unit/timer/cfop-solve";
import { expect, expectUsable, test } from "./app";
import { presetSettings, pressMoves } from "./cube";

const results = (page) => page.locator("[class*=solves_] tbody th");
const button = (within, name) => within.getByRole("button", { name, exact: true });

test("a real cube is timed, and its solves are edited, imported, exported and restored", async ({
  launch,
  dataDir,
}, testInfo) => {
  presetSettings(dataDir, { view: "flat" });
  const mofang = await launch();
  const { page, menu, copied, chooseFile, clipboard } = mofang;
  const clock = page.getByRole("timer");
  await menu("timer.real");
  const scramble = await copied("edit.copyScramble");
  await expect(page.locator("[class*=timerScramble_]")).toHaveText(scramble);
  await page.keyboard.down("Space");
  await expect(clock).toHaveAttribute("data-state", "ready");
  await page.keyboard.up("Space");
  for (const hidden of ["[class*=timerScramble_]", "[class*=sessionPanel_]", ".header"])
    await expect(page.locator(hidden)).toBeHidden();
  // A key that comes sooner is taken for a bounce.
  await expect(clock).not.toHaveText(/^0\.[012]/);
  await page.keyboard.press("Shift");
  await expect(clock).toHaveText(/^\d+\.\d\d$/);
  const time = await clock.textContent();
  await page.keyboard.press("R");
  await expect(results(page)).toHaveText([time]);
  await expect(clock).toHaveText(time);
  expect(fs.readFileSync(path.join(dataDir, "records", "solves.db"), "utf8")).toContain(scramble);

  await page.keyboard.type("372\n");
  await button(page, "+2").click();
  await expect(clock).toHaveText("5.72+");
  await button(page, "Comment").click();
  await expect(page.getByRole("textbox", { name: "Comment" })).toBeFocused();
  await page.keyboard.type("<b>lockup</b>\n");
  await page.keyboard.type("1000\n");
  await expect(results(page)).toHaveText(["10.00", "5.72+", time]);
  await page.locator("[class*=averages_] button[title*=mo3]").first().click();
  await expect.poll(clipboard).toContain("2. 5.72+[<b>lockup</b>]");
  await expectUsable(page);

  const history = testInfo.outputPath("history.txt");
  const solves = Array.from({ length: 3000 }, (_, index) => [
    [0, 20_000 + index],
    "R U",
    "",
    1.7e9 + index * 60,
  ]);
  fs.writeFileSync(history, JSON.stringify({ session1: solves }));
  await chooseFile(history);
  await menu("records.import");
  await expect(page.locator(".notices")).toContainText("Added 3,000 solves");
  await expect(results(page).first()).toHaveText("22.99");
  await page.locator("[class*=solveList_]").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(page.locator("[class*=solves_] tbody tr").last()).toHaveText("120.00");
  await button(page, "Progress").click();
  await expect(page.locator("[class*=plot_] canvas")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("slider").press("Home");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "20.00" })).toBeVisible();
  await button(page, "Solves").click();
  await page.getByRole("textbox", { name: "Search" }).fill("lockup");
  await expect(page.getByRole("table", { name: "Solves" }).getByRole("rowheader")).toHaveText(["5.72+"]);
  await expectUsable(page);
  await button(page, "Back to the Clock").click();
  await button(page.locator(".notices"), "Undo").click();
  await expect(results(page)).toHaveCount(3);

  const csv = testInfo.outputPath("records.csv");
  const backup = testInfo.outputPath("backup.json");
  for (const [file, command] of [
    [csv, "records.export"],
    [backup, "records.backUp"],
  ]) {
    await chooseFile(file);
    await menu(command);
    await expect(page.locator(".notices")).toContainText(path.basename(file));
  }
  const rows = fs.readFileSync(csv, "utf8").trimEnd().split("\r\n");
  expect([rows.length, rows[1]]).toEqual([4, expect.stringContaining(`,3x3,${time},,${time},no,`)]);

  await mofang.quit();
  fs.rmSync(path.join(dataDir, "records"), { recursive: true });
  const fresh = await launch();
  await expect(fresh.page.locator("[class*=noSolves_]")).toBeVisible();
  await fresh.chooseFile(backup);
  await fresh.menu("records.restore");
  await expect(results(fresh.page)).toHaveCount(3);
});

test("a round of Pyraminx has scrambles and pictures, and ends on its scorecard", async ({ launch }) => {
  const { page, menu } = await launch();
  await menu("timer.real");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("pyram");
  await expect(page.getByRole("region", { name: "Scramble" })).toHaveText(/^([URLB]'? ){6,}/);
  await expect(page.getByRole("img", { name: "The scrambled puzzle" }).locator("use")).toHaveCount(36);
  await button(page, "Round").click();
  await page.getByLabel("Goal").fill("5");
  await page.keyboard.press("Enter");
  const round = page.getByRole("region", { name: "Round" });
  for (const time of ["4.00", "5.00", "6.00", "7.00"]) {
    await page.keyboard.type(`${time}\n`);
    await expect(round).toContainText(time);
  }
  await expect(round).toContainText("Needed for 54.01");
  await expectUsable(page);
  await page.keyboard.type("300\n");
  await expect(page.getByRole("region", { name: "Scorecard" })).toContainText("Average5.00");
  await expectUsable(page);
});

test("a solve on the screen is reviewed and tried again", async ({ launch, dataDir }) => {
  presetSettings(dataDir, { view: "flat" });
  const { page, menu, setClipboard } = await launch();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await menu("timed.start");
  const scramble = formatMoves(3, invertMoves(algorithm(CFOP_SOLVE.join(" "))));
  await setClipboard(scramble);
  await menu("edit.paste");
  await expect(page.locator("[class*=timerScramble_]")).toHaveText(scramble);
  await pressMoves(page, `U U' ${CFOP_SOLVE.join(" ")}`);
  await expect(results(page)).toHaveCount(1);
  const time = await page.getByRole("timer").textContent();
  await expectUsable(page);

  await button(page, "Review").click();
  await expect(page.locator("[class*=splits_] tbody th")).toHaveText([
    /Cross/,
    /1st/,
    /2nd/,
    /3rd/,
    /4th/,
    /OLL/,
    /PLL/,
  ]);
  await expect(page.locator("[class*=splits_] tfoot td").first()).toHaveText(time);
  await expect(page.locator("[class*=findings_]")).toContainText("2 turns wasted");
  await expectUsable(page);
  await page.getByRole("button", { name: /Shortest cross/ }).click();
  await expect(button(page, "Back to the Review")).toBeVisible();
  await page.keyboard.press("Escape");
  await menu("playback.end");
  await expect(page.getByRole("timer")).toHaveText(time);

  await page.getByRole("button", { name: /^OLL/ }).click();
  await button(page, "Try Again").click();
  await expect(page.locator(".caption")).toContainText("OLL: your turn.");
  await pressMoves(page, CFOP_SOLVE[5]);
  await expect(page.locator(".caption .good")).toHaveText(/in 6 turns/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");

  await button(page, "What to Practise").click();
  await expect(page.locator(".panel")).toContainText("Advice comes after 11 more solves");
});
