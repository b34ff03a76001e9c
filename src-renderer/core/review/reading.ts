// A solve as people paste it: a scramble and its solution, a solution alone, or a link.
import { invertMoves, isRotation } from "../cube/move";
import { plainText } from "../cube/reading/plain-text";
import { solves } from "../cube/reading/reconstruction";
import { readScript, readScriptOfAnySize, type Script, type ScriptOptions, type ScriptReading } from "../cube/reading/script";
import type { Reconstruction } from "./reconstruction";

/** No scramble of a 2×2 is as long, and few of a 3×3 are shorter. */
const LONG_SCRAMBLE = 15;

/** The text with its first line, or what comes before a tab, marked as the scramble. */
function withScrambleNamed(text: string): string | undefined {
  const [, first, rest] = /^\s*([^\t\r\n]+)[\t\r\n]\s*(\S.*)$/s.exec(text) ?? [];
  return rest === undefined || /\/\/|#/.test(plainText(first)) ? undefined : `${first} // scramble\n${rest}`;
}

const isSolve = ({ size, setup = [], moves }: Script): boolean => solves(size, [...setup, ...moves]);

/** As `readScriptOfAnySize`, but a first line is the scramble also where the solve has no comments or no end. */
export function readSolve(text: string, options: ScriptOptions, hasScramble = false): ScriptReading {
  const read = (source: string): ScriptReading => {
    const reading = readScriptOfAnySize(source, options);
    // A 3×3 with only edges left is a solved 2×2.
    const isShrunk = reading.ok && reading.script.size === 2 && (reading.script.setup?.length ?? 0) >= LONG_SCRAMBLE;
    return isShrunk ? readScript(source, options) : reading;
  };
  const asGiven = read(text);
  const named = withScrambleNamed(text);
  if (!named || (asGiven.ok && !hasScramble && (asGiven.script.setup || asGiven.script.link))) return asGiven;
  const split = read(named);
  if (!split.ok) return asGiven;
  const { size, setup = [] } = split.script;
  const looksScrambled = setup.length >= LONG_SCRAMBLE && !setup.some((move) => isRotation(size, move));
  return hasScramble || looksScrambled || isSolve(split.script) ? split : asGiven;
}

/** A solution alone is of the cube that it solves. */
export function reconstructionIn({ size, setup, moves, times }: Script): Reconstruction {
  return { size, scramble: setup?.length ? setup : invertMoves(moves), moves, times };
}
