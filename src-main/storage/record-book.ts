import type {
  LoggedRecord,
  RecordSummary,
  RecordsOverview,
  SolveRecord,
} from "../../src-renderer/shared/records";
import { type Figures, figuresOf, pageOf } from "../../src-renderer/shared/records-overview";
import { RecordLog } from "./record-log";
import type { Report } from "./stored-file";

/** The moves stay on the disk until a replay asks for them. */
type IndexEntry = RecordSummary & Pick<LoggedRecord, "revision" | "deleted">;

function keepLatest<T extends IndexEntry>(byId: Map<string, T>, record: T): void {
  if (record.revision >= (byId.get(record.id)?.revision ?? 0)) byId.set(record.id, record);
}

function standing<T extends IndexEntry>(byId: ReadonlyMap<string, T>): T[] {
  return [...byId.values()].filter(({ deleted }) => !deleted).sort((a, b) => a.date - b.date);
}

/** One size's records. Its operations run one after another, the first of them reading the log. */
export class RecordBook {
  readonly #log: RecordLog;
  readonly #index = new Map<string, IndexEntry>();
  /** Records that the disk refused; they go with the next write. */
  #unwritten: readonly LoggedRecord[] = [];
  #listed?: { readonly records: readonly IndexEntry[]; readonly figures: Figures };
  #turn: Promise<unknown>;

  constructor(file: string, report: Report) {
    this.#log = new RecordLog(file, report);
    this.#turn = this.#log.read((record) => this.#note(record));
  }

  /** Adds the records that are unknown or deleted, leaves the rest alone, and counts those added. */
  merge(records: readonly SolveRecord[]): Promise<number> {
    return this.#inTurn(async () => {
      const absent = records.filter(({ id }) => this.#index.get(id)?.deleted !== false);
      await this.#write(absent.map((record) => this.#revised(record, false)));
      return absent.length;
    });
  }

  setDeleted(id: string, deleted: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const record = await this.#find(id);
      if (record) await this.#write([this.#revised(record, deleted)]);
    });
  }

  find(id: string): Promise<SolveRecord | undefined> {
    return this.#inTurn(() => this.#find(id));
  }

  overview(page: number): Promise<RecordsOverview> {
    return this.#inTurn(() => {
      if (!this.#listed) {
        const records = standing(this.#index);
        this.#listed = { records, figures: figuresOf(records) };
      }
      const { records, figures } = this.#listed;
      return { count: records.length, rows: pageOf(records, page), ...figures };
    });
  }

  /** Every record with its moves, oldest first. */
  all(): Promise<SolveRecord[]> {
    return this.#inTurn(async () => {
      const byId = new Map<string, LoggedRecord>();
      await this.#log.read((record) => keepLatest(byId, record));
      for (const record of this.#unwritten) keepLatest(byId, record);
      return standing(byId).map(({ revision: _, deleted: __, ...record }) => record);
    });
  }

  flush(): Promise<void> {
    return this.#inTurn(() => this.#write([]));
  }

  async #find(id: string): Promise<LoggedRecord | undefined> {
    return this.#unwritten.findLast((record) => record.id === id) ?? this.#log.find(id);
  }

  #revised(record: SolveRecord, deleted: boolean): LoggedRecord {
    return { ...record, revision: (this.#index.get(record.id)?.revision ?? -1) + 1, deleted };
  }

  async #write(records: readonly LoggedRecord[]): Promise<void> {
    for (const record of records) this.#note(record);
    this.#unwritten = [...this.#unwritten, ...records];
    if (this.#unwritten.length > 0) await this.#log.append(this.#unwritten);
    this.#unwritten = [];
  }

  #note({ id, size, date, ms, penalty, assisted, turns, revision, deleted }: LoggedRecord): void {
    keepLatest(this.#index, { id, size, date, ms, penalty, assisted, turns, revision, deleted });
    this.#listed = undefined;
  }

  #inTurn<T>(operation: () => T | Promise<T>): Promise<T> {
    const result = this.#turn.then(operation);
    // The caller hears of a failure; the next operation need not.
    this.#turn = result.catch(() => undefined);
    return result;
  }
}
