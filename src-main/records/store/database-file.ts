// One SQLite file: opening it, judging it, and saving what is left of a damaged one.
import { closeSync, copyFileSync, fsyncSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import type { Text } from "../../../src-renderer/core/language/text";
import { flawed, type Reading } from "../../../src-renderer/shared/formats/stored-format";
import { causeOf, causes } from "../../../src-renderer/shared/i18n/files";
import { isMissing } from "../../storage/stored-file";
import {
  isIntact,
  isIntactSession,
  putSessions,
  putSolves,
  SCHEMA,
  type SessionRow,
  type SolveRow,
  type Statement,
  VERSION,
} from "./tables";

const SQLITE = { error: 1, readOnly: 8, inputOutput: 10, corrupt: 11, full: 13, notADatabase: 26 };
/** What a limit on the size of files gives. */
const WRITE_FAILED = 778;

const codeOf = (error: unknown): number => (error as { errcode?: number }).errcode ?? 0;

export class Damage extends Error {}

export function isDamage(error: unknown): boolean {
  return error instanceof Damage || [SQLITE.corrupt, SQLITE.notADatabase].includes(codeOf(error) & 0xff);
}

/** As `causeOf`, which does not know SQLite's errors. */
export function causeOfFailure(error: unknown): Text {
  const code = codeOf(error);
  if (code === SQLITE.full || code === WRITE_FAILED) return causes.diskFull;
  return (code & 0xff) === SQLITE.readOnly ? causes.writeProtected : causeOf(error);
}

export function connect(file: string): DatabaseSync {
  const connection = new DatabaseSync(file);
  // What is deleted is overwritten.
  connection.exec("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
  return connection;
}

export function using<T>(file: string, use: (connection: DatabaseSync) => T): T {
  const connection = connect(file);
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

export function run(connection: DatabaseSync, statements: readonly Statement[]): void {
  for (const { sql, values } of statements) {
    const prepared = connection.prepare(sql);
    for (const list of values) prepared.run(...list);
  }
}

function firstValue(connection: DatabaseSync, sql: string): unknown {
  return Object.values(connection.prepare(sql).all()[0] ?? {})[0];
}

const ROWS_AT_ONCE = 100;

/** The rows that can be read, a few at a time so that a damaged page costs only its neighbours. */
function* rowsOf<Row>(connection: DatabaseSync, table: string, mostRows: number): Generator<Row | undefined> {
  let last = mostRows;
  try {
    last = Number(firstValue(connection, `SELECT max(rowid) FROM ${table}`));
  } catch {
    // The end of the file is missing.
  }
  const select = connection.prepare(`SELECT * FROM ${table} WHERE rowid > ? AND rowid <= ?`);
  for (let from = 0, failures = 0; from < Math.min(last, mostRows); ) {
    const step = failures > 0 ? 1 : ROWS_AT_ONCE;
    try {
      yield* select.all(from, from + step) as Row[];
      from += step;
      failures = 0;
    } catch {
      yield undefined;
      // The longer the damage, the larger the strides over it.
      from += Math.ceil(failures++ / 16);
    }
  }
}

function isSound(connection: DatabaseSync): boolean {
  if (firstValue(connection, "PRAGMA integrity_check(1)") !== "ok") return false;
  for (const row of rowsOf<SolveRow>(connection, "solves", Number.MAX_SAFE_INTEGER))
    if (!row || !isIntact(row)) return false;
  return (connection.prepare("SELECT * FROM sessions").all() as SessionRow[]).every(isIntactSession);
}

/** How many changes a file has had; nothing where there is none. Only a thorough look reads all of it. */
export function inspect(file: string, isThorough: boolean): Reading<number> | undefined {
  try {
    if (!statSync(file).isFile()) return flawed("unreadable", causes.notAFile);
    return using(file, (connection): Reading<number> => {
      const version = Number(firstValue(connection, "PRAGMA user_version"));
      if (version > VERSION) return flawed("newer", causes.newer(version));
      if (version !== VERSION || (isThorough && !isSound(connection)))
        return flawed("damaged", causes.cutShort);
      return { ok: true, value: Number(firstValue(connection, "SELECT count FROM changes")) };
    });
  } catch (error) {
    if (isMissing(error)) return undefined;
    const isDamaged = isDamage(error) || codeOf(error) === SQLITE.error;
    return isDamaged ? flawed("damaged", causes.cutShort) : flawed("unreadable", causeOfFailure(error));
  }
}

/** Statements that put back every row of a file that can still be read. */
export function salvage(file: string): Statement[] {
  const read = <Row>(table: string): Row[] => {
    try {
      return using(file, (connection) => {
        // This lets SQLite read a file that is shorter than it says.
        connection.exec("PRAGMA writable_schema = ON");
        return [...rowsOf<Row>(connection, table, statSync(file).size / 20)].filter(
          (row) => row !== undefined,
        );
      });
    } catch {
      return [];
    }
  };
  return [
    putSessions(read<SessionRow>("sessions").filter(isIntactSession)),
    putSolves(read<SolveRow>("solves").filter(isIntact)),
  ];
}

/** The file is either as it was or whole. `whenWritten` runs just before the one replaces the other. */
function replace(file: string, write: (draft: string) => void, whenWritten?: () => void): void {
  const draft = `${file}.writing`;
  const discard = (): void => {
    for (const name of [draft, `${draft}-journal`]) rmSync(name, { force: true });
  };
  discard();
  try {
    write(draft);
    const handle = openSync(draft, "r+");
    fsyncSync(handle);
    closeSync(handle);
    whenWritten?.();
    // SQLite would roll the new file back with what a killed process left of the old one.
    rmSync(`${file}-journal`, { force: true });
    renameSync(draft, file);
  } finally {
    discard();
  }
}

export function create(file: string, contents: readonly Statement[], whenWritten?: () => void): void {
  const write = (draft: string): void =>
    using(draft, (connection) => {
      connection.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; ${SCHEMA} BEGIN`);
      run(connection, contents);
      connection.exec("COMMIT");
    });
  replace(file, write, whenWritten);
}

export function copy(from: string, file: string, whenWritten?: () => void): void {
  replace(file, (draft) => copyFileSync(from, draft), whenWritten);
}

/** A database in memory: an empty one, or what a file holds. */
export function inMemory(file?: string): DatabaseSync {
  const connection = connect(":memory:");
  connection.exec(SCHEMA);
  if (file === undefined) return connection;
  connection.prepare("ATTACH ? AS disk").run(file);
  connection.exec(`
    INSERT INTO sessions SELECT * FROM disk.sessions;
    INSERT INTO solves SELECT * FROM disk.solves;
    DETACH disk`);
  return connection;
}
