import { expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { readPasted } from "../../../src-renderer/core/cube/reading/pasted";
import { after, cycled, painted, pick, spelt } from "../diagnosis/cubes";

const CUBE = after("R U F' L2 D B R' U2 F D'");
const spaced = (text) => [...text].join(" ");

test.each([
  ["empty", " \r\n\ufeff"],
  ["empty", "// only a remark"],
  ["state", CUBE],
  ["state", spaced(CUBE)],
  ["state", `Dad's cube\n${CUBE}`],
  ["state", after("R U F", 2)],
  ["state", cycled(CUBE, [7, 19])],
  ["state", CUBE.slice(1)],
  ["state", CUBE.slice(9)],
  ["state", `${CUBE}U`],
  ["state", CUBE.repeat(2).slice(0, 75)],
  ["state", spaced(CUBE.slice(1))],
  ["state", painted(CUBE, 3, "X")],
  ["state", spelt(CUBE.slice(1), "WRGYOB").join(",")],
  ["state", spelt(CUBE.slice(1), "123456").join("")],
  ["state", after("R U F", 2).slice(1)],
  ["moves", "RUF"],
  ["moves", "R y ".repeat(12)],
  ["bad-moves", "https://example.com/?alg=R_U"],
  ["moves", "RUR'U'".repeat(6)],
  ["moves", "RU".repeat(12)],
  ["moves", "RU".repeat(27)],
  ["moves", "U R F D L B ".repeat(9)],
  ["moves", "R U2 F' D L2 B ".repeat(4)],
  ["bad-moves", `${"R U' F' D L' B ".repeat(4)}Q`],
  ["bad-moves", `${"R U F D L B ".repeat(9)}(`],
  ["bad-moves", "Good morning"],
])("%s: %j", (kind, text) => expect(readPasted(text, 3).kind).toBe(kind));

test("the original's names are moves, however many", () => {
  expect(readPasted("UL RD FC DL LU BC ".repeat(4), 3, "original").kind).toBe("moves");
});

test("long spaced lists of plain face turns are moves", () => {
  const random = seededRandom(3);
  for (const length of [23, 24, 25, 53, 54, 55, 96]) {
    for (let round = 0; round < 10; round++) {
      const text = Array.from({ length }, () => pick(random, "URFDLB")).join(" ");
      expect(readPasted(text, 3).kind, text).toBe("moves");
    }
  }
});
