import type { Text } from "../../src-renderer/core/language/text";
import type { ColumnQuestion, ColumnRole, ImportReport } from "../../src-renderer/shared/contracts/records";
import { failure, type Result, success } from "../../src-renderer/shared/contracts/result";
import { deserialise } from "../../src-renderer/shared/formats/stored-format";
import { causes, Refusal } from "../../src-renderer/shared/i18n/files";
import { BACKUP, type Backup } from "../backup/format";
import { decodeText } from "../files/decode-text";
import { backUpRecords, restoreRecords } from "./backup";
import { type ExportFormat, exportRecords } from "./export";
import { bookHandlers } from "./handlers";
import { addImported } from "./import/add-imported";
import type { Origin } from "./import/imported";
import { readSolves } from "./import/read-solves";
import { Database, type Folder } from "./store/database";
import { causeOfFailure } from "./store/database-file";
import { RecordBook } from "./store/record-book";
import { tidy } from "./store/tidy";

function textIn(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === undefined) throw new Refusal(causes.notUtf8);
  return text;
}

/** All that the main process can ask. Each throws a `Refusal` with the cause alone. */
export function tasksOf(book: RecordBook) {
  /** The sheet that the player has been asked about. */
  let asked = { text: "", origin: { name: "", dayFirst: false } };
  const importSolves = (
    text: string,
    origin: Origin,
    roles?: readonly ColumnRole[],
  ): ImportReport | ColumnQuestion => {
    const read = readSolves(text, origin, roles);
    if (!read.ok) throw new Refusal(read.message);
    asked = { text: "columns" in read.value ? text : "", origin };
    return "columns" in read.value ? read.value : addImported(book, read.value);
  };
  return {
    ...bookHandlers(book),
    save(): void {
      book.index.keepOverviews();
      book.database.save();
    },
    import: ({ content, origin }: { content: Uint8Array | string; origin: Origin }) =>
      importSolves(typeof content === "string" ? content : textIn(content), origin),
    importAs: (roles: readonly ColumnRole[]) => importSolves(asked.text, asked.origin, roles),
    export: (format: ExportFormat) => exportRecords(book.index, format),
    backUp: (rest: object): Uint8Array => backUpRecords(book.index, rest),
    /** Hands back the parts of the backup that are not records. */
    restore(bytes: Uint8Array): {
      rest: Omit<Backup, "sessions" | "records">;
      added: number;
      problems: Text[];
    } {
      const backup = deserialise(BACKUP, textIn(bytes));
      if (!backup.ok) throw new Refusal(backup.message);
      const { sessions, records, ...rest } = backup.value;
      return { rest, ...restoreRecords(book, { sessions, records }) };
    },
  };
}
export type Tasks = ReturnType<typeof tasksOf>;

export type Folders = Pick<Folder, "folder" | "spareFolder">;

/** With each outcome goes what the main process has to know about the disk. */
export interface Answer {
  readonly outcome: Result<unknown>;
  readonly reports: readonly Text[];
  readonly leftAlone: readonly Parameters<Folder["leaveAlone"]>[];
  readonly notSaved?: Text;
}

/** Long enough for the Timer to have opened. */
const TIDY_AFTER_MS = 1500;

/** The records, as their thread offers them. It does one thing at a time, in the order asked. */
export class RecordService {
  readonly #reports: Text[] = [];
  readonly #leftAlone: Parameters<Folder["leaveAlone"]>[] = [];
  readonly #tasks: Tasks;
  readonly book: RecordBook;
  #tidying = setTimeout(() => this.#tidy(), TIDY_AFTER_MS).unref();

  constructor(folders: Folders) {
    const database = new Database({
      ...folders,
      report: (problem) => void this.#reports.push(problem),
      leaveAlone: (...facts) => void this.#leftAlone.push(facts),
    });
    this.book = new RecordBook(database);
    this.#tasks = tasksOf(this.book);
  }

  answer(name: keyof Tasks, payload: unknown): Answer {
    let outcome: Result<unknown>;
    try {
      outcome = success(this.#tasks[name](payload as never));
    } catch (error) {
      outcome = failure(causeOfFailure(error));
    }
    const notSaved = this.book.database.problem;
    return { outcome, reports: this.#reports.splice(0), leftAlone: this.#leftAlone.splice(0), notSaved };
  }

  close(): void {
    clearTimeout(this.#tidying);
    this.book.database.close();
  }

  /** Stops at this run's first change, whose undoing may need what was deleted. */
  #tidy(): void {
    try {
      if (!this.book.canUndo && tidy(this.book.database))
        this.#tidying = setTimeout(() => this.#tidy()).unref();
    } catch {
      // On a full disk it waits for the next launch.
    }
  }
}
