// The records' tables, and their rows as solves and sessions.
import type { Value } from "node:sqlite";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import type { Session } from "../../../src-renderer/core/timer/solve";
import { type KeptSolve, sessionSchema } from "../../../src-renderer/shared/formats/records";
import { firstMs } from "./revisions";

/** Versions 1 and 2 were logs. */
export const VERSION = 3;

export const SCHEMA = `
  PRAGMA auto_vacuum = FULL;
  PRAGMA user_version = ${VERSION};
  CREATE TABLE changes (count INTEGER NOT NULL);
  INSERT INTO changes VALUES (0);
  CREATE TABLE sessions (id TEXT PRIMARY KEY, deleted INTEGER NOT NULL, body TEXT NOT NULL, overview TEXT);
  CREATE TABLE solves (
    id TEXT PRIMARY KEY, session TEXT NOT NULL, puzzle TEXT NOT NULL, state INTEGER NOT NULL, place INTEGER NOT NULL,
    date INTEGER, ms INTEGER NOT NULL, scramble INTEGER NOT NULL, body TEXT NOT NULL, checksum INTEGER NOT NULL
  );
  CREATE INDEX solves_in_order ON solves (state, session, place);`;

export const STATE = {
  standing: 0,
  deleted: 1,
  deletedWithSession: 2,
  /** Its import was undone, so it was never here. */
  withdrawn: 3,
  /** Deleted in an earlier run. Only enough is left to know it in a later import. */
  erased: 4,
} as const;
export type State = (typeof STATE)[keyof typeof STATE];

export interface SolveRow {
  readonly id: string;
  readonly session: string;
  readonly puzzle: string;
  readonly state: State;
  /** Its place in its session: the date, raised where the clock has gone back. */
  readonly place: number;
  readonly date: number | null;
  /** The time that it came with, by which a later import knows it. */
  readonly ms: number;
  /** See `scrambleMark`. */
  readonly scramble: number;
  /** The rest of the solve as JSON, so that a new field needs no new column. */
  readonly body: string;
  /** Of the body. SQLite itself does not notice a changed letter. */
  readonly checksum: number;
}

export interface SessionRow {
  readonly id: string;
  /** When, or 0. */
  readonly deleted: number;
  readonly body: string;
}

/** Some SQL, to be run once with each list of values. */
export interface Statement {
  readonly sql: string;
  readonly values: readonly (readonly Value[])[];
}

/** A condition that takes a list of ids as JSON. */
export const AMONG = "id IN (SELECT value FROM json_each(?))";

export function statement(sql: string, ...values: Value[]): Statement {
  return { sql, values: [values] };
}

const SOLVE_COLUMNS = "id session puzzle state place date ms scramble body checksum".split(
  " ",
) as (keyof SolveRow)[];

export function putSolves(rows: readonly SolveRow[]): Statement {
  return {
    sql: `INSERT OR REPLACE INTO solves VALUES (${SOLVE_COLUMNS.map(() => "?")})`,
    values: rows.map((row) => SOLVE_COLUMNS.map((column) => row[column])),
  };
}

export function putSessions(rows: readonly SessionRow[]): Statement {
  return {
    sql: "INSERT INTO sessions VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET deleted = excluded.deleted, body = excluded.body",
    values: rows.map(({ id, deleted, body }) => [id, deleted, body]),
  };
}

/** Stands for a scramble however it is spaced; 0 for none. */
export function scrambleMark(scramble: string): number {
  return crc32(scramble.replace(/\s+/g, ""));
}

/** The place after another's, by the date as long as the clock has not gone back. */
export function placeAfter(previous: number, date: number | undefined): number {
  return Math.max(previous + 1, date ?? 0);
}

export function solveRow(solve: KeptSolve, place: number, state: State = STATE.standing): SolveRow {
  const { id, session, puzzle, date, ...rest } = solve;
  const ms = firstMs(solve);
  const body = JSON.stringify(rest);
  const scramble = scrambleMark(solve.scramble);
  return { id, session, puzzle, state, place, date: date ?? null, ms, scramble, body, checksum: crc32(body) };
}

export function isIntact({ body, checksum }: Pick<SolveRow, "body" | "checksum">): boolean {
  return typeof body === "string" && crc32(body) === checksum;
}

export function solveIn({ id, session, puzzle, date, body }: SolveRow): KeptSolve {
  return { id, session, puzzle, ...(date !== null && { date }), ...JSON.parse(body) };
}

export interface KeptSession extends Session {
  /** The date of the latest solve in any file imported into it. A file that ends sooner is an older export. */
  readonly importedUpTo?: number;
}

export function sessionRow({ id, ...rest }: KeptSession, deleted = 0): SessionRow {
  return { id, deleted, body: JSON.stringify(rest) };
}

export function sessionIn({ id, body }: SessionRow): KeptSession {
  return { id, ...JSON.parse(body) };
}

export function isIntactSession(row: SessionRow): boolean {
  try {
    return v.is(sessionSchema, sessionIn(row));
  } catch {
    return false;
  }
}
