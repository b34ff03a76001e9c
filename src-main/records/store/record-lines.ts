// A line of a record log: a checksum, a space, and a solve or a session as JSON.
import { setImmediate as breathe } from "node:timers/promises";
import { crc32 } from "node:zlib";
import type { Text } from "../../../src-renderer/core/language/text";
import {
  LOGGED_SESSION,
  LOGGED_SOLVE,
  type LoggedSession,
  type LoggedSolve,
} from "../../../src-renderer/shared/formats/records";
import {
  deserialise,
  type StoredFormat,
  serialise,
} from "../../../src-renderer/shared/formats/stored-format";

export type Entry = LoggedSolve | LoggedSession;

export function isSolve(entry: Entry): entry is LoggedSolve {
  return "ms" in entry;
}

const LINES_PER_SLICE = 1000;
const NEWLINE = 10;

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, "0");

export function toLine(entry: Entry): string {
  const json = (isSolve(entry) ? serialise(LOGGED_SOLVE, entry) : serialise(LOGGED_SESSION, entry)).trimEnd();
  return `${checksum(json)} ${json}`;
}

export interface Scan {
  /** The good lines, in order: where each lies in the bytes, and what it holds. */
  readonly lines: readonly { readonly start: number; readonly end: number; readonly entry: Entry }[];
  readonly isDamaged: boolean;
  /** Says which newer version wrote a line, if one did. */
  readonly newer?: Text;
}

/** A long log is read in slices, so that the main process stays responsive. */
export async function scan(bytes: Buffer): Promise<Scan> {
  const lines = [];
  let isDamaged = false;
  let newer: Text | undefined;
  for (let start = 0, count = 1; start < bytes.length; count++) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.toString("utf8", start, end).trim();
    const json = line.slice(Math.max(0, line.indexOf("{")));
    const format: StoredFormat<Entry> = json.startsWith(`{"format":"${LOGGED_SESSION.name}"`)
      ? LOGGED_SESSION
      : LOGGED_SOLVE;
    const reading = deserialise(format, json);
    // A newer version may check its lines in another way, so its label counts for more than the checksum.
    if (!reading.ok && reading.flaw === "newer") newer = reading.message;
    else if (reading.ok && line.startsWith(checksum(json))) lines.push({ start, end, entry: reading.value });
    else isDamaged ||= line !== "";
    start = end + 1;
    if (count % LINES_PER_SLICE === 0) await breathe();
  }
  return { lines, isDamaged, newer };
}
