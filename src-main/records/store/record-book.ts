import { defaultSessionWithId, type Session, type Solve } from "../../../src-renderer/core/timer/solve";
import { bestsSetBy, type Figure } from "../../../src-renderer/core/timer/statistics";
import type { ChangeId, SolveEdit } from "../../../src-renderer/shared/contracts/records";
import type { RecordIndex } from "./record-index";
import { type Entry, isSolve } from "./record-lines";
import type { RecordLog } from "./record-log";

/** A solve or a session as it is to be. */
export type Wanted = ((Solve & { readonly order?: number }) | Session) & { readonly deleted?: boolean };

const MOST_UNDOABLE = 200;

/** Changes the records. A change shows in the index at once, and settles when it is on the disk. */
export class RecordBook {
  /** For each change, what it replaced and what it made. */
  readonly #undoing = new Map<ChangeId, { readonly replaced: Entry[]; readonly made: Entry[] }>();
  #changes = 0;

  constructor(
    readonly index: RecordIndex,
    private readonly log: RecordLog,
  ) {}

  /** Puts a solve at the end of its session, and gives the bests that it sets. */
  async add(solve: Solve): Promise<Figure[]> {
    if (this.index.solve(solve.id)) return [];
    const before = this.index.statisticsOf(solve.session).summary;
    const written = this.change([{ ...solve, order: this.index.nextOrder(solve) }]);
    const bests = bestsSetBy(solve.id, before, this.index.statisticsOf(solve.session).summary);
    await written;
    return bests;
  }

  edit(id: string, { penalty, comment, session, deleted, ...rest }: SolveEdit): Promise<ChangeId> {
    const solve = this.index.solve(id);
    if (!solve) return this.change([]);
    return this.change([
      {
        ...solve,
        ...rest,
        ...(penalty && { penalty, penaltyMs: undefined }),
        comment: comment ?? solve.comment,
        session: session ?? solve.session,
        deleted: deleted ?? solve.deleted,
      },
    ]);
  }

  deleteSession(id: string): Promise<ChangeId> {
    const session = this.index.session(id);
    const entries = session ? [session, ...this.index.solvesOf(id)] : [];
    return this.change(entries.map((entry) => ({ ...entry, deleted: true })));
  }

  undo(change: ChangeId): Promise<ChangeId> {
    const { replaced = [], made = [] } = this.#undoing.get(change) ?? {};
    this.#undoing.delete(change);
    // A default session that was renamed gets its own name back.
    const unmade = made.map((entry) => ({ ...entry, ...defaultSessionWithId(entry.id), deleted: true }));
    return this.change([...replaced, ...unmade]);
  }

  async change(wanted: readonly Wanted[]): Promise<ChangeId> {
    const replaced: Entry[] = [];
    const made: Entry[] = [];
    const entries = wanted.map((one) => {
      const entry = { ...one, revision: 0, deleted: one.deleted ?? false };
      const known = isSolve(entry) ? this.index.solve(entry.id) : this.index.loggedSession(entry.id);
      if (known) entry.revision = known.revision + 1;
      if (known) replaced.push(known);
      else made.push(entry);
      this.index.take(entry);
      return entry;
    });
    const change = ++this.#changes;
    this.#undoing.set(change, { replaced, made });
    this.#undoing.delete(change - MOST_UNDOABLE);
    if (entries.length > 0) await this.log.append(entries);
    return change;
  }
}
