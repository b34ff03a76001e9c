import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { puzzles } from "cubing/puzzles";
import { afterAll, describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, sizeOf, solvedState } from "../../../src-renderer/core/cube/state";
import { after, cycled, painted, spelt } from "../diagnosis/cubes";
import { solveOf } from "../review/solves";
import { CFOP_SOLVE } from "../timer/cfop-solve";

const BUNDLE = fileURLToPath(new URL("../../../out/cli/mofang.js", import.meta.url));
const CUBE = after("R U F' L2 D B R' U2 F D' L B2");
const TWISTED = cycled(CUBE, [8, 9, 20]);

const folder = mkdtempSync(join(tmpdir(), "mofang-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function start(args, locale = "C") {
  const env = { ...process.env, LC_ALL: locale, LANGUAGE: "" };
  return spawn(process.execPath, [BUNDLE, ...args.split(" ")], { cwd: folder, env });
}

async function mofang(args, input = "", locale = undefined) {
  const child = start(args, locale);
  // A command that refuses its arguments never reads its input.
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { status, out, err };
}

const done = (out) => ({ status: 0, out, err: "" });
const solves = (state, moves) => isSolved(applyMoves(state, algorithm(moves, sizeOf(state))));

describe.concurrent("apply", () => {
  test("prints the state after the moves in a file", async () => {
    writeFileSync(join(folder, "moves.txt"), "\ufeffR’2 R’\r\n");
    expect(await mofang("apply moves.txt")).toEqual(
      done("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n"),
    );
  });

  test("goes on from a state whose centres have moved, at its size", async () => {
    expect(await mofang(`apply --from ${after("x 3Rw", 5)}`, "3Rw' x'")).toEqual(done(`${solvedState(5)}\n`));
  });

  test("refuses nonsense whole, pointing at it", async () => {
    expect(await mofang("apply", "R U\nF 4Rw")).toEqual({
      status: 1,
      out: "",
      err: expect.stringMatching(/Line 2, column 3.*4Rw/),
    });
  });
});

describe.concurrent("check", () => {
  test("says which order it took", async () => {
    const [u, r, f, d, l, b] = CUBE.match(/.{9}/g);
    expect(await mofang("check", u + l + f + r + b + d)).toEqual({
      status: 0,
      out: "solvable\n",
      err: expect.stringContaining("U L F R B D"),
    });
  });

  test("says how to mend a twisted corner", async () => {
    expect(await mofang("check", TWISTED)).toEqual({
      status: 1,
      out: expect.stringMatching(/^twisted-corner: .*\n.*twist any one corner/),
      err: "",
    });
  });

  test("gives faults and repairs as JSON, in face letters", async () => {
    const { status, out } = await mofang("check --json", spelt(painted(CUBE, 4, "F"), "YOGWRB").join(""));
    expect(status).toBe(1);
    expect(JSON.parse(out)).toMatchObject({
      solvable: false,
      faults: [{ fault: "colour-count" }, { fault: "centres", message: expect.stringContaining("green") }],
      repairs: [CUBE],
    });
  });
});

test.concurrent("apply says how it read r, and takes a link's own size", async () => {
  expect(await mofang("apply --size 4", "r")).toMatchObject({
    out: `${after("Rw", 4)}\n`,
    err: expect.stringContaining("--lowercase slice"),
  });
  expect(await mofang("apply --size 4 --lowercase slice", "r")).toEqual(done(`${after("2R", 4)}\n`));
  expect(await mofang("apply", "https://alg.cubing.net/?puzzle=2x2x2&setup=F&alg=R-")).toEqual(
    done(`${after("F R'", 2)}\n`),
  );
});

describe.concurrent("solve", () => {
  test.each(["seven", "seven-short"])("%s explains seven steps that solve the cube", async (method) => {
    const { moves, steps } = JSON.parse(
      (await mofang(`solve --json --method ${method} --lang zh-CN`, CUBE)).out,
    );
    expect(solves(CUBE, moves)).toBe(true);
    expect(steps.map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(steps.flatMap((step) => step.moves || []).join(" ")).toBe(moves);
    expect(steps[0].parts[0].text).toContain("角块");
  });

  test.each(["seven", "short"])("%s takes cubes in mirrored letters", async (method) => {
    const cubes = [CUBE, after("R U F' U2 R", 2)].map((state) => spelt(state, "ULFDRB").join(""));
    const lines = (await mofang(`solve --batch --method ${method}`, cubes.join("\n"))).out.split("\n");
    expect(cubes.map((cube, index) => solves(cube, lines[index]))).toEqual([true, true]);
  });

  test("a batch keeps a line for each state", async () => {
    const input = [after("R"), TWISTED, "", "# a remark", solvedState(3), solvedState(4), after("U")].join(
      "\r\n",
    );
    const { status, out, err } = await mofang("solve --batch --method short", input);
    expect(out).toMatch(/^R'\nerror: .*twisted.*\n\n\nU'\n$/);
    expect(err).toMatch(/^mofang: Line 2: .*\n$/);
    expect(status).toBe(1);
  });
});

test.concurrent("a 5×5's solution and its algorithms solve it in cubing.js", async () => {
  const scramble = (await mofang("scramble --size 5 --seed 1")).out;
  const { moves, steps } = JSON.parse((await mofang("solve --json", after(scramble.trim(), 5))).out);
  const end = (await puzzles["5x5x5"].kpuzzle()).defaultPattern().applyAlg(`${scramble} ${moves}`);
  const solved = (await puzzles["5x5x5"].kpuzzle()).defaultPattern();
  // A face's four centres of one kind look alike.
  const pieces = ({ patternData }) =>
    Object.entries(patternData)
      .map(([name, orbit]) => orbit.pieces.map((piece) => (/^CENTERS2?$/.test(name) ? piece >> 2 : piece)))
      .join();
  const holds = regrips(5).map(({ rotations }) => pieces(solved.applyAlg(formatMoves(5, rotations))));
  expect(holds).toContain(pieces(end));
  for (const part of steps.flatMap(({ parts }) => parts)) expect(part.moves).toContain(part.algorithm);
});

describe.concurrent("review", () => {
  const { scramble, moves, times } = solveOf(CFOP_SOLVE);
  const [scrambled, solution] = [formatMoves(3, scramble), formatMoves(3, moves)];

  test("gives each step its moves, case and time, and a better way where there is one", async () => {
    const stamped = solution.split(" ").map((move, place) => `${move}[${times[place]}]`);
    const { method, solved, steps } = JSON.parse(
      (await mofang("review --json", `${scrambled}\n${stamped.join(" ")}`)).out,
    );
    expect([method, solved, steps.map((step) => step.moves)]).toEqual(["cfop", true, CFOP_SOLVE]);
    expect(steps[0]).toMatchObject({ id: "cross", turns: 6, ms: 1000, better: "R F D2 L D" });
    expect(steps[5]).toMatchObject({ id: "oll", case: "OLL 45", ms: 1200 });
    expect(steps[5].better).toBeUndefined();
  });

  test("answers every line of a batch, a bad one with its cause", async () => {
    const lines = [`${scrambled}\t${CFOP_SOLVE[0]} // cross\\nU R`, "R U\tR Q", "R U R'", "R U\tU' R'"];
    const { status, out, err } = await mofang("review --batch --json", lines.join("\r\n"));
    expect(out.trim().split("\n").map(JSON.parse)).toMatchObject([
      { method: "cfop", solved: false, steps: [{ id: "cross" }, { id: "pair", moves: "U R" }] },
      { error: expect.stringContaining("Q") },
      { error: expect.stringContaining("tab") },
      { solved: true },
    ]);
    expect([status, err]).toEqual([1, expect.stringMatching(/line 2.*\n.*line 3/i)]);
  });
});

describe.concurrent("scramble", () => {
  test("repeats itself only for the same seed", async () => {
    const [first, second, unseeded] = await Promise.all(
      [" --seed 7", " --seed 7", ""].map(
        async (seed) => (await mofang(`scramble --size 4 --count 3${seed}`)).out,
      ),
    );
    expect(new Set(first.trim().split("\n")).size).toBe(3);
    expect(second).toBe(first);
    expect(unseeded).not.toBe(first);
  });

  test("gives a 4×4 the Timer's random state, with no option", async () => {
    // Random moves were always 44.
    const lengths = (await mofang("scramble --size 4 --count 3 --seed 1")).out
      .trim()
      .split("\n")
      .map((line) => line.split(" ").length);
    expect(lengths).not.toEqual([44, 44, 44]);
    expect((await mofang("scramble --size 4 --random-state")).status).toBe(2);
  });

  test("stops quietly when its reader has had enough", async () => {
    const child = start("scramble --size 7 --count 1000000");
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });
});

test.concurrent.each([
  ["solve", TWISTED, 1, "twisted-corner"],
  ["solve", `${CUBE}\n${CUBE}`, 1, "--batch"],
  ["solve --method optimal", after("Rw", 5), 1, "5×5"],
  ["apply --size 3", "https://alg.cubing.net/?puzzle=4x4x4&alg=R", 1, "The link is for a 4×4"],
  ["check missing.txt", "", 1, "no such file"],
  ["check", Buffer.from("\ufeffR U", "utf16le"), 1, "Save it as UTF-8"],
  ["apply", " ".repeat(17 * 2 ** 20), 1, "larger than 16 MB"],
  ["slove", "", 2, "neither a subcommand"],
  ["--verison", "", 2, "not an option"],
  ["check --size 3", "", 2, "not an option"],
  ["check a b", "", 2, "too many"],
  ["apply --size 8", "", 2, "one of 2, 3"],
  ["scramble --count", "", 2, "needs a value"],
  ["scramble --count 1.5", "", 2, "whole number"],
])("%s is refused (%#)", async (args, input, status, cause) => {
  expect(await mofang(args, input)).toEqual({ status, out: "", err: expect.stringContaining(cause) });
});

test.concurrent("help follows the system's language unless one is named", async () => {
  expect((await mofang("--help", "", "zh_TW.UTF-8")).out).toContain("魔術方塊");
  expect((await mofang("solve --help --lang zh-CN", "", "zh_TW.UTF-8")).out).toContain("魔方游戏");
  expect(await mofang("--version")).toEqual(done(`${version}\n`));
});
