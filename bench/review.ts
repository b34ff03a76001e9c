// The review's splits beside the comments of published reconstructions.
// Takes a table with the columns id, scramble and solution: npx tsx bench/review.ts FILE.tsv
import { readFileSync } from "node:fs";
import { isRotation } from "../src-renderer/core/cube/move";
import { movesIn } from "../src-renderer/core/review/reconstruction";
import { reviewOf } from "../src-renderer/core/review/review";

const USUAL_NAMES = [
  /^x*cross/,
  /1st|first|(?:pair|f2l) ?#?1/,
  /2nd|second|(?:pair|f2l) ?#?2/,
  /3rd|third|(?:pair|f2l) ?#?3/,
  /4th|fourth|(?:pair|f2l) ?#?4/,
  /^(?:oll|coll|ocll)/,
  /^(?:e?pll|auf)/,
];

const turnsIn = (moves) => moves.filter((move) => !isRotation(3, move)).length;

/** For each step that the author names, the turns made by its end. */
function authorsEnds(solution) {
  const ends = new Map();
  let turns = 0;
  for (const line of solution.split("\\n")) {
    const [moves, comment = ""] = line.split("//");
    turns += turnsIn(movesIn(moves.trim(), 3));
    const step = USUAL_NAMES.findLastIndex((name) => name.test(comment.trim().toLowerCase()));
    if (step >= 0) ends.set(step, turns);
  }
  return ends;
}

function compare(file) {
  const rows = readFileSync(file, "utf8").trim().split("\n").slice(1);
  const totals = { solves: rows.length, "recognised as CFOP": 0, "named steps": 0, "same end": 0 };
  for (const [id, scramble, solution] of rows.map((row) => row.split("\t"))) {
    const moves = movesIn(solution.replaceAll("\\n", "\n"), 3);
    const { method, splits } = reviewOf({ size: 3, scramble: movesIn(scramble, 3), moves });
    if (method === "cfop") totals["recognised as CFOP"]++;
    for (const [step, end] of authorsEnds(solution)) {
      const ours = splits[step] && turnsIn(moves.slice(0, splits[step].to));
      totals["named steps"]++;
      if (ours === end) totals["same end"]++;
      else console.log(`${id}: step ${step + 1} ends after turn ${ours}; its author says ${end}`);
    }
  }
  console.table([totals]);
}

if (process.argv[2]) compare(process.argv[2]);
else console.log("Needs a table of reconstructions: npx tsx bench/review.ts FILE.tsv");
