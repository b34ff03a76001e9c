/** The two ways in, side by side: what a solve takes, and what the course asks. Usage: tsx bench/layers.ts [CUBES] */
import { cardWithId, type Task } from "../src-renderer/core/course/path";
import { lessonsOf, pathFor } from "../src-renderer/core/course/paths";
import { STANDARD_PALETTE } from "../src-renderer/core/cube/colour";
import { fromCubies, randomCubies } from "../src-renderer/core/cube/cubies";
import { lengthOf, type Move } from "../src-renderer/core/cube/move";
import { seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved } from "../src-renderer/core/cube/state";
import { methodFor } from "../src-renderer/core/methods";
import { explainCard, settingOf } from "../src-renderer/core/teaching/explain";
import type { TeachingMethod } from "../src-renderer/core/teaching/method";
import { type Wording, worded } from "../src-renderer/core/teaching/words";

const SETTING = settingOf(3, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });

/** What a task gives to read: its instruction, its card, or its step's goal and rule. */
function readingOf(method: TeachingMethod, task: Task): (Wording | undefined)[] {
  if ("say" in task) return [task.say, task.praise];
  if (task.kind === "step") return [method.words.steps[task.step].goal, method.words.steps[task.step].rule];
  if (task.kind !== "case") return [];
  const { title, before, result } = explainCard(
    method.words,
    task.card,
    cardWithId(method, task.card).step,
    SETTING,
  );
  return [title, ...before, result];
}

const count = Number(process.argv[2] ?? 200);
const random = seededRandom(7);
const cubes = Array.from({ length: count }, () => fromCubies(randomCubies(random)));
const meanOf = (runs: readonly { readonly moves: readonly Move[] }[]): number =>
  Number((runs.reduce((sum, { moves }) => sum + lengthOf(3, moves), 0) / count).toFixed(1));

function figuresOf(id: string): Record<string, number | string> {
  const method = methodFor({ id, size: 3 });
  const start = process.cpuUsage();
  const solutions = cubes.map((cube) => method.solve(cube));
  const { user, system } = process.cpuUsage(start);
  if (!solutions.every(({ moves }, index) => isSolved(applyMoves(cubes[index], moves))))
    throw new Error(`${id} left a cube unsolved`);
  const parts = solutions.flatMap(({ steps }) => steps.flatMap((step) => step.parts));
  const lessons = lessonsOf(pathFor(method.choice));
  const tasks = lessons.flatMap((lesson) => lesson.tasks);
  const reading = tasks.flatMap((task) => readingOf(method, task)).flatMap((wording) => wording ?? []);
  return {
    mean: meanOf(solutions),
    longest: Math.max(...solutions.map(({ moves }) => lengthOf(3, moves))),
    "by step": method.steps
      .map((_, index) => Math.round(meanOf(solutions.map(({ steps }) => steps[index]))))
      .join(" "),
    algorithms: new Set(parts.map((part) => part.algorithm).filter(Boolean)).size,
    "CPU ms": Number(((user + system) / 1000 / count).toFixed(1)),
    stops: lessons.length,
    tasks: tasks.length,
    words: reading.flatMap((wording) => worded(wording, SETTING).en.split(" ")).length,
  };
}

console.log(`The ways in: turns on ${count} random cubes, and the size of each course`);
console.table({ layers: figuresOf("layers"), seven: figuresOf("seven") });
