import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { caseOn } from "../../../src-renderer/core/cases/recognise";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";

const BUNDLE = fileURLToPath(new URL("../../../out/cli/mofang.js", import.meta.url));
const mofang = (args, input = "") =>
  spawnSync(process.execPath, [BUNDLE, ...args, "--lang", "en"], { input, encoding: "utf8" });

test("a case's scrambles differ, and it is solved in one look only if it is known", () => {
  const scrambles = mofang(["scramble", "--case", "pll ga", "--count", "3", "--seed", "1"])
    .stdout.trim()
    .split("\n");
  const cubes = scrambles.map((moves) => applyMoves(solvedState(3), algorithm(moves)));
  expect(new Set(scrambles).size).toBe(3);
  expect(cubes.map((cube) => caseOn("pll", cube, "D")?.name)).toEqual(["PLL Ga", "PLL Ga", "PLL Ga"]);

  const looks = (knows) => {
    const { steps } = JSON.parse(
      mofang(["solve", "--method", "cfop", "--json", "--knows", knows], cubes[0]).stdout,
    );
    expect(steps.map(({ id }) => id)).toEqual(["cross", "f2l", "oll", "pll"]);
    return steps[3].parts.map((part) => part.case);
  };
  expect(looks("oll, PLL Ga")).toEqual(["PLL Ga"]);
  expect(looks("two-look")).toEqual(["CP Adjacent", expect.stringMatching(/^PLL [UHZ]/)]);
});

test("a name that is no case is named", () => {
  const { status, stderr } = mofang(["solve", "--method", "cfop", "--knows", "oll,OLL 58"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("“OLL 58”")]);
});
