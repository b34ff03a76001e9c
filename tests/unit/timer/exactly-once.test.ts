import { afterEach, describe, expect, test, vi } from "vitest";
import { MOST_IMPORTED_LINES } from "../../../src-main/records/import/limits";
import { randomBelow, seededRandom } from "../../../src-renderer/core/cube/random";
import { aSolve, newRecords } from "./solves";

const CUBE = "U' B2 L2 D2 F2 U L2 D' B' L' U' R F2 D2 F U' R";
const entry = (number, { penalty = 0, ms = 9000 + number * 130, comment = "" } = {}) => [
  [penalty, ms],
  `${CUBE} ${"DFB"[number % 3]}`,
  comment,
  1_700_000_001 + number * 40,
];
const entries = (count) => Array.from({ length: count }, (_, number) => entry(number));
const csTimer = (session1, scrType = "333") =>
  JSON.stringify({ session1, properties: { sessionData: { 1: { name: "Home", opt: { scrType } } } } });
const bare = (times) => csTimer(times.map((ms) => [[0, ms], "", ""]));
const random = seededRandom(4);
const randomTimes = (count) => Array.from({ length: count }, () => 12_000 + 10 * randomBelow(random, 200));

afterEach(() => vi.unstubAllEnvs());

test("a later export adds only what is new, to the session that has the rest, and our own exports nothing", () => {
  const records = newRecords();
  records.import(csTimer(entries(5).slice(1)));
  records.editSolve({ id: records.solves()[0].id, edit: { comment: "mine", penalty: "+2", ms: 5000 } });
  const mine = records.solves()[0];
  expect(records.import(csTimer(entries(5)))).toMatchObject({ added: 1, known: 4, updated: 0 });
  expect([records.listSessions().length, records.solves()[1]]).toEqual([1, mine]);
  for (const format of ["csv", "csTimer"])
    expect(records.import(records.exported(format))).toMatchObject({ added: 0, known: 5, updated: 0 });
});

test.each([
  ["dated solves", csTimer(entries(9))],
  ["bare times", bare(randomTimes(9))],
])(
  "%s imported on two computers are there once after a backup of one is restored on the other",
  (_, file) => {
    const [here, there] = [newRecords(), newRecords()];
    for (const records of [here, there]) records.import(file);
    there.addSolve(aSolve(1, { session: there.listSessions()[0].id }));
    expect(here.restore(there.backUp()).added).toBe(1);
    expect(here.listSessions()).toMatchObject([{ solves: 10 }]);
  },
);

test("a change made in the other timer arrives, and what was deleted here stays deleted", () => {
  const records = newRecords();
  records.import(csTimer(entries(5)));
  records.editSolve({ id: records.solves()[0].id, edit: { deleted: true } });
  const later = entries(6)
    .with(1, entry(1, { penalty: -1, comment: "pop" }))
    .with(2, entry(2, { ms: 8000 }));
  expect(records.import(csTimer(later))).toMatchObject({ added: 1, known: 4, updated: 2, deleted: 1 });
  const expected = [{ penalty: "dnf", comment: "pop" }, { ms: 8000 }, {}, {}, {}];
  expect(records.solves()).toMatchObject(expected);
  expect(records.import(csTimer(entries(5)))).toMatchObject({ added: 0, updated: 0 });
});

test("an older export, imported second, changes nothing", () => {
  const records = newRecords();
  records.import(csTimer(entries(5).with(1, entry(1, { penalty: -1 }))));
  expect(records.import(csTimer(entries(3)))).toMatchObject({ known: 3, updated: 0 });
});

test("a file of nothing but deleted solves brings them back", () => {
  const records = newRecords();
  records.deleteSession(records.import(csTimer(entries(5))).sessions[0].id);
  expect(records.import(csTimer(entries(5))).added).toBe(5);
  expect([records.solves().length, records.listDeletedSessions()]).toEqual([5, []]);
});

test("an import can be undone, except for what was timed since, and made again", () => {
  const records = newRecords();
  const { change, sessions } = records.import(csTimer(entries(30)));
  records.addSolve(aSolve(1, { session: sessions[0].id }));
  records.undoChange(change);
  expect(records.listSessions()).toMatchObject([{ name: "Home", solves: 1 }]);
  expect(records.import(csTimer(entries(31))).added).toBe(31);
});

describe("solves that look alike all arrive", () => {
  test("in one file", () => {
    const records = newRecords();
    const file = csTimer([entry(1), entry(1)]);
    expect([records.import(file).added, records.import(file).added]).toEqual([2, 0]);
  });

  test("in lists with no dates or scrambles, of which a longer copy adds only its end", () => {
    const records = newRecords();
    const [first, second] = [randomTimes(500), randomTimes(50)];
    expect([first, second].map((times) => records.import(bare(times)).added)).toEqual([500, 50]);
    expect(records.import(bare([...second.toSpliced(20, 1), 9000, 9010]))).toMatchObject({
      added: 2,
      known: 49,
    });
  });

  test.each([5140, 5110])("of two puzzles in one minute: 5.11 and %i", (ms) => {
    const records = newRecords();
    records.import(csTimer([[[0, 5110], "", "", 1_700_000_040]], "222so"));
    expect(records.import(csTimer([[[0, ms], "", "", 1_700_000_050]], "pyrso")).added).toBe(1);
  });
});

test.each([CUBE, ""])(
  "csTimer's JSON and CSV of the hour that daylight saving repeats are one history: %j",
  (scramble) => {
    vi.stubEnv("TZ", "Europe/Berlin");
    const dates = ["2024-10-27T00:30:11Z", "2024-10-27T01:40:21Z"];
    const records = newRecords();
    records.import(
      csTimer(dates.map((date, at) => [[0, 9001 + at * 100], scramble, "", Date.parse(date) / 1000])),
    );
    const rows = [`1;9.00;;${scramble};2024-10-27 02:30:11`, `2;9.10;;${scramble};2024-10-27 02:40:21`];
    expect(records.import(["No.;Time;Comment;Scramble;Date", ...rows].join("\n"))).toMatchObject({
      added: 0,
      known: 2,
    });
  },
);

test("a solve is known after a spreadsheet has cut its date and rounded its time", () => {
  const records = newRecords();
  records.import(csTimer([[[0, 62_347], CUBE, "", new Date("2022-10-26T18:30:11").getTime() / 1000]]));
  const csv = `No.;Time;Comment;Scramble;Date\n1;01:02.3;;${CUBE};2022/10/26 18:30`;
  expect(records.import(csv)).toMatchObject({ known: 1, updated: 0 });
});

test("a file past the limit is refused unread", () => {
  const file = `No.;Time;Comment;Scramble;Date${"\n1;2".repeat(MOST_IMPORTED_LINES + 1)}`;
  expect(() => newRecords().import(file)).toThrow(/too many solves.*1,000,000/);
});

test("an export that would pass the limit is written as several files, each of which is read", () => {
  const [here, there] = [newRecords(), newRecords()];
  const comment = "a\n".repeat(15_000);
  for (let number = 0; number < 70; number++) here.addSolve(aSolve(number, { comment }));
  expect(here.export("csv").files.map((file) => there.import(file).added)).toEqual([66, 4]);
});
