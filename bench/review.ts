// How well Review knows a solve's method and steps, and how long it takes.
//   npx tsx bench/review.ts [FILE.tsv…]
// A table has the columns `scramble` and `solution`, and may have `method`; \n parts the author's steps.
// Without a table, the solves are the tutor's own, by each method that it teaches.
import { readFileSync } from "node:fs";
import { FACES } from "../src-renderer/core/cube/face";
import { faceMove, isRotation } from "../src-renderer/core/cube/move";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../src-renderer/core/cube/state";
import { groupBy, median } from "../src-renderer/core/figures";
import { METHODS, methodFor } from "../src-renderer/core/methods";
import { digestOf } from "../src-renderer/core/review/advice/digest";
import { waysThrough } from "../src-renderer/core/review/better-way";
import { finishNamed } from "../src-renderer/core/review/recognition/recognise";
import { movesIn } from "../src-renderer/core/review/reconstruction";
import { reviewOf } from "../src-renderer/core/review/review";

const SOLVES_A_METHOD = 300;
const WHOLE_REVIEWS = 100;

const layerTurns = (moves) => moves.filter((move) => !isRotation(3, move)).length;

function published(file) {
  const [head, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
  return rows.map((row) => {
    const {
      method = "cfop",
      scramble,
      solution,
    } = Object.fromEntries(head.map((name, at) => [name, row[at]]));
    const steps = solution.split("\\n").map((line) => movesIn(line, 3) ?? []);
    return { method, steps, solve: { size: 3, scramble: movesIn(scramble, 3), moves: steps.flat() } };
  });
}

function taught(id) {
  const random = seededRandom(25);
  return Array.from({ length: SOLVES_A_METHOD }, () => {
    const turn = () => faceMove(FACES[randomBelow(random, 6)], 1 + randomBelow(random, 3));
    const scramble = Array.from({ length: 60 }, turn);
    const { moves, steps } = methodFor({ id, size: 3 }).solve(applyMoves(solvedState(3), scramble));
    const parts = steps.flatMap((step) => step.parts.map((part) => part.moves));
    return { method: id, steps: parts, solve: { size: 3, scramble, moves } };
  });
}

function processorMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function accuracy(samples) {
  const rows = [...groupBy(samples, ({ method }) => method)].map(([method, group]) => {
    const row = {
      method,
      solves: group.length,
      right: 0,
      "taken for": "",
      "step ends": 0,
      "at an author's": 0,
    };
    for (const { solve, steps } of group) {
      const review = reviewOf(solve);
      const isRight = review.method === (finishNamed(method) ?? "other");
      if (isRight) row.right++;
      else if (!row["taken for"].includes(review.method)) row["taken for"] += `${review.method} `;
      const authors = steps.map((_, line) => layerTurns(steps.slice(0, line + 1).flat()));
      const ends = isRight ? review.splits.slice(0, -1).filter(({ turns }) => turns > 0) : [];
      row["step ends"] += ends.length;
      row["at an author's"] += ends.filter(({ to }) =>
        authors.includes(layerTurns(solve.moves.slice(0, to))),
      ).length;
    }
    return row;
  });
  console.table(rows);
}

function speed(samples) {
  const solves = samples.filter(({ method }) => method === "cfop").map(({ solve }) => solve);
  if (solves.length === 0) return;
  const [first, ...later] = solves.slice(0, WHOLE_REVIEWS).map((solve) =>
    processorMs(() => {
      const review = reviewOf(solve);
      for (const step of review.splits.keys()) waysThrough(solve, review, step);
    }),
  );
  const timed = solves.map((solve) => ({ ...solve, times: solve.moves.map((_, place) => 150 * place) }));
  const thousand = processorMs(() => {
    for (let count = 0; count < 1000; count++) digestOf(timed[count % timed.length], {});
  });
  const figures = {
    "a whole CFOP review, the first, with its tables": first,
    "later ones, median": median(later),
    "later ones, longest": Math.max(...later),
    "1,000 solves for the advice": thousand,
  };
  console.table(
    Object.fromEntries(
      Object.entries(figures).map(([name, ms]) => [name, { "processor ms": Math.round(ms) }]),
    ),
  );
}

const files = process.argv.slice(2);
const samples =
  files.length > 0
    ? files.flatMap(published)
    : METHODS.filter(({ id }) => finishNamed(id)).flatMap(({ id }) => taught(id));
speed(samples);
accuracy(samples);
