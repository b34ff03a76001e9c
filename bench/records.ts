// Importing, listing and changing many solves in the window, beside doing so with few.
import { writeFileSync } from "node:fs";
import path from "node:path";

import { toCsTimerJson } from "../src-main/records/export-cstimer";
import { toCsv } from "../src-main/records/export-csv";
import { movesByName } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { launchMofang } from "../tests/e2e/electron";
import { median, newFolder, rounded, table } from "./app/common";
import { msUntil } from "./app/scale";

const ROUNDS = 5;
const LIST = "[class*=solves_] tbody";
const random = seededRandom(8);
const FACE_TURNS = [...movesByName(3).keys()].filter((name) => /^[URFDLB][2']?$/.test(name));
const randomTurns = (count) => Array.from({ length: count }, () => FACE_TURNS[randomBelow(random, 18)]);

function randomSolve(number, kind) {
  const moves = randomTurns(kind === "virtual" ? 80 : 0);
  return {
    id: `solve-${number}`,
    session: "evenings",
    puzzle: "333",
    date: 1.7e12 + number * 6e4,
    ms: 10_000 + randomBelow(random, 10_000),
    penalty: "none",
    assisted: false,
    scramble: randomTurns(20).join(" "),
    comment: "",
    phases: [],
    moves: moves.join(" "),
    times: moves.map((_, turn) => turn * 120).join(" "),
  };
}

async function imported(count, kind, write) {
  const folder = newFolder();
  const file = path.join(newFolder(), "solves.txt");
  const records = Array.from({ length: count }, (_, number) => randomSolve(number, kind));
  writeFileSync(
    file,
    write({ sessions: [{ id: "evenings", name: "Evenings", puzzle: "333", kind }], records }),
  );
  const mofang = await launchMofang(folder);
  await mofang.menu("view.flat");
  await mofang.menu("timer.real");
  await mofang.copied("edit.copyScramble");
  await mofang.chooseFile(file);
  const importMs = await msUntil(mofang, "records.import", LIST, new RegExp(`^${count}`));
  await mofang.menu("place.play");
  await mofang.state();
  await mofang.quit();
  return { folder, importMs };
}

async function inWindow(count, kind, write = toCsTimerJson) {
  const { folder, importMs } = await imported(count, kind, write);
  const mofang = await launchMofang(folder);
  const { page, menu } = mofang;
  const spans = {};
  // A player takes at least this long over each thing.
  const time = async (name, command, selector, pattern, restMs = 300) => {
    await page.waitForTimeout(restMs);
    spans[name] ??= [];
    spans[name].push(await msUntil(mofang, command, selector, pattern));
  };
  const startSolve = async () => {
    await mofang.copied("edit.copyScramble");
    await page.keyboard.press("Space", { delay: 400 });
    if (kind === "virtual") await page.keyboard.press("r");
  };

  await time("list, first visit", "records.show", LIST, /\d/, 2000);
  for (let round = 0; round < ROUNDS; round++) {
    await menu("place.play");
    await time("list, later", "records.show", LIST, /\d/);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const newest = count + round + 1;
    await startSolve();
    await time("finish, until listed", "timed.giveUp", LIST, new RegExp(`^${newest}`));
    await time("+2", "timer.plusTwo", LIST, new RegExp(`^${newest}[\\d.]+\\+`));
    await time("DNF", "timer.dnf", LIST, new RegExp(`^${newest}DNF`));
    await startSolve();
    // The span of the first release's figure, which did not wait for any list.
    await page.evaluate("document.querySelector('.announcer p').textContent = ''");
    await time("finish, until announced", "timed.giveUp", ".announcer", /recorded/);
    await time("delete", "timer.delete", LIST, new RegExp(`^${newest}`));
  }
  const kilobytes = await mofang.app.evaluate(({ app }) => app.getAppMetrics()[0].memory.workingSetSize);
  await mofang.quit();
  return {
    import: importMs,
    ...Object.fromEntries(Object.entries(spans).map(([name, times]) => [name, median(times)])),
    "main process, MB": rounded(kilobytes / 1024, 0),
  };
}

table("Records, in ms", {
  "50, real": await inWindow(50, "real"),
  "50,000, real": await inWindow(50_000, "real"),
  "50,000, real, our CSV": await inWindow(50_000, "real", toCsv),
  "50, on screen": await inWindow(50, "virtual"),
  "50,000, on screen": await inWindow(50_000, "virtual"),
});
