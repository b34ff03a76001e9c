import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { DatabaseSync } from "node:sqlite";
import type { Text } from "../../../src-renderer/core/language/text";
import type { Flaw } from "../../../src-renderer/shared/formats/stored-format";
import { fileText } from "../../../src-renderer/shared/i18n/files";
import { type Report, setAside, withCopy } from "../../storage/stored-file";
import { connect, copy, create, inspect, run, salvage } from "./database-file";
import { type Statement, statement } from "./tables";

export interface Obstacle {
  readonly flaw: Exclude<Flaw, "damaged">;
  readonly cause: Text;
}

function rollBack(connection: DatabaseSync | undefined): void {
  try {
    connection?.exec("ROLLBACK");
  } catch {
    // After most failures SQLite has done so itself.
  }
}

/** A database and its copy. Both take every change, and either is made again from the other. */
export class Twins {
  readonly #files: readonly string[];
  /** The one that is read, and the other. The other is nothing while it lacks a change. */
  #ahead?: { readonly file: string; readonly connection: DatabaseSync };
  #behind?: DatabaseSync;
  #damaged: string[] = [];
  #changes = 0;
  /** Why neither file may be changed in this run. */
  obstacle?: Obstacle;

  constructor(
    readonly file: string,
    private readonly report: Report,
  ) {
    this.#files = withCopy(file);
    this.look(false);
  }

  /** Nothing until there is a file to read. */
  get readable(): { readonly file: string; readonly connection: DatabaseSync } | undefined {
    return this.#ahead;
  }

  get needsMending(): boolean {
    return !this.obstacle && (this.#damaged.length > 0 || (this.#ahead !== undefined && !this.#behind));
  }

  /** Finds the sound file that has had the most changes. Once one is found damaged, both are read through. */
  look(isThorough: boolean): void {
    this.close();
    const found = this.#files.map((file) => ({ file, reading: inspect(file, isThorough) }));
    const flaws = found.flatMap(({ file, reading }) => (reading?.ok === false ? { file, ...reading } : []));
    this.#damaged = flaws.filter(({ flaw }) => flaw === "damaged").map(({ file }) => file);
    if (this.#damaged.length > 0 && !isThorough) return void this.look(true);
    for (const { flaw, message } of flaws) if (flaw !== "damaged") this.obstacle = { flaw, cause: message };
    const [ahead, behind] = found
      .flatMap(({ file, reading }) => (reading?.ok ? { file, changes: reading.value } : []))
      .sort((a, b) => b.changes - a.changes);
    if (!ahead) return;
    this.#changes = ahead.changes;
    this.#ahead = { file: ahead.file, connection: connect(ahead.file) };
    if (behind?.changes === ahead.changes) this.#behind = connect(behind.file);
  }

  /** Makes both files whole, or throws. A damaged one is set aside only once its replacement is written. */
  mend(): void {
    if (!this.#ahead) {
      mkdirSync(path.dirname(this.file), { recursive: true });
      const rows = this.#damaged.toReversed().flatMap(salvage);
      create(this.file, rows, () => this.#setAside(this.#files, fileText.salvaged));
      this.#ahead = { file: this.file, connection: connect(this.file) };
      this.#changes = 0;
    }
    if (this.#behind) return;
    const [other] = this.#files.filter((file) => file !== this.#ahead?.file);
    copy(this.#ahead.file, other, () => this.#setAside([other], fileText.recovered));
    this.#behind = connect(other);
  }

  /**
   * Writes all of a change or none of it. A large one is made only if both files have room; for a small one, one
   * file is better than none, and `needsMending` then says so.
   */
  commit(statements: readonly Statement[], isLarge: boolean): void {
    if (!this.#ahead) this.mend();
    const first = this.#ahead?.connection;
    const second = this.#behind;
    const begin = (connection: DatabaseSync | undefined): void => {
      connection?.exec("BEGIN");
      if (connection)
        run(connection, [...statements, statement("UPDATE changes SET count = ?", this.#changes + 1)]);
    };
    try {
      begin(first);
      if (isLarge) begin(second);
      first?.exec("COMMIT");
    } catch (error) {
      for (const connection of [first, second]) rollBack(connection);
      throw error;
    }
    try {
      if (!isLarge) begin(second);
      second?.exec("COMMIT");
    } catch {
      second?.close();
      this.#behind = undefined;
    }
    this.#changes++;
  }

  close(): void {
    this.#ahead?.connection.close();
    this.#behind?.close();
    this.#ahead = undefined;
    this.#behind = undefined;
  }

  #setAside(files: readonly string[], say: (name: string, keptAs: string) => Text): void {
    for (const file of this.#damaged.filter((file) => files.includes(file) && existsSync(file)))
      this.report(say(path.basename(file), setAside(file)));
    this.#damaged = this.#damaged.filter((file) => !files.includes(file));
  }
}
