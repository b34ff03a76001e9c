import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { Records } from "../../../src-main/records/store/records";
import { Disk } from "../../../src-main/storage/disk";

export const aSolve = (number, change = {}) => ({
  id: `solve-${number}`,
  session: "virtual-333",
  puzzle: "333",
  date: 1_790_000_000_000 + number * 60_000,
  ms: 900,
  penalty: "none",
  assisted: false,
  scramble: "R U",
  comment: "",
  phases: [],
  moves: "U' R'",
  times: "0 900",
  ...change,
});

/** An empty data folder. Each `open` is another launch. */
export function newProfile() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mofang-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const reports = [];
  const launch = () => {
    const disk = new Disk(folder, (message) => reports.push(message.en));
    return { disk, records: new Records(disk) };
  };
  const open = () => launch().records.open();
  return {
    folder,
    reports,
    launch,
    open,
    at: (name) => path.join(folder, "records", name),
    stored: async () => (await open()).index.all().records,
  };
}
