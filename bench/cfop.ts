/** Turns and time of the CFOP method, by what is known. Usage: tsx bench/cfop.ts [CUBES] */
import { fromCubies, randomCubies } from "../src-renderer/core/cube/cubies";
import { isRotation, lengthOf, type Move } from "../src-renderer/core/cube/move";
import { seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved } from "../src-renderer/core/cube/state";
import { methodFor } from "../src-renderer/core/methods";
import { crossLength } from "../src-renderer/core/search/cross";
import { mean } from "./solvers/command-line";

/** As cubers count: a half turn or a slice is one. */
const turnsIn = (moves: readonly Move[]): number => moves.filter((move) => !isRotation(3, move)).length;

function printRow(cells: readonly string[]): void {
  console.log(cells.map((cell, column) => (column === 0 ? cell.padEnd(26) : cell.padStart(13))).join(""));
}

const count = Number(process.argv[2] ?? 2000);
const random = seededRandom(23);
const cubes = Array.from({ length: count }, () => fromCubies(randomCubies(random)));

function measure(name: string, known?: readonly string[]): void {
  const method = methodFor({ id: "cfop", size: 3, repertoire: { known } });
  method.prepare?.();
  const runs = cubes.map((cube) => {
    const before = process.cpuUsage();
    const { moves, steps } = method.solve(cube, { firstColour: "U" });
    const { user, system } = process.cpuUsage(before);
    if (!isSolved(applyMoves(cube, moves))) throw new Error(`Left unsolved: ${cube}`);
    if (turnsIn(steps[0].moves) !== crossLength(cube, "U"))
      throw new Error(`Not the shortest cross: ${cube}`);
    return { moves, steps, ms: (user + system) / 1000 };
  });
  const figures = [
    ...method.steps.map((_, step) => mean(runs.map(({ steps }) => turnsIn(steps[step].moves)))),
    mean(runs.map(({ moves }) => turnsIn(moves))),
    mean(runs.map(({ moves }) => lengthOf(3, moves))),
    mean(runs.map(({ ms }) => ms)),
    Math.max(...runs.map(({ ms }) => ms)),
  ];
  printRow([name, ...figures.map((figure) => figure.toFixed(1))]);
}

console.log(`CFOP with a white cross on ${count} random cubes; times are processor time`);
printRow(["", "cross", "F2L", "OLL", "PLL", "turns", "slices as 2", "ms", "slowest ms"]);
measure("everything known");
measure("two looks", ["f2l"]);
measure("two looks, intuitive pairs", []);

/** The steps of `layers` that do the work of each of CFOP's. */
const LIKE_STEPS = [[0], [1, 2], [3, 4], [5, 6]];
const byLayers = cubes
  .slice(0, 200)
  .map((cube) => methodFor({ id: "layers", size: 3 }).solve(cube, { firstColour: "U" }).steps);
const layerTurns = LIKE_STEPS.map((some) =>
  mean(byLayers.map((steps) => turnsIn(some.flatMap((step) => steps[step].moves)))),
);
printRow([
  "layers, on 200 of them",
  ...[...layerTurns, layerTurns.reduce((sum, turns) => sum + turns)].map((turns) => turns.toFixed(1)),
]);
