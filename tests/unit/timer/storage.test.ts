import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import {
  backUpRecords,
  recordBackupEntries,
  restoreRecords,
  upgradeBackupRecords,
} from "../../../src-main/records/store/record-backup";
import { aSolve, newProfile } from "./solves";

const solves = [...Array(9).keys()].map((number) => aSolve(number));
const TWINS = ["solves.log", "solves.log.copy"];
const ids = (list) => list.map(({ id }) => id);

async function filled() {
  const profile = newProfile();
  const book = await profile.open();
  for (const solve of solves) await book.add(solve);
  return profile;
}

function rewrite(file, from, to) {
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(from, to));
}

function contentsOf(folder) {
  const files = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ name }) => [name, fs.readFileSync(path.join(folder, name), "utf8")]),
  );
}

describe("older formats", () => {
  function fromFixture(folder) {
    const profile = newProfile();
    fs.cpSync(folder, profile.at(""), { recursive: true });
    return profile;
  }

  test("version 1 becomes a session for each size, and its files stay as they are", async () => {
    const profile = fromFixture("tests/fixtures/format-1/data/records");
    const before = contentsOf(profile.at(""));
    const book = await profile.open();
    expect(book.index.all()).toEqual({
      sessions: [{ id: "virtual-333", name: "3×3", puzzle: "333", kind: "virtual" }],
      records: [aSolve(1, { ms: 12_345, times: "0 12345" })],
    });
    await book.edit("solve-1", { penalty: "+2" });
    await book.add(aSolve(0));
    expect(await profile.stored()).toMatchObject([{ id: "solve-1", penalty: "+2" }, { id: "solve-0" }]);
    expect(contentsOf(profile.at(""))).toMatchObject(before);
    expect(profile.reports).toEqual([]);
  });

  test("version 2 opens whole", async () => {
    const profile = fromFixture("tests/fixtures/records-2");
    const { sessions, records } = (await profile.open()).index.all();
    expect(sessions.map(({ name }) => name)).toEqual(["3×3", "晚上"]);
    expect(records).toMatchObject([
      { id: "on-screen", moves: "U' R'", times: "0 900" },
      { id: "real", puzzle: "pyram", penalty: "+2", penaltyMs: 4000, comment: "lucky", phases: [1200] },
    ]);
    expect(profile.reports).toEqual([]);
  });

  test("a backup of version 1 restores, and a damaged record in it costs only itself", async () => {
    const old = JSON.parse(fs.readFileSync("tests/fixtures/format-1/backup.json", "utf8"));
    old.records.push({ size: 9 }, null);
    const profile = newProfile();
    const backup = v.parse(v.object(recordBackupEntries), upgradeBackupRecords(old));
    const { added, problems } = await restoreRecords(profile.launch().records, backup);
    expect([added, problems[0].en]).toEqual([2, expect.stringContaining("2 damaged records")]);
    expect(await profile.stored()).toMatchObject([{ ms: 12_345 }, { ms: 29_000, penalty: "+2" }]);
  });
});

describe("damage", () => {
  const DAMAGE = {
    truncated: (file) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 2) + 3),
    emptied: (file) => fs.truncateSync(file),
    "filled with nonsense": (file) => fs.writeFileSync(file, Buffer.alloc(500, "\u0000\u00ff{nonsense")),
  };

  test.each(TWINS.flatMap((name) => Object.keys(DAMAGE).map((damage) => [name, damage])))(
    "%s %s loses nothing",
    async (name, damage) => {
      const { at, stored, reports } = await filled();
      DAMAGE[damage](at(name));
      const damaged = fs.readFileSync(at(name));
      expect(await stored()).toEqual(solves);
      expect(await stored()).toEqual(solves);
      const kept = fs.readdirSync(at("")).find((other) => other.startsWith(`${name}.damaged-`));
      expect(fs.readFileSync(at(kept))).toEqual(damaged);
      expect(reports).toEqual([expect.stringContaining(kept)]);
    },
  );

  test("a solve damaged in both copies costs only itself", async () => {
    const { at, stored, reports } = await filled();
    for (const name of TWINS) rewrite(at(name), `"date":${solves[4].date}`, '"date":1');
    expect(await stored()).toEqual(solves.toSpliced(4, 1));
    expect(reports).toHaveLength(2);
  });

  test("a damaged log stays where it is until its replacement is written", async () => {
    const { at, stored } = await filled();
    for (const name of TWINS) {
      fs.appendFileSync(at(name), "\ntorn");
      fs.mkdirSync(at(`${name}.writing`));
    }
    await stored();
    expect(await stored()).toEqual(solves);
  });
});

describe("a log that cannot be used", () => {
  test("is left alone if it is newer, and what is timed meanwhile is kept", async () => {
    const { at, launch, stored, reports } = await filled();
    for (const name of TWINS) rewrite(at(name), '"version":2', '"version":99');
    const before = contentsOf(at(""));
    const { disk, records } = launch();
    await (await records.open()).add(aSolve(20));
    expect(contentsOf(at(""))).toEqual(before);
    expect(reports).toEqual([expect.stringContaining("newer version")]);
    expect(disk.namesLeftAlone).toEqual([path.join("records", "solves.log")]);
    for (const name of TWINS) rewrite(at(name), '"version":99', '"version":2');
    expect(await stored()).toEqual([...solves, aSolve(20)]);
  });

  test("is left alone if it is unreadable, and its copy is read", async () => {
    const { at, open, stored, reports } = await filled();
    fs.rmSync(at("solves.log"));
    fs.mkdirSync(at("solves.log"));
    const before = contentsOf(at(""));
    await (await open()).add(aSolve(20));
    expect(reports).toEqual([expect.stringContaining("cannot be read for now")]);
    expect(contentsOf(at(""))).toEqual(before);
    expect(await stored()).toEqual([...solves, aSolve(20)]);
  });
});

test("a solve that the disk refuses is listed, shows as not saved, and is written once when it can be", async () => {
  const { at, launch, stored } = newProfile();
  const { disk, records } = launch();
  const book = await records.open();
  fs.mkdirSync(at("solves.log.copy"), { recursive: true });
  await book.add(solves[0]);
  expect([book.index.all().records, disk.saver.problem]).toEqual([[solves[0]], expect.anything()]);
  fs.rmdirSync(at("solves.log.copy"));
  await disk.saver.flush();
  expect([await stored(), disk.saver.problem]).toEqual([[solves[0]], undefined]);
  expect(fs.readFileSync(at("solves.log"))).toEqual(fs.readFileSync(at("solves.log.copy")));
});

test("solves keep their order when the clock is put back, also through a backup", async () => {
  const here = newProfile();
  const timed = [5, 6, 1, 2].map((minute) => aSolve(minute));
  for (const solve of timed) await (await here.open()).add(solve);
  expect(await here.stored()).toEqual(timed);
  const there = newProfile();
  await (await there.open()).add(aSolve(50));
  await restoreRecords(there.launch().records, await backUpRecords(here.launch().records));
  expect(await there.stored()).toEqual([...timed, aSolve(50)]);
});

test("restoring adds what is missing or deleted, and replaces nothing", async () => {
  const profile = await filled();
  const { records } = profile.launch();
  const backup = await backUpRecords(records);
  const book = await records.open();
  await book.edit("solve-3", { deleted: true });
  await book.edit("solve-5", { penalty: "dnf" });
  expect(await restoreRecords(records, backup)).toEqual({ added: 1, problems: [] });
  expect(await profile.stored()).toEqual(solves.with(5, aSolve(5, { penalty: "dnf" })));
});

test.each([{ penalty: "+2" }, { penalty: "dnf" }, { comment: "两行\n=1+1" }, { session: "real-333" }])(
  "the edit %o lasts, and can be undone and redone",
  async (edit) => {
    const { open, stored } = await filled();
    const book = await open();
    const edited = solves.with(3, aSolve(3, edit));
    const change = await book.edit("solve-3", edit);
    expect(await stored()).toEqual(edited);
    const undone = await book.undo(change);
    expect(await stored()).toEqual(solves);
    await book.undo(undone);
    expect(await stored()).toEqual(edited);
  },
);

test("a deleted session comes back with its name, and without the solves deleted before", async () => {
  const { open } = await filled();
  const book = await open();
  await book.change([{ id: "virtual-333", name: "Evenings", puzzle: "333", kind: "virtual" }]);
  await book.edit("solve-0", { deleted: true });
  const change = await book.deleteSession("virtual-333");
  expect((await open()).index.all()).toEqual({ sessions: [], records: [] });
  await book.undo(change);
  const { sessions, records } = (await open()).index.all();
  expect([sessions[0].name, ids(records)]).toEqual(["Evenings", ids(solves.slice(1))]);
});

test("only a result that beats an earlier one is a best", async () => {
  const book = await newProfile().open();
  const bests = [];
  for (const [number, ms] of [9000, 9500, 9000, 8000, 9900].entries())
    bests.push((await book.add(aSolve(number, { ms }))).map(({ count }) => count));
  expect(bests).toEqual([[], [], [], [1, 3], []]);
  expect(await book.add(aSolve(9, { ms: 10, assisted: true }))).toEqual([]);
});

test("a session's figures follow edits, moves, deletions and their undoing", async () => {
  const { open } = newProfile();
  const book = await open();
  const sessions = ["virtual-333", "real-333"];
  const figuresIn = ({ index }) =>
    sessions.map((id) => [index.statisticsOf(id).summary, index.statisticsOf(id).rows(0, 99)]);
  // Each pair shares its place in the order.
  await book.change(
    Array.from({ length: 30 }, (_, at) => ({
      ...aSolve(at, { ms: 900 + ((at * 370) % 1100) }),
      order: at >> 1,
    })),
  );
  const before = figuresIn(book);
  const changes = [
    await book.edit("solve-4", { penalty: "+2" }),
    await book.edit("solve-9", { session: "real-333" }),
    await book.edit("solve-29", { deleted: true }),
  ];
  expect(figuresIn(book)).toEqual(figuresIn(await open()));
  for (const change of changes) await book.undo(change);
  expect(figuresIn(book)).toEqual(before);
});
