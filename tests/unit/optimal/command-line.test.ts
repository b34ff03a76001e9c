import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { lengthOf } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { cacheIn } from "../../cache";
import { BUILT, roomyMachine } from "./machine";

const after = (moves, size = 3) => applyMoves(solvedState(size), algorithm(moves, size));
const J_PERM = after("R U2 R' U' R U2 L' U R' U' L");
const ANACONDA = after("L U B' U' R L' B R' F B' D R D' F'");
const DEPTH_18 = after("D L' D' B2 U2 L F2 D2 R' U' D2 F' L2 F B' L2 D B'");
const SUPERFLIP = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB";

/** The command line, with a cache folder of its own. */
function session(built = fileURLToPath(BUILT)) {
  const cache = cacheIn(roomyMachine(onTestFinished).cacheFolder);
  const env = {
    ...process.env,
    LC_ALL: "C",
    LANGUAGE: "",
    ...cache.env,
    MOFANG_TABLE: "stand-in",
  };
  const start = (args, input = "") => {
    const child = spawn(process.execPath, [join(built, "cli/mofang.js"), ...args.split(" ")], { env });
    child.stdin.on("error", () => {}).end(input);
    return child;
  };
  const run = async (args, input = "") => {
    const child = start(args, input);
    const [out, err, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, out, err };
  };
  return { start, run, folder: cache.folder };
}

const objects = ({ out }) =>
  out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test.each([1, 3])("optimal proves known lengths on %i threads", async (threads) => {
  const cubes = [solvedState(3), after("R U x"), after("R U F R", 2), J_PERM, ANACONDA];
  const solutions = objects(
    await session().run(`solve --method optimal --threads ${threads} --batch --json`, cubes.join("\n")),
  );
  expect(solutions).toMatchObject(
    [0, 2, 4, 10, 14].map((length) => ({ length, atLeast: length, optimal: true })),
  );
  expect(isSolved(applyMoves(ANACONDA, algorithm(solutions[4].moves)))).toBe(true);
});

test("--time stops optimal with its best so far, and it claims no proof", async () => {
  const { run } = session();
  const [{ moves, length, atLeast, optimal }] = objects(
    await run("solve --method optimal --time 200 --json", DEPTH_18),
  );
  expect(isSolved(applyMoves(DEPTH_18, algorithm(moves)))).toBe(true);
  expect(optimal).toBe(false);
  expect(atLeast).toBeGreaterThan(8);
  expect(atLeast).toBeLessThan(Math.min(18, length));
  expect((await run("solve --method optimal --time 0", DEPTH_18)).err).toMatch(/found \d+, at least 9/);
});

test("short solves the superflip, and proves the shortest where that is near", async () => {
  const { run } = session();
  const [hard] = objects(await run("solve --method short --json", SUPERFLIP));
  expect(isSolved(applyMoves(SUPERFLIP, algorithm(hard.moves)))).toBe(true);
  expect(hard.length).toBeLessThanOrEqual(21);
  expect(objects(await run("solve --method short --time 60000 --json", J_PERM))).toMatchObject([
    { length: 10, optimal: true },
  ]);
});

test("short and the lesson take a big cube", async () => {
  const cube = after("Rw U 2F' R2 Dw L' Bw2 U' Fw R", 4);
  for (const method of ["short --time 300", "seven"]) {
    const [{ moves, length }] = objects(await session().run(`solve --method ${method} --json`, cube));
    expect(isSolved(applyMoves(cube, algorithm(moves, 4)))).toBe(true);
    expect(length).toBe(lengthOf(4, algorithm(moves, 4)));
  }
});

test.runIf(process.platform !== "win32")("Ctrl+C ends optimal with its best so far", async () => {
  const { start, folder } = session();
  // The warning about this table tells that the search has begun.
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "stand-in-1.bin"), "");
  const child = start("solve --method optimal --json", SUPERFLIP);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [out, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  expect([status, JSON.parse(out).optimal]).toEqual([0, false]);
  expect(isSolved(applyMoves(SUPERFLIP, algorithm(JSON.parse(out).moves)))).toBe(true);
});

test("--to reaches a pattern, and says what is wrong with one", async () => {
  const { run } = session();
  const pattern = applyMoves(DEPTH_18, algorithm("R U2 R' U' R U2 L' U R' U' L y"));
  const [{ moves, length }] = objects(await run(`solve --method optimal --json --to ${pattern}`, DEPTH_18));
  expect([applyMoves(DEPTH_18, algorithm(moves)), length]).toEqual([pattern, 10]);
  const refusal = (status, cause) => ({ status, out: "", err: expect.stringContaining(cause) });
  expect(await run(`solve --to ${pattern}`, J_PERM)).toEqual(refusal(2, "--method optimal"));
  expect(await run("solve --method short --to UUU", J_PERM)).toEqual(refusal(1, "The pattern is not"));
  expect(await run(`solve --method short --to ${solvedState(2)}`, J_PERM)).toEqual(refusal(1, "2×2"));
  expect(await run("solve --method optimal", solvedState(4))).toEqual(refusal(1, "--method short"));
});

test.runIf(process.platform === "linux")(
  "the large table is made after a kill, used, distrusted and removed",
  async () => {
    const { start, run, folder } = session();
    const killed = start("tables --make");
    expect(String(await once(killed.stdout, "data"))).toMatch(/5 MB .* seconds/);
    await once(killed.stderr, "data");
    killed.kill("SIGKILL");
    await once(killed, "close");
    expect(await run("tables --make")).toMatchObject({ status: 0, err: expect.stringContaining("%") });

    const proven = { status: 0, out: expect.stringContaining('"optimal":true,"atLeast":10') };
    expect(await run("solve --method optimal --json", J_PERM)).toEqual({ ...proven, err: "" });
    const file = join(folder, "stand-in-1.bin");
    writeFileSync(file, readFileSync(file).fill(255, 4_700_000, 5_000_000));
    expect(await run("solve --method optimal --json", J_PERM)).toEqual({
      ...proven,
      err: expect.stringContaining("damaged"),
    });

    expect((await run("tables")).status).toBe(2);
    expect(existsSync(file)).toBe(true);
    expect((await run("tables --remove")).status).toBe(0);
    expect(readdirSync(folder)).toEqual([]);
  },
);

test("damage to the shipped tables is refused", async () => {
  const { cacheFolder: built } = roomyMachine(onTestFinished);
  for (const part of ["cli", "solver", "tables/two-phase.bin"])
    cpSync(new URL(part, BUILT), join(built, part), { recursive: true });
  writeFileSync(join(built, "package.json"), '{"type": "module"}');
  const file = join(built, "tables/two-phase.bin");
  const bytes = readFileSync(file);
  bytes[30_000_000] ^= 1;
  writeFileSync(file, bytes);
  expect(await session(built).run("solve --method optimal", J_PERM)).toEqual({
    status: 1,
    out: "",
    err: expect.stringContaining("damaged"),
  });
});
