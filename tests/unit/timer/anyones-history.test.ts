import { describe, expect, test } from "vitest";
import { readSolves } from "../../../src-main/records/import/read-solves";
import { eventNamed } from "../../../src-main/records/puzzle-names";
import { timesIn } from "../../../src-renderer/core/timer/pasted-history";
import { formatInFull } from "../../../src-renderer/core/timer/result";
import { launchTimer } from "./timer-place";

const CUBE = "U' B2 L2 D2 F2 U L2 D' B' L' U' R F2 D2 F U' R D'";
const read = (lines, roles = undefined) =>
  readSolves([lines].flat().join("\r\n"), { name: "times", dayFirst: false }, roles).value;
const solvesIn = (lines, roles = undefined) => read(lines, roles).sessions.flatMap(({ solves }) => solves);
const resultsIn = (lines, roles = undefined) => solvesIn(lines, roles).map(formatInFull).join(" ");
const local = (text) => new Date(text).getTime();

test("Cubeast's solves come with their moves and penalties", () => {
  const rows = [
    "id,date,dnf,time,one_turn_away_two_second_penalty,inspection_two_second_penalty,timer_time,solution,session_name,scramble",
    `1,2025-11-11 02:40:51 UTC,false,29121,true,true,25121,F[0] R'[239],Home,${CUBE}`,
    `2,2025-10-29 19:54:47 UTC,true,,false,false,,,Home,${CUBE}`,
  ];
  expect(solvesIn(rows)).toMatchObject([
    { ms: 0, penalty: "dnf", moves: "" },
    {
      ms: 25_121,
      penaltyMs: 4000,
      moves: "F R'",
      times: "0 239",
      date: Date.UTC(2025, 10, 11, 2, 40, 51),
      scramble: CUBE,
    },
  ]);
});

test("Twisty rows are read with no header, and with dates in seconds", () => {
  expect(solvesIn('"333";"Normal";"12070";"1674636600";"L2 D2";"0";""')).toMatchObject([
    { ms: 12_070, date: 1_674_636_600_000 },
  ]);
});

test("Twisty rows that a spreadsheet has widened, padded or dressed up keep their values", () => {
  const row = (time, code, ...more) =>
    ["333", " Normal", time, "1674636600000", "L2 D2", code, ...more].map((cell) => `"${cell}"`).join(";");
  const header = '"Puzzle";"Category";"Time(millis)";"Date(millis)";"Scramble";"Penalty";"Comment"';
  expect(solvesIn([row(12070, 0, "", ""), row(9000, 0, "lucky", "checked")])).toMatchObject([
    { ms: 12_070, comment: "" },
    { ms: 9000, comment: "lucky checked" },
  ]);
  expect(read([header, row("1.4340E+04", "1.0", 'a";"b'), '"";"";"";"";"";"";""'])).toMatchObject({
    sessions: [{ name: "3×3 Normal", solves: [{ ms: 12_340, penalty: "+2", comment: 'a";"b' }] }],
    problems: [],
  });
  expect(read([header, row("1.43E+04", 0, "")]).problems[0].en).toContain("“1.43E+04” is not a time");
});

test("times with exponents are read, also a spreadsheet's parts of a day", () => {
  expect(resultsIn(["Time,Comment", "1.521E+01,a", "1.987000000000000099e+01,b", "9.25926E-05,c"])).toBe(
    "15.21 19.87 8.00",
  );
});

test("Cubic Timer's events are known, and its multi-blind result is unpacked", () => {
  const rows = [
    '"Puzzle";"Category";"Time(millis)";"Date(millis)";"Scramble";"Penalty";"Comment"',
    ...["333bld 95120", "333mbld 997001500001", "333fmc 28000"].map(
      (row) => `"${row.replace(" ", '";"Normal";"')}";"1714200100000";"R";"0";""`,
    ),
  ];
  expect(solvesIn(rows)).toMatchObject([
    { puzzle: "333bf" },
    { puzzle: "333mbf", ms: 1_500_000, cubes: { solved: 4, attempted: 5 } },
    { puzzle: "333fm", ms: 28_000 },
  ]);
});

const STATISTICS = [
  "该统计信息由csTimer自动生成于2024-1-2",
  "成功/总计: 3/4",
  "单次",
  "    最快: 9.50",
  "成绩列表:",
  `1. 35.20   ${CUBE} `,
  `2. (14.34+[pop, twice])   ${CUBE}   @2024-01-02 10:11:12 `,
  `3. DNF(9.50)   ${CUBE}`,
  "4. 1:02.00=20.00+42.00   R++ D-- R++ U",
  "  R-- D++ R-- U'",
];

test("csTimer's statistics text is read in any language, with all that it may show", () => {
  expect(solvesIn(STATISTICS)).toMatchObject([
    { ms: 35_200, scramble: CUBE, puzzle: "333" },
    { ms: 12_340, penalty: "+2", comment: "pop, twice", scramble: CUBE, date: local("2024-01-02T10:11:12") },
    { ms: 9500, penalty: "dnf" },
    { ms: 62_000, phases: [20_000], puzzle: "minx", scramble: "R++ D-- R++ U\n  R-- D++ R-- U'" },
  ]);
});

test.each([
  [["12.34", "15.02+", "", "DNF(13.10)", "1:01.50"]],
  [["Meine Zeiten", "12,34", "15,02+", "DNF(13,10)", "1:01,50"]],
  ["12.34, (15.02+), (DNF(13.10)), 1:01.50"],
  [["avg of 4: 12.00", "Time List:", "12.34, 15.02+, DNF(13.10), 1:01.50"]],
  ["12.34,15.02+,DNF(13.10),1:01.50"],
  ["12,34; 15,02+; DNF(13,10); 1:01,50"],
  [["1) 12.34", "2) 13.02+2", "3) DNF(13.10)", "4) 1:01.50"]],
  [["12.34 s", "13.02 (+2)", "13.10 DNF", "1分01秒50"]],
])("the list %j is read", (lines) => {
  expect(resultsIn(lines)).toBe("12.34 15.02+ DNF(13.10) 1:01.50");
});

test("a list names the line that is no time", () => {
  expect(read(["12.34", "13.00", "soon", "14.00"]).problems).toMatchObject([
    { en: "Line 3: “soon” is not a time." },
  ]);
});

describe("a home-made sheet", () => {
  test.each([
    [["Datum;Zeit;Würfel", "11.01.2025;111,29;3x3", "13.01.2025;27,29;2x2"]],
    [
      [
        "我的成绩 2025",
        "",
        "项目,序号,用时,日期",
        "三阶,1,1:51.29,2025年1月11日",
        "二阶,2,27.29,2025年1月13日",
      ],
    ],
    [["2x2x2\t27.29s\t1/13/2025", "3x3x3\t1m 51.29s\t1/11/2025"]],
    [["Fecha|Cubo|Tiempo|ao5", "11 de enero de 2025|333|111.29|-", "13 ene 2025|222|27.29|30.00"]],
    [["2025. 1. 11;3x3;111.29", "2025. 1. 13;2x2;27.29", "Average;;69.29"]],
    [["Date,Cube,Min,Sec,DNF", "2025-01-11,3x3,1,51.29,FALSE", "2025-01-13,2x2,0,27.29,FALSE"]],
    [["2025-01-11;3x3;0,001288079", "2025-01-13;2x2;0,000315856"]],
    [["Day,3x3,2x2", "45668,111.29,", "45670,,27.29"]],
    [["when,what,ms", '"Jan 11, 2025",3×3,111290', '"Jan 13, 2025",2×2,27290']],
  ])("%j is plain", (lines) => {
    expect(read(lines).problems).toEqual([]);
    expect(solvesIn(lines).sort((a, b) => a.date - b.date)).toMatchObject([
      { puzzle: "333", ms: 111_290, date: local("2025-01-11T00:00") },
      { puzzle: "222", ms: 27_290, date: local("2025-01-13T00:00") },
    ]);
  });

  test("keeps its penalties, scrambles, remarks and times of day, oldest first", () => {
    const rows = [
      "a,b,c,d,e,f",
      `2025-01-12,9:05,12.00,+2,${CUBE},pop`,
      `2025-01-11,18:30,13.00,DNF,${CUBE},`,
    ];
    expect(solvesIn(rows)).toMatchObject([
      { ms: 13_000, penalty: "dnf", date: local("2025-01-11T18:30"), scramble: CUBE },
      { ms: 12_000, penalty: "+2", comment: "pop" },
    ]);
  });

  test("as CubeTime writes it has its zone", () => {
    const rows = [
      "Time,Comment,Scramble,Date",
      `15.21,"",${CUBE},2024-04-27 06:45:00 +0200`,
      `19.87,"slow",${CUBE},2024-04-27 06:41:40 +0200`,
    ];
    expect(solvesIn(rows)).toMatchObject([
      { ms: 19_870, comment: "slow", date: Date.UTC(2024, 3, 27, 4, 41, 40) },
      { ms: 15_210 },
    ]);
  });

  test.each([
    [
      ["Tag;Kreuz;Gesamt", "1.2.2025;3,10;21,50", "2.2.2025;2,90;20,00"],
      ["date", "nothing", "time"],
      "21.50 20.00",
    ],
    [["1;5,50", "0;58,20", "1;2,00"], ["minutes", "time"], "1:05.50 58.20 1:02.00"],
    [["Name,Age", "Bob,34", "Al,28"], ["comment", "time"], "34.00 28.00"],
    [["1234", "2345"], ["milliseconds"], "1.23 2.34"],
    [["Tetraedro,9.10", "Tetraedro,8.00"], ["puzzle", "time"], "9.10 8.00"],
  ])("%j is asked about, and read as answered", (lines, roles, results) => {
    expect(read(lines).columns).toHaveLength(roles.length);
    expect(resultsIn(lines, roles)).toBe(results);
  });
});

test.each(
  Object.entries({
    "3x3 OH": "333oh",
    "Square-1": "sq1",
    "3BLD": "333bf",
    五魔方: "minx",
    五阶魔方: "555",
    "4阶": "444",
    "2x2x2 Cube": "222",
  }),
)("%s is an event", (name, id) => expect(eventNamed(name)).toBe(id));

describe("pasted in the Timer", () => {
  test.each([
    ["history", "12.34"],
    ["history", "12.34, 13.00"],
    ["history", STATISTICS.join("\n")],
    ["history", `No.;Time;Comment;Scramble;Date\n1;2.38;;${CUBE};N/A\n2;1.93;;${CUBE};N/A`],
    ["history", '"333";"Normal";"12070";"1674636600";"L2";"0";""\n'.repeat(2)],
    ["beside scrambles", `avg of 5: 9.00\n1. 9.00   ${CUBE}\n2. (5.72+)   ${CUBE}`],
    [undefined, `1. 9.00   ${CUBE}`],
    [undefined, `1. ${CUBE}\n2. ${CUBE}`],
    [undefined, "(1,0)/ (-3,3)/ (0,-1)/\n(4,3)/ (2,-1)/ (3,0)/"],
    [undefined, `${CUBE}\nR U // cross 1.23\nF2 // pair 2.00`],
    [undefined, "UR3+ DR2- DL1+ UL0+ U4- R2+ ALL1+ y2"],
  ])("it is %s: %j", (kind, text) => expect(timesIn(text)).toBe(kind));

  test("times are imported for the puzzle on show, and can be undone", async () => {
    const { press, paste, run, solves, timer } = await launchTimer("timer.real");
    await press("Mod+2");
    await paste("4.56\n5.67+");
    await expect.poll(() => timer.sessions.current.value).toMatchObject({ puzzle: "222", solves: 2 });
    await run("edit.undo");
    expect(await solves()).toEqual([]);
  });
});
