// A solve as people paste it: a scramble and its solution, a solution alone, or a link.
import { invertMoves, isRotation, type Move } from "../cube/move";
import { plainText } from "../cube/reading/plain-text";
import { solves } from "../cube/reading/reconstruction";
import {
  readScript,
  readScriptOfAnySize,
  type Script,
  type ScriptOptions,
  type ScriptReading,
} from "../cube/reading/script";
import type { Reconstruction } from "./reconstruction";

type Expected = "scramble-and-solve" | "solve" | "any-moves";

/** No scramble of a 2×2 is as long, and few of a 3×3 are shorter. */
const LONG_SCRAMBLE = 15;

/** The text with its first line, or what comes before a tab, marked as the scramble. */
function withScrambleNamed(text: string): string | undefined {
  const [, first, rest] = /^\s*([^\t\r\n]+)[\t\r\n]\s*(\S.*)$/s.exec(text) ?? [];
  return rest === undefined || /\/\/|#/.test(plainText(first)) ? undefined : `${first} // scramble\n${rest}`;
}

const isSolve = ({ size, setup = [], moves }: Script): boolean => solves(size, [...setup, ...moves]);

/** A scramble, and then a solve without an end. Where it might be a second scramble, it needs comments or rotations. */
function isGivenUp({ size, setup = [], moves, comments, timedLines }: Script, expected: Expected): boolean {
  const rotates = (list: readonly Move[]): boolean => list.some((move) => isRotation(size, move));
  const isScramble = setup.length >= LONG_SCRAMBLE && !rotates(setup) && timedLines < 2;
  return isScramble && (expected === "solve" || comments.length > 0 || rotates(moves));
}

/** As `readScriptOfAnySize`, but a first line is the scramble also where the solve has no comments or no end. */
export function readSolve(text: string, options: ScriptOptions, expected: Expected = "solve"): ScriptReading {
  const hasScramble = expected === "scramble-and-solve";
  const read = (source: string): ScriptReading => {
    const reading = readScriptOfAnySize(source, options);
    // A 3×3 with only edges left is a solved 2×2.
    const isShrunk =
      reading.ok && reading.script.size === 2 && (reading.script.setup?.length ?? 0) >= LONG_SCRAMBLE;
    return isShrunk ? readScript(source, options) : reading;
  };
  const asGiven = read(text);
  const named = withScrambleNamed(text);
  if (!named || (asGiven.ok && !hasScramble && (asGiven.script.setup || asGiven.script.link))) return asGiven;
  const split = read(named);
  if (!split.ok) return asGiven;
  return hasScramble || isSolve(split.script) || isGivenUp(split.script, expected) ? split : asGiven;
}

/** A solution alone is of the cube that it solves. */
export function reconstructionIn({ size, setup, moves, times }: Script): Reconstruction {
  return { size, scramble: setup?.length ? setup : invertMoves(moves), moves, times };
}
