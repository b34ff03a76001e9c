import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { tasksOf } from "../../../src-main/records/service";
import { Database } from "../../../src-main/records/store/database";
import { RecordBook } from "../../../src-main/records/store/record-book";
import { Disk } from "../../../src-main/storage/disk";
import { solvesIn } from "./records-here";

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

function handlesOf(database) {
  const book = new RecordBook(database);
  const tasks = tasksOf(book);
  return {
    ...tasks,
    database,
    solves: () => solvesIn(book),
    import: (content, name = "times") => tasks.import({ content, origin: { name, dayFirst: false } }),
    exported: (format) => Buffer.from(tasks.export(format).files[0]).toString(),
    backUp: () =>
      tasks.backUp({ format: "mofang-backup", version: 3, settings: {}, games: [], documents: [] }),
  };
}

/** Records that keep nothing, with every request as a function. */
export const newRecords = () => handlesOf(new Database());

/** An empty data folder. Each `open` is another launch, and ends the one before. */
export function newProfile() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mofang-"));
  const reports = [];
  let database = new Database();
  onTestFinished(() => {
    database.close();
    fs.rmSync(folder, { recursive: true });
  });
  const open = () => {
    database.close();
    database = new Database(new Disk(folder, (message) => reports.push(message.en)));
    return handlesOf(database);
  };
  return {
    folder,
    reports,
    open,
    quit: () => database.close(),
    at: (name) => path.join(folder, "records", name),
    stored() {
      const records = open();
      records.listSessions();
      return records.solves();
    },
  };
}
