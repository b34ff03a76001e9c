// Telling a written solve's set-up from its moves, and which moves each comment speaks of.
import { isRotation, type Move } from "../move";
import { applyMoves, isSolved, type Size, solvedState } from "../state";
import type { Place } from "./move-error";
import { movesBefore, type ReadMoves, stopsBefore } from "./moves";

/** It stands after the first `at` moves, and speaks of those since the comment before it. */
export interface Comment {
  readonly at: number;
  readonly text: string;
}

const NAMES_SETUP = /^(?:scramble|set-? ?up|打[乱亂](?:公式)?)(?: #?\d+)?$/i;
const NAMES_SOLVE = /^(?:solution|solve|moves|解法|还原|還原)$/i;

function endOfLine(text: string, offset: number): number {
  const end = /[\r\n]|$/g;
  end.lastIndex = offset;
  return end.exec(text)?.index ?? text.length;
}

/** A label comes before its line of moves, and a comment after them. */
export function commentsOf(text: string, read: ReadMoves): Comment[] {
  const wordsAt = ({ offset, length }: Place): string =>
    text
      .slice(offset, offset + length)
      .replace(/^\s*(?:[/／]{2}|[#＃]|\/\*)|(?:\*\/|[:：])$/g, "")
      .replace(/\s+/g, " ")
      .trim();
  const labelled = (label: Place): number => {
    const next = read.stops.at(stopsBefore(read, label.offset));
    return movesBefore(read, endOfLine(text, next?.offset ?? label.offset));
  };
  return [
    ...read.labels.map((label) => ({ at: labelled(label), text: wordsAt(label) })),
    ...read.comments.map((comment) => ({ at: movesBefore(read, comment.offset), text: wordsAt(comment) })),
  ]
    .filter((comment) => comment.text !== "")
    .sort((a, b) => a.at - b.at);
}

/** The clock's reading at each move from `from` on, if every layer turn has one and they never fall. */
export function timesOf(size: Size, read: ReadMoves, from = 0): number[] | undefined {
  const stamps = new Map(read.timestamps.map(({ offset, ms }) => [movesBefore(read, offset) - 1, ms]));
  const times: number[] = [];
  for (let place = from; place < read.moves.length; place++) {
    const before = times.at(-1) ?? 0;
    const ms = stamps.get(place) ?? (isRotation(size, read.moves[place]) ? before : -1);
    if (ms < before) return undefined;
    times.push(ms);
  }
  return stamps.size > 0 ? times : undefined;
}

export function solves(size: Size, moves: readonly Move[]): boolean {
  return isSolved(applyMoves(solvedState(size), moves));
}

/** How many of the moves are the set-up: those called so, or a bare first paragraph or line above the solve. */
function setupLength(text: string, size: Size, read: ReadMoves, comments: readonly Comment[]): number {
  const { stops, moves } = read;
  const isInside = (count: number): boolean => count > 0 && count < moves.length;
  const first = comments.find(({ at }) => at > 0);
  // Further down, "set-up" is one of the solve's own steps.
  const named = comments.find(({ at, text: words }) => at <= (first?.at ?? 0) && NAMES_SETUP.test(words));
  if (named && named.at > 0) return isInside(named.at) ? named.at : 0;
  const start = stops.at(0)?.offset ?? 0;
  const gap = text.slice(start).search(/\n[ \t\r]*\n/);
  const paragraph = gap < 0 ? 0 : movesBefore(read, start + gap);
  const line = movesBefore(read, endOfLine(text, start));
  const isBare = (count: number): boolean => isInside(count) && (!first || first.at > count);
  const hasSolve = first !== undefined || named !== undefined;
  // Only a solve has timestamps.
  const firstStamp = movesBefore(read, read.timestamps.at(0)?.offset ?? 0);
  const unstamped = [paragraph, line].find((count) => isBare(count) && count < firstStamp);
  if (unstamped && moves.slice(0, unstamped).some((move) => !isRotation(size, move))) return unstamped;
  if (isBare(paragraph) && (hasSolve || solves(size, moves))) return paragraph;
  return isBare(line) && (named || (hasSolve && solves(size, moves))) ? line : 0;
}

export function splitSolve(
  text: string,
  size: Size,
  read: ReadMoves,
): { setup?: Move[]; moves: Move[]; comments: Comment[]; times?: number[] } {
  const all = commentsOf(text, read);
  const length = setupLength(text, size, read, all);
  const comments = all
    .filter(
      (comment) =>
        !(comment.at <= length && NAMES_SETUP.test(comment.text)) && !NAMES_SOLVE.test(comment.text),
    )
    .map((comment) => ({ ...comment, at: Math.max(0, comment.at - length) }));
  return {
    setup: length > 0 ? read.moves.slice(0, length) : undefined,
    moves: read.moves.slice(length),
    comments,
    times: timesOf(size, read, length),
  };
}
