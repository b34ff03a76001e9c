// Plays recorded Bluetooth traffic through a mock BlueZ and the real game, and compares the moves and the
// last state with those that each capture expects. Linux only.
//
//   npx tsx bench/devices.ts FOLDER [PATTERN]
//
// The captures are poliva/smartcube-web-bluetooth's; their form is in docs/developers/devices.md.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { launchMofang } from "../tests/e2e/electron";
import { startBluez } from "../tests/hardware/bluez";
import { FakeDevice } from "../tests/hardware/fake";

/** Longer silences in a capture are cut to this. */
const LONGEST_PAUSE_MS = 60;

/** It says what was recorded, whatever it is asked. */
class Replay extends FakeDevice {
  finished = new Promise((resolve) => {
    this.finish = resolve;
  });

  constructor({ device, traffic }, index) {
    super();
    this.name = device.name;
    this.address = device.mac ?? `AB:12:34:00:00:${String(index).padStart(2, "0")}`;
    this.traffic = traffic;
    for (const { service, characteristic } of traffic.filter((entry) => entry.characteristic))
      this.services[service] = [...new Set([...(this.services[service] ?? []), characteristic])];
  }

  onRead() {
    return this.last ?? Buffer.from(this.traffic.find(({ op }) => op === "read")?.data ?? "", "hex");
  }

  async onListen() {
    if (this.hasBegun) return;
    this.hasBegun = true;
    const packets = this.traffic.filter(({ op }) => op === "notify");
    for (const [index, { t, characteristic, data }] of packets.entries()) {
      await wait(Math.min(LONGEST_PAUSE_MS, t - (packets[index - 1]?.t ?? t)));
      if (characteristic === packets[0].characteristic) this.last = Buffer.from(data, "hex");
      this.send(Buffer.from(data, "hex"), characteristic);
    }
    this.finish();
  }
}

async function play(capture, index) {
  const cube = new Replay(capture, index);
  const events = capture.events.map(({ event }) => event);
  const expected = events.flatMap((event) => event.move ?? []);
  const folder = mkdtempSync(path.join(tmpdir(), "mofang-bench-"));
  const bluez = await startBluez([cube]);
  const mofang = await launchMofang(folder, { env: bluez.env });
  try {
    await mofang.menu("device.connect");
    await mofang.page.getByRole("button", { name: cube.name.trim() }).click();
    await cube.finished;
    await wait(500);
    const state = await mofang.state();
    const header = await mofang.page.locator("header").innerText();
    const saved = path.join(folder, "played.mofang");
    await mofang.chooseFile(saved);
    await mofang.menu("game.saveAs");
    while (!existsSync(saved)) await wait(20);
    const moves = JSON.parse(readFileSync(saved, "utf8")).history.flatMap((run) => run.moves.split(" "));
    return {
      expected: expected.length,
      played: moves.length,
      // A capture can hold turns from before its list of events begins.
      "all moves": moves.slice(-expected.length).join(" ") === expected.join(" "),
      "last state": state === events.findLast((event) => event.facelets).facelets,
      battery: header.match(/\d+%/)?.[0],
      errors: mofang.errors.length,
    };
  } finally {
    await mofang.quit();
    await bluez.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

const [folder, pattern = ""] = process.argv.slice(2);
if (!folder || process.platform !== "linux") console.log("This one needs Linux, and a folder of captures.");
else {
  const results = {};
  const files = readdirSync(folder).filter(
    (file) => file.endsWith(".json") && new RegExp(pattern).test(file),
  );
  for (const [index, file] of files.entries())
    results[file] = await play(JSON.parse(readFileSync(path.join(folder, file), "utf8")), index);
  console.table(results);
  if (Object.values(results).some((row) => !row["all moves"] || !row["last state"] || row.errors))
    process.exitCode = 1;
}
