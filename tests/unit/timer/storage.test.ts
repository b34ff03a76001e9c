import fs from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { tidy } from "../../../src-main/records/store/tidy";
import { DAYS_KEPT } from "../../../src-renderer/shared/contracts/records";
import { aSolve, newProfile, newRecords } from "./solves";
import { launchTimer } from "./timer-place";

const solves = [...Array(9).keys()].map((number) => aSolve(number));
const TWINS = ["solves.db", "solves.db.copy"];
const ids = (list) => list.map(({ id }) => id);
const manySolves = (count) =>
  JSON.stringify({
    session1: Array.from({ length: count }, (_, at) => [
      [at % 7 ? 0 : -1, 9000 + at],
      "R",
      `note ${at}.`,
      1.7e9 + at,
    ]),
  });

function filled() {
  const profile = newProfile();
  const records = profile.open();
  for (const solve of solves) records.addSolve(solve);
  profile.quit();
  return profile;
}

function rewrite(file, from, to) {
  fs.writeFileSync(file, fs.readFileSync(file, "latin1").replaceAll(from, to), "latin1");
}

function overwrite(file, position, bytes) {
  const content = fs.readFileSync(file);
  content.set(bytes, position);
  fs.writeFileSync(file, content);
}

describe("a released profile", () => {
  function fromFixture(folder) {
    const profile = newProfile();
    fs.cpSync(folder, profile.at(""), { recursive: true });
    return profile;
  }

  test("of version 1 becomes a session for each size", () => {
    const { open, stored, reports } = fromFixture("tests/fixtures/format-1/data/records");
    expect(open().listSessions()).toMatchObject([{ id: "virtual-333", name: "3×3", kind: "virtual" }]);
    expect([stored(), reports]).toEqual([[aSolve(1, { ms: 12_345, times: "0 12345" })], []]);
  });

  test.each([2, 3])("of version %i opens whole", (version) => {
    const { at, open, stored, reports } = fromFixture(`tests/fixtures/records-${version}`);
    expect(open().listSessions()).toMatchObject([{ name: "3×3" }, { name: "晚上" }]);
    expect(stored()).toMatchObject([
      { id: "on-screen", moves: "U' R'", times: "0 900" },
      { id: "real", puzzle: "pyram", penalty: "+2", penaltyMs: 4000, comment: "lucky", phases: [1200] },
    ]);
    expect([fs.readdirSync(at("")), reports]).toEqual([TWINS, []]);
  });

  test("keeps its log until the upgrade is written, and a damaged log for good", () => {
    const { at, stored, reports } = fromFixture("tests/fixtures/records-2");
    rewrite(at("solves.log"), "lucky", "lurky");
    fs.mkdirSync(at("solves.db.writing"));
    expect([stored().length, fs.existsSync(at("solves.log.copy"))]).toEqual([2, true]);
    fs.rmdirSync(at("solves.db.writing"));
    expect([stored()[1].comment, reports]).toEqual([
      "lucky",
      [expect.stringContaining("solves.log.damaged-")],
    ]);
  });
});

describe("damage", () => {
  const DAMAGE = {
    truncated: (file) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 2) + 3),
    emptied: (file) => fs.truncateSync(file),
    "filled with nonsense": (file) => fs.writeFileSync(file, Buffer.alloc(500, "\u0000\u00ff{nonsense")),
  };
  const WITHIN = {
    "with a letter changed": (file) => rewrite(file, '"R U"', '"R F"'),
    "with a session spoilt": (file) => rewrite(file, '"kind"', "'kind'"),
    "with its last page blank": (file) => overwrite(file, fs.statSync(file).size - 4096, Buffer.alloc(4096)),
  };

  test.each([
    ...TWINS.flatMap((name) => Object.keys(DAMAGE).map((damage) => [name, damage])),
    ...Object.keys(WITHIN).map((damage) => [TWINS[0], damage]),
  ])("%s %s loses nothing", (name, damage) => {
    const { at, stored, reports } = filled();
    ({ ...DAMAGE, ...WITHIN })[damage](at(name));
    const damaged = fs.readFileSync(at(name));
    expect([stored(), stored()]).toEqual([solves, solves]);
    const kept = fs.readdirSync(at("")).find((other) => other.startsWith(`${name}.damaged-`));
    expect(fs.readFileSync(at(kept)).equals(damaged)).toBe(true);
    expect(reports).toEqual([expect.stringContaining(kept)]);
  });

  test("to both files costs only the solves that it has hit in both", () => {
    const { at, open, quit, stored, reports } = newProfile();
    open().import(manySolves(500));
    quit();
    for (const name of TWINS) rewrite(at(name), "note 40.", "nope 40.");
    overwrite(at(TWINS[0]), 4096 * 20, Buffer.alloc(4096));
    fs.truncateSync(at(TWINS[1]), fs.statSync(at(TWINS[1])).size - 4096 * 4);
    expect([stored().length, reports.length]).toEqual([499, 2]);
  });

  test.each(TWINS)("%s, missing or left behind by a crash, is made again", (name) => {
    const { at, open, quit, stored, reports } = filled();
    const behind = fs.readFileSync(at(name));
    open().addSolve(aSolve(20));
    quit();
    fs.writeFileSync(at(name), behind);
    expect(stored()).toHaveLength(10);
    quit();
    fs.rmSync(at(TWINS.find((other) => other !== name)));
    expect([stored().length, reports]).toEqual([10, []]);
  });
});

describe("records that cannot be used", () => {
  const VERSION_AT = 63;

  test("are left alone if they are newer, and what is timed meanwhile is kept", () => {
    const { at, folder, open, quit, stored, reports } = filled();
    for (const name of TWINS) overwrite(at(name), VERSION_AT, [99]);
    const before = fs.readFileSync(at(TWINS[0]));
    open().addSolve(aSolve(20));
    expect([stored(), reports[0]]).toEqual([[aSolve(20)], expect.stringContaining("newer version")]);
    quit();
    expect(fs.readFileSync(at(TWINS[0])).equals(before)).toBe(true);
    for (const name of TWINS) overwrite(at(name), VERSION_AT, [3]);
    expect(stored()).toEqual([...solves, aSolve(20)]);
    expect(fs.readdirSync(path.join(folder, "meanwhile", "records"))).toEqual([]);
  });

  test("are left alone if they are unreadable, and their copy is read", () => {
    const { at, open, stored, reports } = filled();
    fs.rmSync(at(TWINS[0]));
    fs.mkdirSync(at(TWINS[0]));
    open().addSolve(aSolve(20));
    expect(reports).toEqual([expect.stringContaining("cannot be read for now")]);
    expect(stored()).toEqual([...solves, aSolve(20)]);
  });
});

describe("on a full disk", () => {
  const allowPages = ({ database }, pages) => database.read(`PRAGMA max_page_count = ${pages}`);

  test("an import is refused whole, and the solves timed after it are kept", () => {
    const { open, stored } = filled();
    const records = open();
    allowPages(records, 20);
    expect(() => records.import(manySolves(500))).toThrow("the disk is full");
    records.addSolve(aSolve(20));
    expect([records.database.problem, stored()]).toEqual([undefined, [...solves, aSolve(20)]]);
  });

  test("a solve is listed, shows as not saved, and is written once when it can be", () => {
    const { at, open, stored } = newProfile();
    fs.mkdirSync(at("solves.db.writing"), { recursive: true });
    const records = open();
    records.addSolve(solves[0]);
    expect([records.solves(), records.database.problem]).toEqual([[solves[0]], expect.anything()]);
    fs.rmdirSync(at("solves.db.writing"));
    records.save();
    expect([records.database.problem, stored()]).toEqual([undefined, [solves[0]]]);
  });

  test("the earlier solves are listed beside one that waits", () => {
    const records = filled().open();
    allowPages(records, 1);
    const long = aSolve(20, { comment: "a".repeat(9000) });
    records.addSolve(long);
    expect([records.solves(), records.database.problem.en]).toEqual([[...solves, long], "the disk is full"]);
  });
});

test("the Timer opens even if the records cannot be read", async () => {
  const listSessions = vi.fn().mockRejectedValueOnce(new Error("unreadable")).mockResolvedValue([]);
  const { app, timeRealCube } = await launchTimer("timer.real", {
    settings: { place: "timer" },
    requests: { listSessions },
  });
  expect([app.places.id.value, await timeRealCube(900)]).toMatchObject(["timer", { ms: 900 }]);
});

test("what was deleted leaves the files, which shrink: a solve at the next launch, a session after its days", () => {
  const { at, open } = filled();
  const holds = (text) => TWINS.some((name) => fs.readFileSync(at(name), "latin1").includes(text));
  const tidied = (days) => {
    const records = open();
    while (tidy(records.database, Date.now() + days * 86_400_000));
    return records;
  };
  const size = fs.statSync(at(TWINS[0])).size;
  const first = open();
  first.deleteSession(first.import(manySolves(500)).sessions[0].id);
  first.editSolve({ id: "solve-1", edit: { comment: "a secret" } });
  first.editSolve({ id: "solve-1", edit: { deleted: true } });
  expect(tidied(0).listDeletedSessions()).toMatchObject([{ solves: 500 }]);
  expect([holds("a secret"), holds("note 40.")]).toEqual([false, true]);
  expect(tidied(DAYS_KEPT + 1).listDeletedSessions()).toEqual([]);
  expect([holds("note 40."), fs.statSync(at(TWINS[0])).size]).toEqual([false, size]);
});

test("a long session opens from its overview as it would if it were read, also after a change", () => {
  const { open } = newProfile();
  let records = open();
  const [{ id: session }] = records.import(manySolves(5001)).sessions;
  const shown = () => [
    records.summariseSession(session),
    records.listSolves({ session, skip: 0, count: 30 }),
  ];
  for (const number of [1, 2]) {
    const read = shown();
    records.save();
    records = open();
    expect(records.database.read("SELECT id FROM sessions WHERE overview NOT NULL")).toEqual([
      { id: session },
    ]);
    expect(shown()).toEqual(read);
    records.addSolve(aSolve(number, { session }));
    records = open();
    expect(shown()[0].solves).toBe(5001 + number);
  }
});

test("solves keep their order when the clock is put back, also through a backup", () => {
  const [here, there] = [newRecords(), newRecords()];
  const timed = [5, 6, 1, 2].map((minute) => aSolve(minute));
  for (const solve of timed) here.addSolve(solve);
  there.addSolve(aSolve(50));
  there.restore(here.backUp());
  expect([here.solves(), there.solves()]).toEqual([timed, [...timed, aSolve(50)]]);
});

test("restoring adds what is missing or deleted, and replaces nothing", () => {
  const { open, stored } = filled();
  const records = open();
  const backup = records.backUp();
  records.editSolve({ id: "solve-3", edit: { deleted: true } });
  records.editSolve({ id: "solve-5", edit: { penalty: "dnf" } });
  expect(records.restore(backup)).toMatchObject({ added: 1, problems: [] });
  expect(stored()).toEqual(solves.with(5, aSolve(5, { penalty: "dnf" })));
});

test.each([
  { penalty: "dnf" },
  { ms: 700 },
  { comment: "两行\n=1+1\0" },
  { session: "real-333" },
  { method: "roux" },
])("the edit %o can be undone and redone, and lasts", (edit) => {
  const { open, stored } = filled();
  const records = open();
  const undone = records.undoChange(records.editSolve({ id: "solve-3", edit }));
  expect(records.solves()).toEqual(solves);
  records.undoChange(undone);
  expect(stored()).toEqual(solves.with(3, aSolve(3, edit)));
});

test("a deleted session comes back with its name, without the solves deleted before, and with those timed since", () => {
  const { open } = filled();
  const first = open();
  first.storeSession({ id: "virtual-333", name: "Evenings", puzzle: "333", kind: "virtual" });
  first.editSolve({ id: "solve-0", edit: { deleted: true } });
  first.deleteSession("virtual-333");
  expect([first.listSessions(), first.solves()]).toEqual([[], []]);
  first.addSolve(aSolve(20));
  const second = open();
  second.bringBackSession(second.listDeletedSessions()[0].id);
  expect([second.listSessions()[0].name, ids(second.solves())]).toEqual([
    "Evenings",
    [...ids(solves.slice(1)), "solve-20"],
  ]);
});

test("sessions merge by date, take another event, and both can be undone", () => {
  const records = newRecords();
  for (const number of [1, 2, 3, 4])
    records.addSolve(aSolve(number, { session: number % 2 ? "real-333" : "other" }));
  const before = [records.solves(), records.listSessions()];
  const merged = records.mergeSessions({ id: "real-333", into: "other" });
  expect(ids(records.listSolves({ session: "other", skip: 0, count: 9 }))).toEqual(
    [4, 3, 2, 1].map((n) => `solve-${n}`),
  );
  const given = records.giveEvent({
    id: "other",
    session: { id: "other", name: "OH", puzzle: "333oh", kind: "real" },
  });
  expect([records.countEventSolves("333oh"), records.listSessions()]).toMatchObject([4, [{ name: "OH" }]]);
  for (const change of [given, merged]) records.undoChange(change);
  expect([records.solves(), records.listSessions()]).toEqual(before);
});

test("only a result that beats all earlier ones of its event and kind is a best", () => {
  const records = newRecords();
  let number = 0;
  const time = (session, ...times) =>
    times.map((ms) => records.addSolve(aSolve(number++, { session, ms })).map(({ count }) => count));
  expect(time("real-333", 9000, 9500, 9000, 8000, 9900)).toEqual([[], [], [], [1, 3], []]);
  expect(time("another", 15_000, 14_000, 13_000, 12_000, 7000)).toEqual([[], [], [], [], [1]]);
  expect(time("a-third", 6000)).toEqual([[1]]);
  expect(time("virtual-333", 30_000, 20_000)).toEqual([[], [1]]);
  expect(time("play-333", 50_000, 40_000)).toEqual([[], [1]]);
  expect(records.addSolve(aSolve(99, { ms: 10, assisted: true }))).toEqual([]);
  expect(ids(records.listSessions())).not.toContain("play-333");
});

test("a session's figures follow edits, moves, deletions and their undoing", () => {
  const { open } = newProfile();
  let records = open();
  const figures = () =>
    ["virtual-333", "real-333"].map((session) => [
      records.summariseSession(session),
      records.listSolves({ session, skip: 0, count: 99 }),
    ]);
  for (let at = 0; at < 14; at++) records.addSolve(aSolve(at, { ms: 900 + ((at * 370) % 1100) }));
  const edit = () =>
    Object.entries({ 4: { penalty: "+2" }, 9: { session: "real-333" }, 13: { deleted: true } }).map(
      ([at, edit]) => records.editSolve({ id: `solve-${at}`, edit }),
    );
  const before = figures();
  for (const change of edit()) records.undoChange(change);
  expect(figures()).toEqual(before);
  edit();
  const followed = figures();
  records = open();
  expect(figures()).toEqual(followed);
});
