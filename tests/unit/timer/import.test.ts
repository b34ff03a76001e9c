import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toCsv } from "../../../src-main/records/export-csv";
import { readSolves } from "../../../src-main/records/import/read-solves";
import { aSolve, newRecords } from "./solves";
import "../arbitraries";

const read = (text, dayFirst = false) => readSolves(text, { name: "times", dayFirst }).value;
const solvesIn = (text) => read(text).sessions.flatMap(({ solves }) => solves);
const problemsIn = (text) => read(text).problems.map(({ en }) => en);
const local = (text) => new Date(text).getTime();

const CUBE = "U' B2 L2 D2 F2 U L2 D' B' L' U' R F2 D2 F U' R D'";
const POCKET = "R' F U' R2 U2 F R' F' U F'";
const SQUARE = " (-5,0)/ (0,3)/ (-4,2)/";

const csTimerFile = (first) =>
  JSON.stringify({
    session1: first,
    session2: [[[0, 3000], CUBE, "", 1_700_000_100, ["x'@0 R@0 U'@56", "333", 2]]],
    session3: [],
    properties: {
      sessionData: JSON.stringify({
        1: { name: 7, opt: { scrType: "222so" }, rank: 2 },
        2: { name: "&lt;b&gt;keys&lt;/b&gt;", opt: { input: "v" }, rank: 1 },
      }),
    },
  });
const CSTIMER_SOLVES = [
  [[0, 5000, 3000, 1000], POCKET, "phases", 1_700_000_000],
  [[2000, 9000], CUBE, "", 1_700_000_010],
  [[4000, 9100], SQUARE, "", 1_700_000_020],
  [[-1, 7000], "", "", null],
];

describe("csTimer's JSON", () => {
  test("arrives whole, each solve with its own puzzle", () => {
    const [virtual, real] = read(csTimerFile(CSTIMER_SOLVES)).sessions;
    expect(virtual).toMatchObject({ name: "<b>keys</b>", kind: "virtual", puzzle: "333" });
    expect(virtual.solves).toMatchObject([{ moves: "x' R U'", times: "0 0 56" }]);
    expect(real).toMatchObject({ name: "7", kind: "real", puzzle: "222" });
    expect(real.solves).toMatchObject([
      { puzzle: "222", ms: 5000, phases: [1000, 3000], comment: "phases", date: 1.7e12 },
      { puzzle: "333", ms: 9000, penalty: "+2" },
      { puzzle: "sq1", ms: 9100, penalty: "+2", penaltyMs: 4000, scramble: SQUARE },
      { puzzle: "222", ms: 7000, penalty: "dnf", date: undefined },
    ]);
  });

  test("loses nothing on a round trip", () => {
    const records = newRecords();
    records.import(csTimerFile(CSTIMER_SOLVES));
    const exported = JSON.parse(records.exported("csTimer"));
    expect(exported.session1).toEqual(JSON.parse(csTimerFile([])).session2);
    expect(exported.session2).toEqual(CSTIMER_SOLVES);
    expect(JSON.parse(exported.properties.sessionData)).toMatchObject({
      1: { name: "&lt;b&gt;keys&lt;/b&gt;", opt: { input: "v" } },
      2: { name: "7", opt: { scrType: "222so", phases: 3 } },
    });
  });

  test("gets no assisted solve, and inner layers as it reads them", () => {
    const records = newRecords();
    const turned = { session: "virtual-444", puzzle: "444", scramble: "2R2 Uw", moves: "2R' 3Uw" };
    records.addSolve(aSolve(1, turned));
    records.addSolve(aSolve(2, { ...turned, ms: 410, assisted: true }));
    const file = records.exported("csTimer");
    expect(JSON.parse(file).session1).toMatchObject([
      [[0, 900], "2-2Rw2 Uw", "", 1_790_000_060, ["2-2Rw'@0 3Uw@900", "444", 2]],
    ]);
    expect(solvesIn(file)).toMatchObject([{ scramble: turned.scramble, moves: turned.moves }]);
    expect(records.export("csTimer").leftOut).toBe(1);
  });

  test.each([
    ["222", "222o 2223 2226 222nb", "222eg 222eg0 222tc 222tcn 222lsall"],
    [
      "333",
      "333 333o",
      "333drud 333custom zzll zbll coll cmll 2gll lsll ttll cll oll ell pll ll lse lsemu 2gen 2genl",
    ],
    [
      "333",
      "333",
      "3gen_L edges corners f2l lsll2 zbls wvls vls eols roux RrU half easyc easyxc eoline eocross sbrx",
    ],
    ["333", "333", "mt3qb mteole mttdr mt6cp mtl5ep mtcdrll nocache_333patspec"],
    ["444", "444 444m 444o 444yj", "444ctud 444ud3c 444l8e 444edo 444ell 444ll 444ppll 4edge RrUu"],
    ["555", "555 555wca", "5edge"],
    ["666", "666 666si 666s 666p", "6edge"],
    ["777", "777 777si 777s 777p", "7edge"],
  ])("knows the scramble types of the %s, and which are of only a part of it", (puzzle, whole, parts) => {
    const sessionOf = (scrType) => {
      const properties = { sessionData: { 1: { name: "a", opt: { scrType } } } };
      const [{ puzzle, subset }] = read(JSON.stringify({ session1: [], properties })).sessions;
      return [puzzle, subset];
    };
    for (const type of whole.split(" ")) expect(sessionOf(type)).toEqual([puzzle, undefined]);
    for (const type of parts.split(" ")) expect(sessionOf(type)).toEqual([puzzle, type]);
  });

  test("has a multi-blind's cubes in its comment, and a failed one as a DNF", () => {
    const records = newRecords();
    for (const solved of [8, 1])
      records.addSolve(
        aSolve(solved, {
          session: "real-333mbf",
          puzzle: "333mbf",
          comment: "tired",
          cubes: { solved, attempted: 10 },
        }),
      );
    expect(solvesIn(records.exported("csTimer"))).toMatchObject([
      { penalty: "none", comment: "tired", cubes: { solved: 8, attempted: 10 } },
      { penalty: "dnf" },
    ]);
  });

  test("as CubeTime writes it has its puzzles, and is put in order", () => {
    const properties = { sessionData: JSON.stringify({ 1: { name: "Pyra", scrType: "pyrso" } }) };
    const session1 = [
      [[0, 2000], "", "", 1_714_200_300],
      [[0, 1000], "", "", 1_714_200_100],
    ];
    expect(read(JSON.stringify({ session1, properties })).sessions).toMatchObject([
      { puzzle: "pyram", solves: [{ ms: 1000, puzzle: "pyram" }, { ms: 2000 }] },
    ]);
  });

  test("of old, with its sessions in strings, is read", () => {
    const properties = JSON.stringify({ sessionData: JSON.stringify({ 1: { name: "a", scr: "pyrso" } }) });
    const [session] = read(JSON.stringify({ session1: '[[[0,1500],"U L",""]]', properties })).sessions;
    expect(session).toMatchObject({ puzzle: "pyram", solves: [{ ms: 1500 }] });
  });

  test("may have its dates in milliseconds, as converters write them", () => {
    expect(solvesIn(JSON.stringify({ session1: [[[0, 900], "R", "", 1.7e12]] }))[0].date).toBe(1.7e12);
  });

  test("names a solve that it cannot read", () => {
    expect(problemsIn(csTimerFile([CSTIMER_SOLVES[0], [[0, "x"]]]))).toEqual([
      "Solve 2 (“7”) has no readable time.",
    ]);
  });
});

describe("csTimer's CSV", () => {
  const ROWS = [
    "No.;Time;Comment;Scramble;Date;P.1;P.2",
    `1;1:02.34;"wow" he said, twice;${CUBE};2022-10-26 18:30:11;40.00;22.34`,
    `2;14.34+;"a;b\nc";${CUBE};2022-10-26 18:31:00;12.34;`,
    `3;DNF(9.50);"lone;${CUBE};N/A;9.50;`,
    `4;8.10;5";${CUBE};2022-10-26 18:33:00;8.10;`,
  ];
  const EXPECTED = [
    { ms: 62_340, comment: '"wow" he said, twice', phases: [40_000], date: local("2022-10-26T18:30:11") },
    { ms: 12_340, penalty: "+2", comment: "a;b\nc", phases: [] },
    { ms: 9500, penalty: "dnf", comment: '"lone', date: undefined },
    { ms: 8100, comment: '5"' },
  ];

  test("keeps bare quotation marks", () => {
    expect(solvesIn(ROWS.join("\r\n"))).toMatchObject(EXPECTED);
  });

  test("is read after a spreadsheet has cut its rows at their commas", () => {
    const recut = [
      `${ROWS[0]},`,
      `"1;1:02.34;""wow"" he said", twice;${CUBE};2022-10-26 18:30:11;40.00;22.34`,
    ];
    expect(solvesIn(recut.join("\r\n"))).toMatchObject([EXPECTED[0]]);
  });

  test("names the lines that it cannot read", () => {
    expect(problemsIn([...ROWS, "5;soon;;R;N/A;", "6;1.00;;R;someday;", "7;1.0"].join("\n"))).toEqual([
      "Line 7: “soon” is not a time.",
      "Line 8: “someday” is not a date.",
      "Line 9 is not a whole solve.",
    ]);
  });
});

test("Twisty Timer's backup is read though it escapes nothing", () => {
  const backup = [
    "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment",
    '"333";"5x5";"14000";"1565114524751";"R U";"1";"he said "go";\nthen left"',
    '"333";"5x5";"9000";"1565114423956";"F";"2";""',
    '"mega";"Normal";"0";"0";"";"10";""',
    '"mega";"Normal";"90000";"1565114423956";"R++ D--\nU";"0";""',
    '"333";"5x5";"12',
  ].join("\n");
  expect(read(backup).sessions).toMatchObject([
    {
      name: "3×3 5x5",
      puzzle: "333",
      solves: [
        { ms: 9000, penalty: "dnf" },
        { ms: 12_000, penalty: "+2", comment: 'he said "go";\nthen left' },
      ],
    },
    { puzzle: "minx", solves: [{ scramble: "R++ D--\nU" }] },
  ]);
  expect(problemsIn(backup)).toEqual(["Line 8 is not a whole solve."]);
});

test("Twisty Timer's backup is read after a spreadsheet, which is said to have rounded its dates", () => {
  const { sessions, assumption, problems } = read(
    [
      "Puzzle;Category;Time(millis);Date(millis);Scramble;Penalty;Comment",
      "333;Normal;14.070;1,56511E+12;R U;1;",
      "333;Normal;9000;someday;F;0;",
    ].join("\r\n"),
  );
  expect(sessions[0].solves).toMatchObject([{ ms: 12_070, penalty: "+2", date: 1.56511e12 }]);
  expect([assumption.en, problems[0].en]).toEqual([
    expect.stringContaining("rounded the dates"),
    "Line 3: “someday” is not a date.",
  ]);
});

test("Twisty Timer's list for other timers is read", () => {
  expect(solvesIn(`"1h 2:03.45";"${CUBE}";"2025-01-08T19:50:06.520+01:00";"DNF"`)).toMatchObject([
    { ms: 3_723_450, penalty: "dnf", date: Date.UTC(2025, 0, 8, 18, 50, 6, 520) },
  ]);
});

test("CubeDesk's export gives a session for each puzzle", () => {
  const turns = [0, 250].map((ms) => ({ turn: "R", completedAt: new Date(1.7e12 + ms).toISOString() }));
  const solves = [
    { time: -1, raw_time: 1.005, dnf: true, plus_two: true, cube_type: "333", started_at: 3000 },
    { time: 10.07, raw_time: null, plus_two: true, cube_type: "333", started_at: 2000, notes: "n" },
    { time: 5, raw_time: 5, cube_type: "333bl", started_at: 1000, smart_turns: JSON.stringify(turns) },
  ].map((solve) => ({ ...solve, session_id: "a" }));
  expect(read(JSON.stringify({ sessions: [{ id: "a", name: "Home" }], solves })).sessions).toMatchObject([
    {
      name: "Home",
      solves: [
        { ms: 8070, penalty: "+2", comment: "n" },
        { ms: 1005, penalty: "dnf" },
      ],
    },
    { name: "Home", puzzle: "333bf", solves: [{ moves: "R R", times: "0 250" }] },
  ]);
});

describe("our CSV", () => {
  const RELEASED =
    "date,size,time,penalty,result,assisted,turns,turns_per_second,scramble,moves,move_times_ms";
  const session = { id: "s", name: "=Home", puzzle: "333", kind: "virtual" };

  test("begins with the released columns, and has no cell that runs as a formula", () => {
    const records = [aSolve(1, { session: "s", penalty: "+2", ms: 59_997, comment: '=1+1,"x"' })];
    const [header, row] = toCsv({ sessions: [session], records }).split("\r\n");
    expect(header.startsWith(`\uFEFF${RELEASED},`)).toBe(true);
    expect(row).toMatch(
      /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,3x3,59\.99,plus 2,61\.99,no,2,0\.03,R U,U' R',0 900,'=Home,/,
    );
    expect(row).toContain(`"'=1+1,""x"""`);
  });

  test.each(["ok;=1+1", " =1+1", "a\n@b", 'ok;"+1', "a\t-1", "＝1"])(
    "keeps %j from being a formula, wherever cells are split",
    (comment) => {
      const csv = toCsv({ sessions: [session], records: [aSolve(1, { session: "s", comment })] });
      for (const cell of csv.split(/[,;\t\n]/)) expect(cell).not.toMatch(/^[ "]*[=+\-@＝]/);
      expect(solvesIn(csv)[0].comment).toBe(comment);
    },
  );

  test("spells a big cube's old slices as other programs do", () => {
    const records = newRecords();
    records.addSolve(aSolve(1, { puzzle: "555", moves: "M R" }));
    expect(solvesIn(records.exported("csv"))[0].moves).toBe("2-4Lw R");
  });

  test("keeps the fields that have no column", () => {
    const records = [aSolve(1, { session: "s", method: "roux", incomplete: true })];
    expect(solvesIn(toCsv({ sessions: [session], records }))).toMatchObject([
      { method: "roux", incomplete: true },
    ]);
  });

  test("gives back whatever was written", () => {
    const words = fc.string({ unit: fc.constantFrom(..."'\"=+-,; \n\t\u000007/a魔") });
    fc.assert(
      fc.property(
        words,
        words,
        fc.nat(1e7),
        fc.constantFrom("none", "+2", "dnf"),
        (name, comment, ms, penalty) => {
          const {
            id,
            session: _,
            ...solve
          } = aSolve(1, { comment, ms, penalty, phases: [5], puzzle: "sq1" });
          const csv = toCsv({ sessions: [{ ...session, name }], records: [{ ...solve, id, session: "s" }] });
          expect(read(csv).sessions).toEqual([{ ...session, name, solves: [{ ...solve, id }] }]);
        },
      ),
    );
  });

  test.each([
    ["as released", ",", "2026-12-25 20:53:00", "12.30"],
    ["from an American Excel", ",", "12/25/2026 8:53 PM", "12.3"],
    ["from a German Excel", ";", "25.12.2026 20:53", "12,3"],
    ["from a Chinese Excel", ",", "2026/12/25 20:53", "12.3"],
    ["with its dates as numbers", "\t", "46381.87013889", "12.3"],
  ])("is read %s", (_, delimiter, date, time) => {
    const row = [date, "4x4", time, "plus 2", "14.3", "no", "1", "0.1", "R", "R'", "0"];
    const csv = ["My times", "", RELEASED.split(",").join(delimiter), row.join(delimiter), delimiter].join(
      "\r\n",
    );
    expect(read(csv)).toMatchObject({
      problems: [],
      sessions: [
        { id: "virtual-444", solves: [{ date: local("2026-12-25T20:53"), ms: 12_300, penalty: "+2" }] },
      ],
    });
  });

  test.each(["1128.0", "1,128", "1 128,00", "1128 ms"])(
    "may be padded, and have a whole number written %s",
    (whole) => {
      const header = "date; size; time; penalty; session; puzzle; time_ms; phase_ends_ms";
      const { sessions } = read(`${header}\n; 3x3; 1.12; ; Home; 333.0; ${whole}; 500.0`);
      expect(sessions).toMatchObject([
        { name: "Home", solves: [{ puzzle: "333", ms: 1128, phases: [500] }] },
      ]);
    },
  );

  test("says how it read a date that could be either", () => {
    const { sessions, assumption } = read(`${RELEASED}\n01/02/2026 10:00,3x3,1,,1,no,0,0,,,`, true);
    expect([sessions[0].solves[0].date, assumption.en]).toEqual([
      local("2026-02-01T10:00"),
      "Dates such as 1/2 were read as 1 February.",
    ]);
  });
});

test.each([
  ["", "empty"],
  ["R U R'", "no timer's export"],
  ['{"session1":[[[0,1', "cut short"],
  ['{"format":"mofang-backup"}', "Restore"],
])("%j is refused with its cause", (text, cause) => {
  expect(readSolves(text, { name: "a", dayFirst: false }).message.en).toContain(cause);
});
