/** Lengths and times of the two seven-step solvers, beside Cubex. Usage: tsx bench/seven-step.ts [CUBES] */
import { spawnSync } from "node:child_process";
import { fromCubies, randomCubies } from "../src-renderer/core/cube/cubies";
import { FACES, type Face } from "../src-renderer/core/cube/face";
import { faceMove, lengthOf, simplify } from "../src-renderer/core/cube/move";
import { seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved, type State } from "../src-renderer/core/cube/state";
import { methodFor } from "../src-renderer/core/methods";
import type { Solution } from "../src-renderer/core/teaching/solution";

type Solver = (state: State) => Pick<Solution, "moves"> & Partial<Solution>;

const CUBEX = "rubiks_cubex";
const CUBEX_ORDER: readonly Face[] = ["U", "L", "F", "R", "B", "D"];
const CUBEX_CLOCKWISE = ["UL", "DR", "LD", "RU", "FC", "BA"];

/** Cubex prints quarter turns; they are merged, so that a half turn counts one for it too. */
const cubex: Solver = (state) => {
  const faces = CUBEX_ORDER.map((face) => state.slice(FACES.indexOf(face) * 9).slice(0, 9));
  const layout = Array.from(faces.join(""), (letter) => CUBEX_ORDER.indexOf(letter as Face) + 1).join("");
  const names =
    spawnSync(CUBEX, [layout], { encoding: "utf8" }).stdout.match(/\b[UDLRFB][LRUDCA](?=,)/g) ?? [];
  return {
    moves: simplify(names.map((name) => faceMove(name[0] as Face, CUBEX_CLOCKWISE.includes(name) ? 1 : 3))),
  };
};

function printRow(cells: readonly string[]): void {
  console.log(cells.map((cell, column) => (column === 0 ? cell.padEnd(22) : cell.padStart(9))).join(""));
}

function measure(name: string, solve: Solver, states: readonly State[]): void {
  const start = performance.now();
  const solutions = states.map((state) => solve(state));
  const milliseconds = (performance.now() - start) / states.length;
  if (!solutions.every(({ moves }, index) => isSolved(applyMoves(states[index], moves))))
    throw new Error(`${name} left a cube unsolved`);
  const lengths = solutions.map(({ moves }) => lengthOf(3, moves));
  const white = solutions.filter(({ firstColour }) => firstColour === "U").length;
  const partsOf = (steps: Solution["steps"] = []) =>
    steps.flatMap(({ parts }) => parts).filter((part) => part.algorithm);
  const middleEdges = solutions.flatMap(({ steps }) => partsOf(steps?.slice(2, 3))).length;
  const algorithms = new Set(solutions.flatMap(({ steps }) => partsOf(steps)).map((part) => part.algorithm));
  const teaching = [
    `${Math.round((100 * white) / states.length)}%`,
    (middleEdges / states.length).toFixed(1),
    String(algorithms.size),
  ];
  printRow([
    name,
    (lengths.reduce((sum, length) => sum + length) / states.length).toFixed(1),
    String(Math.max(...lengths)),
    ...(solutions[0].steps ? teaching : ["-", "-", "-"]),
    milliseconds.toFixed(1),
    solutions[0].steps ? (process.resourceUsage().maxRSS / 1024).toFixed(0) : "-",
  ]);
}

const count = Number(process.argv[2] ?? 200);
const random = seededRandom(7);
const states = Array.from({ length: count }, () => fromCubies(randomCubies(random)));

console.log(`Seven-step solvers: face turns on ${count} random cubes`);
printRow(["", "mean", "longest", "white", "middle", "to learn", "ms", "peak MB"]);
measure("seven", (state) => methodFor({ id: "seven", size: 3 }).solve(state), states);
measure("seven-short", (state) => methodFor({ id: "seven-short", size: 3 }).solve(state), states);
if (spawnSync(CUBEX).error) console.log("Cubex is skipped: install Debian's rubiks package to compare.");
else measure("Cubex (with start-up)", cubex, states);
