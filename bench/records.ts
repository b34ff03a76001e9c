// Importing and listing many solves in the window, beside doing so with few.
import { writeFileSync } from "node:fs";
import path from "node:path";

import { toCsTimerJson } from "../src-main/records/export-cstimer";
import { toCsv } from "../src-main/records/export-csv";
import { movesByName } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { launchMofang } from "../tests/e2e/electron";
import { median, newFolder, ratio, rounded, table } from "./app/common";
import { msUntil } from "./app/scale";

const random = seededRandom(8);
const FACE_TURNS = [...movesByName(3).keys()].filter((name) => /^[URFDLB][2']?$/.test(name));
const session = { id: "evenings", name: "Evenings", puzzle: "333", kind: "real" };

const randomSolve = (number) => ({
  id: `solve-${number}`,
  session: session.id,
  puzzle: "333",
  date: 1.7e12 + number * 6e4,
  ms: 10_000 + randomBelow(random, 10_000),
  penalty: "none",
  assisted: false,
  scramble: Array.from({ length: 20 }, () => FACE_TURNS[randomBelow(random, 18)]).join(" "),
  comment: "",
  phases: [],
  moves: "",
  times: "",
});

async function inWindow(count, write) {
  const folder = newFolder();
  const file = path.join(newFolder(), "solves.txt");
  const records = Array.from({ length: count }, (_, number) => randomSolve(number));
  writeFileSync(file, write({ sessions: [session], records }));
  const first = await launchMofang(folder);
  await first.menu("timer.real");
  await first.copied("edit.copyScramble");
  await first.chooseFile(file);
  const importMs = await msUntil(first, "records.import", ".solves tbody", new RegExp(`^${count}`));
  await first.menu("place.play");
  await first.state();
  await first.quit();

  const mofang = await launchMofang(folder);
  // A player takes at least this long to reach for the list.
  await mofang.page.waitForTimeout(2000);
  const listMs = await msUntil(mofang, "records.show", ".solves tbody", /\d/);
  const finishes = [];
  for (let round = 1; round <= 5; round++) {
    await mofang.copied("edit.copyScramble");
    await mofang.page.keyboard.press("Space", { delay: 400 });
    finishes.push(await msUntil(mofang, "timed.giveUp", ".solves tbody", new RegExp(`^${count + round}`)));
  }
  const kilobytes = await mofang.app.evaluate(({ app }) => app.getAppMetrics()[0].memory.workingSetSize);
  await mofang.quit();
  return {
    "import, ms": importMs,
    "open the list, ms": listMs,
    "finish a solve, ms": median(finishes),
    "main process, MB": rounded(kilobytes / 1024, 0),
  };
}

const rows = {
  "50, csTimer": await inWindow(50, toCsTimerJson),
  "50,000, csTimer": await inWindow(50_000, toCsTimerJson),
  "50,000, our CSV": await inWindow(50_000, toCsv),
};
const [few] = Object.values(rows);
for (const row of Object.values(rows))
  row["list, of 50"] = ratio(row["open the list, ms"], few["open the list, ms"]);
table("Records", rows);
