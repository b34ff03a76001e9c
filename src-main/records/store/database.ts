import { rmSync } from "node:fs";
import path from "node:path";
import type { DatabaseSync, Value } from "node:sqlite";
import type { Text } from "../../../src-renderer/core/language/text";
import { Refusal } from "../../../src-renderer/shared/i18n/files";
import type { Disk } from "../../storage/disk";
import { withCopy } from "../../storage/stored-file";
import { causeOfFailure, Damage, inMemory, isDamage, run, salvage } from "./database-file";
import { readOldLogs } from "./old-logs";
import {
  isIntact,
  isIntactSession,
  type SessionRow,
  type SolveRow,
  type Statement,
  statement,
} from "./tables";
import { Twins } from "./twins";

export type Folder = Pick<Disk, "folder" | "spareFolder" | "report" | "leaveAlone">;

const fileIn = (folder: string): string => path.join(folder, "records", "solves.db");

/** The records' tables. They can always be read and added to, whatever state the disk is in. */
export class Database {
  #twins?: Twins;
  /** While the disk refuses changes, all is read from here, where they have been made. */
  #memory?: DatabaseSync;
  #unsaved: Statement[] = [];
  #refusal?: Text;

  /** Without a folder, nothing is kept. */
  constructor(disk?: Folder) {
    if (disk) this.#open(disk);
  }

  /** Why something is not on the disk. */
  get problem(): Text | undefined {
    return this.#refusal;
  }

  read<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#readChecked(() => true, sql, values);
  }

  /** `clauses` come after `FROM solves`. */
  solves(clauses: string, ...values: Value[]): SolveRow[] {
    return this.#readChecked<SolveRow>(isIntact, `SELECT * FROM solves ${clauses}`, values);
  }

  session(id: string): SessionRow | undefined {
    return this.#readChecked(isIntactSession, "SELECT id, deleted, body FROM sessions WHERE id = ?", [id])[0];
  }

  /** A change that the disk refuses is made in memory, and written when it can be. */
  write(statements: readonly Statement[]): void {
    if (this.#unsaved.length === 0 && this.#attempt(() => this.#commit(statements, false)))
      return void this.save();
    this.#memory ??= inMemory(this.#twins?.readable?.file);
    run(this.#memory, statements);
    if (this.#twins) this.#unsaved.push(...statements);
  }

  /** A change of many solves is refused whole if the disk has no room, so that it holds up none that come after. */
  writeOrRefuse(statements: readonly Statement[]): void {
    if (!this.#twins) return void this.write(statements);
    this.save();
    if (!this.#refusal) this.#attempt(() => this.#commit(statements, true));
    const refusal = this.#refusal;
    this.save();
    if (refusal) throw new Refusal(refusal);
  }

  /** Tries again what the disk has refused. */
  save(): void {
    this.#attempt(() => {
      if (this.#unsaved.length > 0) {
        this.#commit(this.#unsaved, false);
        this.#unsaved = [];
      }
      if (this.#twins?.needsMending) this.#twins.mend();
    });
    if (this.#unsaved.length > 0 || !this.#twins?.readable) return;
    this.#memory?.close();
    this.#memory = undefined;
  }

  close(): void {
    this.#twins?.close();
    this.#twins = undefined;
  }

  #open(disk: Folder): void {
    const usual = new Twins(fileIn(disk.folder), disk.report);
    const spare = new Twins(fileIn(disk.spareFolder), disk.report);
    for (const { file, obstacle } of [usual, spare])
      if (obstacle) disk.leaveAlone(file, obstacle.flaw, obstacle.cause);
    const [used, other] = usual.obstacle ? [spare, usual] : [usual, spare];
    this.#twins = used;
    this.save();
    // The spare starts from what can be read of the usual one, and hands all back once that is in use again.
    const source = other.readable?.file;
    other.close();
    if (source && (used === usual ? !spare.obstacle : !spare.readable)) {
      const remove = (): void => {
        for (const file of withCopy(spare.file)) rmSync(file, { force: true });
      };
      this.#takeOver({ statements: salvage(source), remove }, used === usual);
    }
    const logs = readOldLogs(disk, () =>
      this.read("SELECT id FROM solves UNION ALL SELECT id FROM sessions"),
    );
    if (logs) this.#takeOver(logs, used === usual);
  }

  /** Adds what other files hold. Once it is saved for good, they can go. */
  #takeOver(files: { statements: readonly Statement[]; remove(): void }, isForGood: boolean): void {
    this.write([...files.statements, statement("UPDATE sessions SET overview = NULL")]);
    if (isForGood && !this.#refusal) files.remove();
  }

  #readChecked<Row>(isSound: (row: Row) => boolean, sql: string, values: readonly Value[]): Row[] {
    return this.#despiteDamage(() => {
      const rows = this.#connection()
        .prepare(sql)
        .all(...values) as Row[];
      if (!rows.every(isSound)) throw new Damage();
      return rows;
    });
  }

  #connection(): DatabaseSync {
    const connection = this.#memory ?? this.#twins?.readable?.connection;
    if (connection) return connection;
    this.#memory = inMemory();
    return this.#memory;
  }

  #commit(statements: readonly Statement[], isLarge: boolean): void {
    if (this.#twins?.obstacle) throw new Refusal(this.#twins.obstacle.cause);
    this.#despiteDamage(() => this.#twins?.commit(statements, isLarge));
  }

  /** Says whether it went to the disk, and notes why not. */
  #attempt(write: () => void): boolean {
    if (!this.#twins) return false;
    try {
      write();
      this.#refusal = undefined;
    } catch (error) {
      this.#refusal = causeOfFailure(error);
    }
    return !this.#refusal;
  }

  /** Damage inside a file shows only when that part is used. */
  #despiteDamage<T>(use: () => T): T {
    try {
      return use();
    } catch (error) {
      const twins = this.#twins;
      if (!twins || !isDamage(error)) throw error;
      twins.look(true);
      if (twins.needsMending) this.#attempt(() => twins.mend());
      return use();
    }
  }
}
