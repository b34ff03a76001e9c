import fs from "node:fs";
import path from "node:path";
import { invertMoves, lengthOf } from "../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../src-renderer/core/cube/notation";
import { isSolved } from "../../src-renderer/core/cube/state";
import { solveSeven } from "../../src-renderer/core/solver/seven-step/solve";
import { expect, expectAccessible, test } from "./app";
import { after, presetSettings, pressMoves } from "./cube";

const undoing = (scramble) => formatMoves(3, invertMoves(algorithm(scramble)));
const results = (page) => page.locator(".solves > li > button");
const cell = (page, row, column) => page.locator(".statistics tbody tr").nth(row).locator("td").nth(column);

test("solves are timed, recorded, compared, replayed, deleted, exported and restored", async ({
  launch,
  dataDir,
}, testInfo) => {
  presetSettings(dataDir, { view: "flat" });
  const mofang = await launch();
  const { page, menu, state, copied, chooseFile } = mofang;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await menu("timed.start");
  const [scramble, scrambled] = [await copied("edit.copyScramble"), await state()];
  await pressMoves(page, "y y'");
  await expect(page.getByRole("timer")).toHaveText("0.0");
  const lesson = solveSeven(scrambled).moves;
  await pressMoves(page, formatMoves(3, lesson));
  await expect(page.locator(".notices")).toContainText(/\d\.\d\d recorded\./);
  expect(fs.readFileSync(path.join(dataDir, "records", "solves.log"), "utf8")).toContain(scramble);
  const time = await page.getByRole("timer").textContent();

  await results(page).first().click();
  await expect(page.locator(".record-details tbody tr")).toHaveCount(7);
  const counts = (column) => page.locator(`.record-details td:nth-child(${column})`).allTextContents();
  const total = async (column) => (await counts(column)).reduce((sum, count) => sum + Number(count), 0);
  expect(await total(3)).toBeLessThanOrEqual(lengthOf(3, lesson));
  await expect(page.getByRole("button", { name: /Practise the weakest/ })).toBeVisible();
  await page.getByRole("button", { name: "Replay" }).click();
  await expect(page.locator(".transport .place")).toHaveText(/^(\d+)\/\1$/);
  expect(isSolved(await state())).toBe(true);

  await page.getByRole("button", { name: "Retry" }).click();
  expect(await state()).toBe(scrambled);
  await pressMoves(page, "R");
  await menu("edit.undo");
  await state();
  await pressMoves(page, undoing(scramble));
  await expect(results(page).first()).toContainText("assisted");

  await menu("timed.start");
  await menu("timed.giveUp");
  await expect(results(page)).toHaveText([/DNF/, /assisted/, new RegExp(time)]);
  await expect(cell(page, 0, 1)).toHaveText(time);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Delete" }).click();
  await expect(results(page)).toHaveCount(2);
  await state();
  await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await expect(results(page)).toHaveCount(3);

  const [csv, backup] = [testInfo.outputPath("records.csv"), testInfo.outputPath("backup.json")];
  for (const [file, command] of [
    [csv, "records.export"],
    [backup, "records.backUp"],
  ]) {
    await chooseFile(file);
    await menu(command);
    await expect(page.locator(".notices")).toContainText(path.basename(file));
  }
  const rows = fs.readFileSync(csv, "utf8").trimEnd().split("\r\n");
  expect(rows).toHaveLength(4);
  expect(rows[1]).toContain(`,${time},no,`);

  await mofang.quit();
  fs.rmSync(path.join(dataDir, "records"), { recursive: true });
  const fresh = await launch();
  await fresh.menu("timed.start");
  await fresh.menu("timed.giveUp");
  await fresh.chooseFile(backup);
  await fresh.menu("records.restore");
  await expect(results(fresh.page)).toHaveCount(4);
});

test("a long inspection costs two seconds, and a quit leaves an ordinary game", async ({
  launch,
  dataDir,
}) => {
  presetSettings(dataDir, { inspection: true, view: "flat" });
  const first = await launch();
  const { page, menu, state, copied } = first;
  // Inspection is made to begin 15.2 s in the past, in place of waiting for that long.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() - 15_200;
  });
  await menu("timed.start");
  const scramble = await copied("edit.copyScramble");
  await page.evaluate(() => delete performance.now);
  await pressMoves(page, undoing(scramble));
  await expect(results(page)).toHaveText([/\+2/]);

  await menu("timed.start");
  const scrambled = await state();
  await pressMoves(page, "R");
  await state();
  await first.quit();
  const again = await launch();
  expect(await again.state()).toBe(after("R", 3, scrambled));
  expect(await again.menuItem("timed.giveUp")).toMatchObject({ enabled: false });
  await again.menu("records.show");
  await expect(results(again.page)).toHaveCount(1);
});
