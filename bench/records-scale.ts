// Half a million solves in the window: the longest freeze of each thing done with them, beside that of doing nothing,
// and the Timer's opening beside its empty time. Then Progress at 50,000. An argument replaces the half million.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { launchMofang } from "../tests/e2e/electron";
import { median, newFolder, ratio, rounded, table, timed } from "./app/common";
import { msUntil } from "./app/scale";

const SOLVES = Number(process.argv[2] ?? 500_000);
const LAUNCHES = 3;
const random = seededRandom(8);
const turn = () => "URFDLB"[randomBelow(random, 6)] + ["", "2", "'"][randomBelow(random, 3)];

function written(name, content) {
  const file = path.join(newFolder(), name);
  writeFileSync(file, content);
  return file;
}

function history(count) {
  const session1 = Array.from({ length: count }, (_, number) => [
    [0, 10_000 + randomBelow(random, 10_000)],
    Array.from({ length: 20 }, turn).join(" "),
    "",
    1.6e9 + Math.floor((number * 1e8) / count),
  ]);
  return written("history.txt", JSON.stringify({ session1 }));
}

/** Runs in either process. Gives the longest time that its timer was kept waiting since it was last asked. */
function longestWait() {
  globalThis.waits ??= { last: performance.now(), longest: 0 };
  globalThis.waits.timer ??= setInterval(() => {
    const now = performance.now();
    Object.assign(globalThis.waits, {
      last: now,
      longest: Math.max(globalThis.waits.longest, now - globalThis.waits.last),
    });
  }, 10);
  const { longest } = globalThis.waits;
  globalThis.waits.longest = 0;
  return longest;
}

async function watched(folder) {
  const mofang = await launchMofang(folder);
  const { app, page, menu, chooseFile } = mofang;
  page.setDefaultTimeout(600_000);
  await menu("view.flat");
  await menu("timer.real");
  await mofang.copied("edit.copyScramble");
  const rows = {};
  const waits = () => Promise.all([app.evaluate(longestWait), page.evaluate(longestWait)]);
  const step = async (name, work) => {
    await waits();
    const ms = await timed(work);
    const [main, window] = (await waits()).map((wait) => rounded(wait, 0));
    rows[name] = { "takes, ms": rounded(ms, 0), "main process, ms": main, "window, ms": window };
  };
  const said = (words) => page.locator(".notices").getByText(words).waitFor();
  const withFile = (name, file, command, words) =>
    step(name, async () => {
      await chooseFile(file);
      await menu(command);
      await said(words);
    });
  await step("nothing, for 3 s", () => page.waitForTimeout(3000));
  return { ...mofang, rows, step, said, withFile };
}

async function everything(folder) {
  const { page, menu, quit, rows, step, said, withFile } = await watched(folder);
  const [csv, backup] = ["all.csv", "backup.json"].map((name) => path.join(newFolder(), name));
  const tooMany = written(
    "many.csv",
    `No.;Time;Comment;Scramble;Date${"\n1;12.34;;R U;N/A".repeat(5_500_000)}`,
  );
  await withFile("refuse 5.5 million rows", tooMany, "records.import", "too many solves");
  await withFile("import", history(SOLVES), "records.import", "Added");
  await page.locator("[class*=solves_] tbody tr").first().waitFor();
  await step("type a time", async () => {
    await page.keyboard.type("2345\n");
    await page.locator("[class*=solves_] tbody").getByText("23.45").waitFor();
  });
  await withFile("export", csv, "records.export", "all.csv");
  await withFile("import the export", csv, "records.import", "here already");
  await withFile("back up", backup, "records.backUp", "backup.json");
  await withFile("restore", backup, "records.restore", "Added 0 records");
  await step("delete the session", async () => {
    await menu("records.sessions");
    await page.getByRole("button", { name: "Delete", exact: true }).last().click();
    await said("is deleted");
  });
  await step("undo", async () => {
    await menu("edit.undo");
    await said("Undone");
  });
  await menu("place.play");
  await quit();
  table(`${SOLVES.toLocaleString("en")} solves: the longest freeze`, rows);
}

async function openingMs(folder, restMs) {
  const mofang = await launchMofang(folder);
  await mofang.page.waitForTimeout(restMs);
  const ms = await msUntil(mofang, "place.timer", "[class*=sessionPanel_]", /No solves|\d\.\d\d/);
  await mofang.menu("place.play");
  await mofang.state();
  await mofang.quit();
  return ms;
}

async function opening(full) {
  const empty = newFolder();
  const { menu, quit } = await watched(empty);
  await menu("place.play");
  await quit();
  const rows = {};
  for (const restMs of [0, 2000]) {
    const spans = [[], []];
    for (let round = 0; round < LAUNCHES; round++)
      for (const [at, folder] of [empty, full].entries()) spans[at].push(await openingMs(folder, restMs));
    const [emptyMs, fullMs] = spans.map(median);
    rows[`${restMs} ms after the launch`] = {
      "empty, ms": emptyMs,
      "full, ms": fullMs,
      ratio: ratio(fullMs, emptyMs),
    };
  }
  table("Opening the Timer", rows);
}

async function progress() {
  const { page, menu, quit, rows, step, withFile } = await watched(newFolder());
  await withFile("import", history(50_000), "records.import", "Added");
  const plot = page.locator("[class*=plot_] canvas");
  await step("open", () => menu("records.progress").then(() => plot.waitFor()));
  const { x, y, width } = await plot.boundingBox();
  await step("hover, 60 moves", () =>
    page.mouse.move(x + 80, y + 60).then(() => page.mouse.move(x + width - 60, y + 60, { steps: 60 })),
  );
  const before = await plot.elementHandle();
  await step("zoom", () =>
    page
      .getByRole("button", { name: "Month" })
      .click()
      .then(() => before.waitForElementState("hidden")),
  );
  await step("list", () =>
    page
      .getByRole("button", { name: "Solves" })
      .click()
      .then(() => page.getByText("50,000 solves", { exact: true }).waitFor()),
  );
  await step("sort", () =>
    page
      .getByRole("button", { name: "time", exact: true })
      .click()
      .then(() => page.getByText("10.00").first().waitFor()),
  );
  await step("search", () =>
    page
      .getByRole("textbox", { name: "Search" })
      .fill("12.3")
      .then(() => page.getByText("12.30").first().waitFor()),
  );
  await quit();
  table("Progress, 50,000 solves: the longest freeze", rows);
}

const full = newFolder();
await everything(full);
await opening(full);
await progress();
