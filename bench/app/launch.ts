// Launch time, memory and idle CPU. Nothing is attached to the app until they have been taken.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { root } from "../../scripts/lib/checkout.js";
import { isRoot } from "../../scripts/lib/run.js";
import { electronPath } from "../../tests/e2e/electron";
import { median, newFolder, ratio, rounded, table } from "./common";

const SETTLE_MS = 2000;
const IDLE_MS = 10_000;
const ROUNDS = 15;

function family(pid) {
  const tasks = readdirSync(`/proc/${pid}/task`);
  const children = tasks.flatMap((task) =>
    readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" ").filter(Boolean),
  );
  return [pid, ...children.flatMap(family)];
}

const total = (pid, read) =>
  process.platform === "linux" ? family(pid).reduce((sum, member) => sum + read(member), 0) : Number.NaN;

/** Proportional set size: a page that several processes share counts once. */
const megabytes = (pid) =>
  Number(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss:\s+(\d+)/m)[1]) / 1024;

function cpuMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * 10;
}

export async function launchOnce(appFolder, dataDir, idleMs = 0) {
  const args = [
    appFolder,
    `--user-data-dir=${dataDir}`,
    "--remote-debugging-port=0",
    ...(isRoot ? ["--no-sandbox"] : []),
  ];
  const executable = await electronPath();
  const startedAt = Date.now();
  const app = spawn(executable, args, { stdio: "ignore" });
  await wait(SETTLE_MS + idleMs / 2);
  const cpuBefore = total(app.pid, cpuMs);
  await wait(idleMs);
  const [idleCpu, memory] = [total(app.pid, cpuMs) - cpuBefore, total(app.pid, megabytes)];

  const [port] = readFileSync(path.join(dataDir, "DevToolsActivePort"), "utf8").split("\n");
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const mark = await browser
    .contexts()[0]
    .pages()[0]
    .waitForFunction(() => performance.timeOrigin + performance.getEntriesByName("ready")[0]?.startTime);
  const launchMs = (await mark.jsonValue()) - startedAt;
  await browser.close();
  app.kill();
  await once(app, "exit");
  return { launchMs, memory, idleCpu };
}

export async function benchLaunch() {
  const apps = [root, path.join(import.meta.dirname, "bare-window")].map((folder) => ({
    folder,
    dataDir: newFolder(),
    runs: [],
  }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { folder, dataDir, runs } of apps)
      runs.push(await launchOnce(folder, dataDir, round === ROUNDS ? IDLE_MS : 0));
  }
  const row = (figure) => {
    const [ours, bare] = apps.map(({ runs }) => figure(runs));
    return {
      Mofang: rounded(ours, 0),
      "bare window": rounded(bare, 0),
      ratio: bare > 0 ? ratio(ours, bare) : "–",
    };
  };
  table(`Launch and idle (medians of ${ROUNDS}, taken in turn)`, {
    "first launch, ms": row((runs) => runs[0].launchMs),
    "later launches, ms": row((runs) => median(runs.slice(1).map(({ launchMs }) => launchMs))),
    "memory, MB": row((runs) => median(runs.slice(1).map(({ memory }) => memory))),
    "idle CPU, ms in 10 s": row((runs) => runs.at(-1).idleCpu),
  });
}
