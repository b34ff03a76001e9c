import type { Move } from "../cube/move";

export const AUTHORS = ["player", "scramble", "solver"] as const;
export type Author = (typeof AUTHORS)[number];

export interface Entry {
  readonly move: Move;
  readonly by: Author;
}

/**
 * An immutable list in chunks. Versions share every chunk but the last, so a move costs the same
 * in a long game as in a new one.
 */
export interface History {
  readonly chunks: readonly (readonly Entry[])[];
  readonly length: number;
}

const CHUNK = 256;

export const EMPTY_HISTORY: History = { chunks: [], length: 0 };

export function entryAt(history: History, index: number): Entry {
  return history.chunks[Math.floor(index / CHUNK)][index % CHUNK];
}

export function entriesOf(history: History, from = 0, to = history.length): Entry[] {
  return Array.from({ length: Math.max(0, to - from) }, (_, offset) => entryAt(history, from + offset));
}

export function movesOf(history: History, from = 0, to = history.length): Move[] {
  return entriesOf(history, from, to).map((entry) => entry.move);
}

/** The first `keep` entries, followed by new ones. */
export function branch(history: History, keep: number, entries: readonly Entry[]): History {
  const chunks = history.chunks.slice(0, Math.floor(keep / CHUNK));
  const rest = entriesOf(history, chunks.length * CHUNK, keep).concat(entries);
  for (let start = 0; start < rest.length; start += CHUNK) chunks.push(rest.slice(start, start + CHUNK));
  return { chunks, length: keep + entries.length };
}

/** How many entries two versions of a history have in common from the start. */
export function sharedLength(a: History, b: History): number {
  const limit = Math.min(a.length, b.length);
  let shared = 0;
  while (shared + CHUNK <= limit && a.chunks[shared / CHUNK] === b.chunks[shared / CHUNK]) shared += CHUNK;
  while (shared < limit && entryAt(a, shared) === entryAt(b, shared)) shared++;
  return shared;
}
