// A text or a link as a whole: its set-up, its moves and their comments.
import { invertMoves, type Move } from "../move";
import type { Notation } from "../original-names";
import { SIZES, type Size } from "../state";
import { type Dialect, type Doubt, USUAL_DIALECT } from "./dialect";
import { findLink, type Link } from "./link";
import type { MoveError } from "./move-error";
import { MOVE_LIMITS, readMoves } from "./moves";
import { plainText } from "./plain-text";
import { type Comment, commentsOf, solves, splitSolve, timesOf } from "./reconstruction";
import { countTimedLines } from "./timer-list";

export interface Script {
  readonly size: Size;
  /** Made on a solved cube. Without one, the moves are for the cube in hand. */
  readonly setup?: readonly Move[];
  readonly moves: readonly Move[];
  readonly comments: readonly Comment[];
  /** For each move, the clock's reading, where a timer has written them. */
  readonly times?: readonly number[];
  readonly link?: Link;
  readonly dialect: Dialect;
  readonly doubts: readonly Doubt[];
  /** How many lines of a timer's list it has, each with a scramble of its own. */
  readonly timedLines: number;
}

export type ScriptReading =
  | { readonly ok: true; readonly script: Script }
  /** The error's place is in `source`, which for a link is the part that it holds. */
  | { readonly ok: false; readonly error: MoveError; readonly source: string };

export interface ScriptOptions {
  readonly size: Size;
  readonly notation?: Notation;
  /** What is not given is read as usual, or in a link as its site reads it. */
  readonly dialect?: Partial<Dialect>;
}

/** In characters; a 7×7 solve with its comments has about 4,000. */
const LONGEST_RECONSTRUCTION = 20_000;

function readText(text: string, { size, notation, dialect: chosen }: ScriptOptions): ScriptReading {
  const dialect = { ...USUAL_DIALECT, ...chosen };
  const read = readMoves(text, size, notation, dialect);
  if (!read.ok) return { ...read, source: text };
  const timedLines = countTimedLines(plainText(text));
  return {
    ok: true,
    script: { size, ...splitSolve(text, size, read), dialect, doubts: read.doubts, timedLines },
  };
}

function readLink(link: Link, chosen: Partial<Dialect> = {}): ScriptReading {
  const dialect: Dialect = { lowercase: "wide", middle: "one", ...chosen };
  const setup = readMoves(link.setup, link.size, "standard", dialect);
  if (!setup.ok) return { ...setup, source: link.setup };
  const solve = readMoves(link.moves, link.size, "standard", dialect);
  if (!solve.ok) return { ...solve, source: link.moves };
  const script: Script = {
    size: link.size,
    setup: link.endsAtSetup ? [...setup.moves, ...invertMoves(solve.moves)] : setup.moves,
    moves: solve.moves,
    comments: commentsOf(link.moves, solve),
    times: timesOf(link.size, solve),
    link,
    dialect,
    doubts: [...setup.doubts, ...solve.doubts].includes("middle") ? ["middle"] : [],
    timedLines: 0,
  };
  return { ok: true, script };
}

/** A text that reads as moves is moves, even with a link in a comment. */
export function readScript(text: string, options: ScriptOptions): ScriptReading {
  const reading = readText(text, options);
  if ((reading.ok && reading.script.moves.length > 0) || text.length > MOVE_LIMITS.characters) return reading;
  const link = findLink(text);
  if (!link) return reading;
  return "kind" in link ? { ok: false, error: link, source: text } : readLink(link, options.dialect);
}

/** A reconstruction seldom names its cube, so it is taken to be of the size that it solves. */
export function readScriptOfAnySize(text: string, options: ScriptOptions): ScriptReading {
  const isSolve = (reading: ScriptReading): boolean =>
    reading.ok &&
    reading.script.setup !== undefined &&
    solves(reading.script.size, [...reading.script.setup, ...reading.script.moves]);
  const asGiven = readScript(text, options);
  const couldBeOtherSize = asGiven.ok ? !asGiven.script.link : asGiven.error.kind === "no-such-layer";
  if (!couldBeOtherSize || !text.trim().includes("\n") || text.length > LONGEST_RECONSTRUCTION)
    return asGiven;
  // A 3×3's solve is often one of the 2×2 as well, so that size is tried last.
  const sizes: Size[] = [options.size, ...SIZES].filter((size) => size > 2);
  sizes.push(2);
  return (
    sizes.map((size) => readScript(text, { ...options, size })).find((reading) => isSolve(reading)) ?? asGiven
  );
}
