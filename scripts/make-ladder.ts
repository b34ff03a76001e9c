// Makes the puzzles' ladder from seeds: npx tsx scripts/make-ladder.ts, then npm run format.
// Progress is stored by a puzzle's place in its chapter, so add puzzles at a chapter's end, or as a new chapter.
import { writeFileSync } from "node:fs";
import { FACES, type Face } from "../src-renderer/core/cube/face";
import { moveThrough, regrips } from "../src-renderer/core/cube/hold";
import { layerMove, type Move, sameMove } from "../src-renderer/core/cube/move";
import { formatMoves } from "../src-renderer/core/cube/notation";
import { seededRandom } from "../src-renderer/core/cube/random";
import { candidates, type Dealt } from "../src-renderer/core/puzzles/deal";
import { joins } from "../src-renderer/core/puzzles/obscurity";
import { goalOf, type Kind, masked, rulesOf, startOf } from "../src-renderer/core/puzzles/puzzle";

/** Puzzles of one kind, by their pars. With `faces`, only those need to be turned. */
type Run = readonly [kind: Kind, pars: readonly number[], faces?: readonly Face[]];

const IN_VIEW: readonly Face[] = ["U", "R", "F"];

const PLAN: Readonly<Record<string, readonly Run[]>> = {
  first: [
    ["cube", [1], ["U"]],
    ["cube", [1], ["R"]],
    ["cube", [1, 2, 2], IN_VIEW],
    ["cube", [1], ["D", "L"]],
    ["cube", [2, 2], ["U", "R", "F", "D", "L"]],
    ["cube", [3, 3], IN_VIEW],
  ],
  patterns: [
    ["pattern", [1], ["R"]],
    ["pattern", [2], ["U", "D"]],
    ["pattern", [2], ["R", "L"]],
    ["pattern", [3, 3, 4, 4, 4, 5, 6]],
  ],
  pocket: [["pocket", [1, 1, 2, 2, 2, 2, 3, 3, 3, 3]]],
  face: [
    ["face", [1, 2], IN_VIEW],
    ["pocketFace", [2]],
    ["face", [3, 3]],
    ["pocketFace", [3]],
    ["face", [4, 4]],
    ["pocketFace", [4]],
    ["face", [5]],
  ],
  twoFaces: [["twoFaces", [2, 3, 3, 4, 4, 5, 5, 6, 6, 7]]],
  big: [
    ["big", [1, 2, 2], IN_VIEW],
    ["big", [2, 3, 3, 3, 4, 4, 4]],
  ],
  halfTurns: [
    ["halfTurns", [2, 2, 3, 3, 4, 4]],
    ["bigHalfTurns", [3, 4]],
    ["halfTurns", [5, 6]],
  ],
  cross: [["cross", [2, 2, 3, 3, 4, 4, 5, 5, 6, 6]]],
  memory: [
    ["memory", [1, 2, 2], IN_VIEW],
    ["pocketMemory", [2, 3]],
    ["memory", [3, 3, 4, 4, 5]],
  ],
  deeper: [["cube", [3, 4, 4, 4, 5, 5, 5, 6, 6, 6]]],
  pair: [["pair", [3, 3, 4, 4, 5, 6, 6, 7, 7, 8]]],
  pocketMaster: [
    ["pocket", [4, 4, 5, 5]],
    ["pocketFace", [5]],
    ["pocket", [6, 6, 7, 7, 8]],
  ],
  bigMaster: [
    ["big", [4, 5, 5, 5]],
    ["bigHalfTurns", [5, 6]],
    ["big", [6, 6, 7, 7]],
  ],
  medley: [
    ["face", [6]],
    ["pattern", [7]],
    ["twoFaces", [8]],
    ["halfTurns", [7]],
    ["cross", [7]],
    ["pocketMemory", [5]],
    ["pattern", [8]],
    ["twoFaces", [9]],
    ["memory", [6]],
    ["cube", [7]],
  ],
  summit: [
    ["cube", [7]],
    ["face", [7]],
    ["halfTurns", [9]],
    ["twoFaces", [11]],
    ["pair", [8]],
    ["cube", [8]],
    ["memory", [7]],
    ["pocket", [9]],
    ["twoFaces", [13]],
    ["cube", [9]],
  ],
};

/** The obscurity that these chapters climb to. In the others, each puzzle is as plain as can be found. */
const OBSCURITY: Readonly<Record<string, number>> = {
  deeper: 10,
  pocketMaster: 200,
  bigMaster: 30,
  medley: 300,
  summit: 5000,
};

const CANDIDATES = 40;
const PATTERN_CANDIDATES = 150;
const MIRRORED: Readonly<Record<Face, Face>> = { U: "U", D: "D", F: "F", B: "B", R: "L", L: "R" };

/** The same for solutions that differ only in how the cube is held, or as mirror images. */
function ideaOf({ puzzle, solution }: Dealt): string {
  const { size } = rulesOf(puzzle.kind);
  const mirrored = solution.map(({ face, last, turns }) => layerMove(size, MIRRORED[face], 1, last, -turns));
  const spellings = [solution, mirrored].flatMap((turns: readonly Move[]) =>
    regrips(size).map(({ hold }) =>
      formatMoves(
        size,
        turns.map((turn) => moveThrough(size, hold, turn)),
      ),
    ),
  );
  return `${puzzle.kind} ${spellings.sort()[0]}`;
}

function taskOf({ puzzle }: Dealt): string {
  return masked(rulesOf(puzzle.kind).goal, startOf(puzzle)) + goalOf(puzzle);
}

const chosen: (Dealt & { readonly idea: string; readonly task: string })[] = [];

/** A pattern pleases where its faces look the same upside down, and then where its colours alternate. */
function ugliness({ puzzle }: Dealt): number[] {
  if (puzzle.kind !== "pattern") return [];
  const faces = goalOf(puzzle).match(/.{9}/g) ?? [];
  return [faces.filter((face) => face !== Array.from(face).reverse().join("")).length, joins(goalOf(puzzle))];
}

/** Lowest is best: a new idea before all, then one that can be reasoned out, then one unlike those before. */
function faultsOf(dealt: Dealt, wanted: number): number[] {
  const [idea, task] = [ideaOf(dealt), taskOf(dealt)];
  const { solution, puzzle } = dealt;
  const recent = chosen.slice(-2).flatMap((earlier) => earlier.solution);
  const halfTurns = solution.filter(({ turns }) => turns === 2).length;
  return [
    Number(chosen.some((earlier) => earlier.task === task)),
    // A newcomer's first turns are quarter turns.
    chosen.length < 2 || (chosen.length < 5 && puzzle.par > 1) ? halfTurns : 0,
    Number(chosen.some((earlier) => earlier.idea === idea)),
    ...ugliness(dealt),
    Math.abs(Math.log(dealt.obscurity / wanted)),
    chosen.filter((earlier) => formatMoves(3, earlier.solution) === formatMoves(3, solution)).length,
    solution.filter((turn) => recent.some((other) => sameMove(other, turn))).length,
  ];
}

function choose(chapter: string, place: number, kind: Kind, par: number, faces: readonly Face[]): Dealt {
  const seed = Array.from(chapter).reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  const dealer = candidates(kind, par, seededRandom(seed, place), faces);
  const wanted = (OBSCURITY[chapter] ?? 1) ** Math.min(1, 0.5 + place / 18);
  const [{ dealt }] = Array.from(
    { length: kind === "pattern" ? PATTERN_CANDIDATES : CANDIDATES },
    () => dealer.next().value,
  )
    .map((candidate) => ({ dealt: candidate, faults: faultsOf(candidate, wanted) }))
    .sort((a, b) => a.faults.map((fault, at) => fault - b.faults[at]).find(Boolean) ?? 0);
  chosen.push({ ...dealt, idea: ideaOf(dealt), task: taskOf(dealt) });
  console.log(
    `${chapter}-${place + 1}`,
    kind,
    formatMoves(rulesOf(kind).size, dealt.solution),
    dealt.obscurity,
  );
  return dealt;
}

const chapters = Object.entries(PLAN).map(([chapter, runs]) => {
  const lines = runs
    .flatMap(([kind, pars, faces = FACES]) => pars.map((par) => ({ kind, par, faces })))
    .map(({ kind, par, faces }, place) => choose(chapter, place, kind, par, faces).puzzle)
    .map(({ kind, par, setup }) => `    { "kind": "${kind}", "par": ${par}, "setup": "${setup}" }`);
  return `  "${chapter}": [\n${lines.join(",\n")}\n  ]`;
});
writeFileSync(
  new URL("../src-renderer/core/puzzles/ladder.json", import.meta.url),
  `{\n${chapters.join(",\n")}\n}\n`,
);
