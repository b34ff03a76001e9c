/** The big cubes' lesson and diagnosis: lengths, times and memory. Usage: tsx bench/reduction.ts [CUBES] */
import { diagnoseDraft, isSolvable } from "../src-renderer/core/cube/diagnosis/diagnose";
import { fillForced } from "../src-renderer/core/cube/diagnosis/forced";
import { repairsFor } from "../src-renderer/core/cube/diagnosis/repair";
import { UNPAINTED } from "../src-renderer/core/cube/diagnosis/scheme";
import { FACES } from "../src-renderer/core/cube/face";
import { lengthOf } from "../src-renderer/core/cube/move";
import { algorithm } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, isSolved, type Size, type State } from "../src-renderer/core/cube/state";
import { methodFor } from "../src-renderer/core/methods";
import { newPlan } from "../src-renderer/core/teaching/following";
import { keepUp } from "../src-renderer/core/teaching/keep-up";
import { planOf } from "../src-renderer/core/teaching/plan";
import { movesOf } from "../src-renderer/core/teaching/solution";
import { RECENT_MOVES } from "../src-renderer/core/teaching/under-way";
import { solveByWords } from "../tests/unit/reduction/by-words";

const SIZES: readonly Size[] = [4, 5, 6, 7];
const count = Number(process.argv[2] ?? 100);
const random = seededRandom(2718);

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

function printRow(cells: readonly (string | number)[]): void {
  console.log(cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell).padStart(10)).join(""));
}

/** Processor time, which other programs on the machine disturb less than the clock's. */
function timed<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

function measureLesson(size: Size, states: readonly State[]): void {
  const method = methodFor({ id: "seven", size });
  const runs = states.map((state) => timed(() => method.solve(state)));
  if (!runs.every(({ result }, index) => isSolved(applyMoves(states[index], result.moves))))
    throw new Error(`A ${size}×${size} was left unsolved`);
  const lengths = (from: number, to?: number): number[] =>
    runs.map(({ result }) => lengthOf(size, movesOf(result.steps.slice(from, to))));
  const times = runs.map(({ ms }) => ms);
  printRow([
    `${size}×${size}`,
    ...[lengths(0, 1), lengths(1, 2), lengths(0, 2)].map(mean),
    Math.max(...lengths(0, 2)),
    mean(lengths(0)),
    mean(times),
    Math.max(...times),
    process.resourceUsage().maxRSS / 1024,
  ]);
}

/** What the page does after a turn off the plan, an outer and an inner one, before every fifth part. */
function measureHelp(size: Size, states: readonly State[]): void {
  const method = methodFor({ id: "seven", size });
  const times = states.flatMap((state) => {
    const { route, spans } = planOf(method, state, method.solve(state));
    return spans
      .filter((_, index) => index % 5 === 0)
      .flatMap(({ from }) => {
        const following = newPlan(method, route.states[from], {});
        return algorithm("B 2F", size).map((move) => {
          const recent = [...route.moves.slice(0, from), move].slice(-RECENT_MOVES);
          const situation = { position: applyMoves(route.states[from], [move]), recent };
          return timed(() => keepUp(method, following, situation, {})).ms;
        });
      });
  });
  printRow([`${size}×${size}`, mean(times), Math.max(...times)]);
}

/** How many of the cubes the cards' words solve, and how many the tutor does, for each way to finish. */
function measureWords(size: Size, states: readonly State[]): void {
  const solvedBy = (solve: (state: State) => State): string =>
    `${states.filter((state) => isSolved(solve(state))).length}/${states.length}`;
  for (const id of ["seven", "layers", "cfop"]) {
    const byTutor = solvedBy((state) => applyMoves(state, methodFor({ id, size }).solve(state).moves));
    const byWords = size <= 5 ? solvedBy((state) => solveByWords(state, id, random)) : "";
    printRow([`${size}×${size}`, id, byWords, byTutor]);
  }
}

function withWrongSticker(state: State): State {
  const at = randomBelow(random, state.length);
  const others = FACES.filter((face) => face !== state[at]);
  return state.slice(0, at) + others[randomBelow(random, others.length)] + state.slice(at + 1);
}

function measureDiagnosis(size: Size, states: readonly State[]): void {
  const drafts = Array.from(states[0], (_, painted) =>
    states[0].slice(0, painted).padEnd(states[0].length, UNPAINTED),
  );
  const strokes = drafts.map((draft) => timed(() => [diagnoseDraft(draft), fillForced(draft)]).ms);
  const repairs = states.map((truth) => {
    const { result, ms } = timed(() => repairsFor(withWrongSticker(truth)));
    if (!result.every(({ state }) => isSolvable(state))) throw new Error("A repair cannot be solved");
    return { rank: result.findIndex(({ state }) => state === truth), ms };
  });
  const share = (isFound: (rank: number) => boolean): string =>
    `${(100 * mean(repairs.map(({ rank }) => Number(isFound(rank))))).toFixed(0)}%`;
  printRow([
    `${size}×${size}`,
    mean(strokes),
    Math.max(...strokes),
    mean(repairs.map(({ ms }) => ms)),
    share((rank) => rank === 0),
    share((rank) => rank >= 0),
  ]);
}

const cubes = SIZES.map((size) =>
  Array.from({ length: count }, () => methodFor({ id: "seven", size }).practice("centres", "U", random)),
);
console.log(`The lesson: outer-block turns on ${count} scrambled cubes of each size`);
printRow(["", "centres", "edges", "both", "longest", "in all", "ms", "slowest", "peak MB"]);
for (const [index, size] of SIZES.entries()) measureLesson(size, cubes[index]);
console.log("\nHelp: ms after a turn off the plan, on a tenth of those cubes");
printRow(["", "ms", "slowest"]);
for (const [index, size] of SIZES.entries()) measureHelp(size, cubes[index].slice(0, Math.ceil(count / 10)));
console.log("\nDiagnosis: ms for each sticker painted, and the repairs of one wrong sticker");
printRow(["", "stroke", "slowest", "repair", "first", "offered"]);
for (const [index, size] of SIZES.entries()) measureDiagnosis(size, cubes[index]);
console.log("\nCubes solved by the words alone, and by the tutor; from the 6×6 up, a tenth of the cubes");
printRow(["", "finish", "words", "tutor"]);
for (const [index, size] of SIZES.entries())
  measureWords(size, cubes[index].slice(0, size <= 5 ? count : Math.ceil(count / 10)));
