import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { formatMove, formatMoves } from "../../../src-renderer/core/cube/notation";
import type { ScriptReading } from "../../../src-renderer/core/cube/reading/script";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { linesOf } from "../../../src-renderer/core/cube/writing";
import { type Way, waysThrough } from "../../../src-renderer/core/review/better-way";
import { readSolve, reconstructionIn } from "../../../src-renderer/core/review/reading";
import { FINISHES } from "../../../src-renderer/core/review/recognition/recognise";
import { MOST_REVIEWED_MOVES, type Reconstruction } from "../../../src-renderer/core/review/reconstruction";
import { type Review, reviewOf } from "../../../src-renderer/core/review/review";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import { describeMoveError } from "../../../src-renderer/shared/i18n/reading";
import { reviewText } from "../../../src-renderer/shared/i18n/review";
import { commentsOn, summaryOf } from "../../../src-renderer/shared/i18n/solve-words";
import type { Command } from "../command";
import { Failure, STATUS } from "../failure";
import { readInput } from "../input";
import type { Terminal } from "../terminal";

function requireSolve(reading: ScriptReading): Reconstruction {
  if (!reading.ok) throw new Failure(describeMoveError(reading.error, reading.source));
  const { length } = reading.script.moves;
  if (length === 0) throw new Failure(reviewText.needsSolution);
  if (length > MOST_REVIEWED_MOVES) throw new Failure(reviewText.tooLong(MOST_REVIEWED_MOVES));
  return reconstructionIn(reading.script);
}

/** The tutor takes seconds over a big cube, so its ways there are left to the window, which asks for one at a time. */
function waysIn(solve: Reconstruction, review: Review): Way[][] {
  return review.splits.map((_, index) => (solve.size <= 3 ? waysThrough(solve, review, index) : []));
}

function inJson(solve: Reconstruction, review: Review): string {
  const { size, moves, times } = solve;
  const ways = waysIn(solve, review);
  const printed = (way?: Way): string | undefined => way && formatMoves(size, way.moves);
  const steps = review.splits.map((split, index) => ({
    id: split.step,
    moves: formatMoves(size, moves.slice(split.from, split.to)),
    turns: split.turns,
    rotations: split.rotations,
    case: split.case,
    ...(times && {
      ms: split.ms,
      recognitionMs: split.recognitionMs,
      executionMs: split.ms - split.recognitionMs,
    }),
    ...(split.extraLooks.length > 0 && {
      looks: split.extraLooks.length + 1,
      wrongAlgorithm: split.extraLooks.some(({ isWrong }) => isWrong),
    }),
    better: printed(ways[index].find(({ isBetter }) => isBetter)),
    xCross: printed(ways[index].find(({ by }) => by === "x-cross")),
  }));
  return JSON.stringify({ method: review.method, solved: review.isSolved, steps });
}

/** A reconstruction with its comments, which reads back as the same solve. */
function inWords(solve: Reconstruction, review: Review, terminal: Terminal): string {
  const { size, scramble, moves } = solve;
  const say: Terminal["say"] = (words) => terminal.say(words);
  const ways = waysIn(solve, review);
  const lines = linesOf(moves.length, commentsOn(solve, review, STANDARD_PALETTE, say)).flatMap(
    ({ from, to, comment }) => [
      [...moves.slice(from, to).map((move) => formatMove(size, move)), "//", comment].join(" "),
      ...(ways[review.splits.findIndex((split) => split.to === to)] ?? [])
        .filter(({ isBetter }) => isBetter)
        .map((way) => `  // ${say(reviewText.way(way.by, way.turns))}: ${formatMoves(size, way.moves)}`),
    ],
  );
  const scrambleLine = `${say(reviewText.scramble)}: ${formatMoves(size, scramble)}`;
  return [scrambleLine, ...lines, `// ${say(summaryOf(solve, review))}`].join("\n");
}

export const review: Command = {
  options: ["size", "method", "batch", "json"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const options = { size: args.choice("size", SIZES) ?? 3 };
    const hints = { chosen: args.choice("method", FINISHES) };
    const isJson = args.has("json");
    const text = await readInput(file);
    if (!args.has("batch")) {
      const solve = requireSolve(readSolve(text, options));
      await terminal.print((isJson ? inJson : inWords)(solve, reviewOf(solve, hints), terminal));
      return STATUS.done;
    }
    const reviewLine = (line: string): string => {
      // In a table, a solve's own line breaks are written \n.
      const reading = readSolve(
        line.replaceAll("\\n", "\n"),
        options,
        line.includes("\t") ? "scramble-and-solve" : "solve",
      );
      if (reading.ok && !reading.script.setup && !reading.script.link) throw new Failure(reviewText.needsTab);
      const solve = requireSolve(reading);
      const reviewed = reviewOf(solve, hints);
      return isJson ? inJson(solve, reviewed) : terminal.say(summaryOf(solve, reviewed));
    };
    let status: number = STATUS.done;
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (/^\s*(?:$|#|\/\/)/.test(line)) continue;
      try {
        await terminal.print(reviewLine(line));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        const cause = terminal.say(error.text);
        terminal.warn(cli.onLine(index + 1, error.text));
        await terminal.print(isJson ? JSON.stringify({ error: cause }) : `error: ${cause}`);
        status = STATUS.badInput;
      }
    }
    return status;
  },
};
