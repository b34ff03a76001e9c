import { type OutlierFound, outliersIn } from "../../../src-renderer/core/progress/outliers";
import { contestOf, winsSessionWithId } from "../../../src-renderer/core/timer/contest";
import { defaultSessionWithId, type Session, type Solve } from "../../../src-renderer/core/timer/solve";
import { type Row, Statistics, type Summary } from "../../../src-renderer/core/timer/statistics";
import type { DeletedSession, ListedSession } from "../../../src-renderer/shared/contracts/records";
import type { KeptSolve } from "../../../src-renderer/shared/formats/records";
import type { Database } from "./database";
import { defaultSessionFor, plainSolve } from "./revisions";
import {
  AMONG,
  type KeptSession,
  putSessions,
  type SessionRow,
  type SolveRow,
  STATE,
  sessionIn,
  sessionRow,
  solveIn,
  statement,
} from "./tables";

/** What the Timer first shows of a session. A long session's is stored, so that it opens without being read. */
interface Overview {
  readonly summary: Summary;
  readonly rows: Row[];
  readonly outlier?: OutlierFound;
}

const LONG_SESSION = 5000;
const OVERVIEW_ROWS = 100;
/** Reading a long session, and storing its overview, wait until the window has been drawn. */
const LATER_MS = 1000;
const MOST_SESSIONS_KEPT = 3;
const ROWS_AT_ONCE = 10_000;

const STANDING = `state = ${STATE.standing}`;
const solveOf = (row: SolveRow): Solve => plainSolve(solveIn(row));

/** Every question about the records. */
export class RecordIndex {
  /** The figures of the sessions last asked about. */
  readonly #figures = new Map<string, Statistics>();
  readonly #lackingOverview = new Set<string>();
  #readLater?: NodeJS.Timeout;
  #keepLater?: NodeJS.Timeout;

  constructor(private readonly database: Database) {}

  /** Also a deleted one. */
  solveRow(id: string): SolveRow | undefined {
    return this.database.solves("WHERE id = ?", id)[0];
  }

  /** Also a deleted one. */
  sessionRow(id: string): SessionRow | undefined {
    return this.database.session(id);
  }

  /** A session exists for as long as it has solves, even if it was deleted or its own row is lost. */
  session(id: string): KeptSession | undefined {
    const row = this.sessionRow(id);
    if (row && !row.deleted) return sessionIn(row);
    const [solve] = this.database.solves(`WHERE ${STANDING} AND session = ? LIMIT 1`, id);
    return solve && (row ? sessionIn(row) : defaultSessionFor(solve));
  }

  /** With the wins in Play. The sessions that need no making come first. */
  sessions(): ListedSession[] {
    const counts = this.#counts(STATE.standing);
    const stored = this.database
      .read<{ id: string }>("SELECT id FROM sessions ORDER BY rowid")
      .map(({ id }) => id);
    const ids = [...stored, ...counts.keys()];
    return [...new Set([...ids.filter(defaultSessionWithId).sort(), ...ids])].flatMap((id) => {
      const kept = this.session(id);
      if (!kept) return [];
      const { importedUpTo, ...session } = kept;
      const [first, last] = ["ASC", "DESC"].map((way) => this.#endOf(id, way)?.date ?? undefined);
      return { ...session, solves: counts.get(id) ?? 0, first, last, isImported: importedUpTo !== undefined };
    });
  }

  deletedSessions(): DeletedSession[] {
    return [...this.#counts(STATE.deletedWithSession)].flatMap(([id, solves]) => {
      const row = this.sessionRow(id);
      return row ? { id, name: sessionIn(row).name, solves } : [];
    });
  }

  lastPlace(session: string): number {
    return this.#endOf(session, "DESC")?.place ?? 0;
  }

  idsOf(session: string, state: number): string[] {
    const sql = "SELECT id FROM solves WHERE state = ? AND session = ?";
    return this.database.read<{ id: string }>(sql, state, session).map(({ id }) => id);
  }

  /** Oldest first. */
  solvesOf(session: string): readonly Solve[] {
    return (
      this.#figures.get(session)?.solves ??
      this.database.solves(`WHERE ${STANDING} AND session = ? ORDER BY place, id`, session).map(solveOf)
    );
  }

  /** Oldest first, without all of them being in memory at once. */
  *everySolve(): Generator<KeptSolve> {
    for (const row of this.rowsWithIds(this.#idsInOrder(""))) yield solveIn(row);
  }

  /** What an import knows solves by. The standing ones come first, each session's in their order. */
  everyMark(): Omit<SolveRow, "body" | "checksum">[] {
    const columns = "id, session, puzzle, state, place, date, ms, scramble";
    return this.database.read(
      `SELECT ${columns} FROM solves WHERE state != ${STATE.withdrawn} ORDER BY state, session, place`,
    );
  }

  *rowsWithIds(ids: readonly string[]): Generator<SolveRow> {
    for (let from = 0; from < ids.length; from += ROWS_AT_ONCE) {
      const some = JSON.stringify(ids.slice(from, from + ROWS_AT_ONCE));
      yield* this.database.solves(`WHERE ${AMONG} ORDER BY place, id`, some);
    }
  }

  /** The ids of an event's solves in all of the Timer's sessions, oldest first. */
  idsOfEvent(event: string): string[] {
    const apart = this.sessions().filter(({ id, subset }) => subset || winsSessionWithId(id));
    const clause = "AND puzzle = ? AND session NOT IN (SELECT value FROM json_each(?))";
    return this.#idsInOrder(clause, event, JSON.stringify(apart.map(({ id }) => id)));
  }

  solvesWithIds(ids: readonly string[]): Solve[] {
    return Array.from(this.rowsWithIds(ids), solveOf);
  }

  /** The solves that compare with a session's, session by session. csTimer lets a session hold other events' too. */
  contest(like: Session, without?: string): (readonly Solve[])[] {
    const holding = this.database.read<{ session: string }>(
      `SELECT DISTINCT session FROM solves WHERE ${STANDING} AND puzzle = ?`,
      like.puzzle,
    );
    return holding.flatMap(({ session: id }) => {
      const session = this.session(id);
      if (!session || id === without || contestOf({ ...session, puzzle: like.puzzle }) !== contestOf(like))
        return [];
      return [this.solvesOf(id).filter(({ puzzle }) => puzzle === like.puzzle)];
    });
  }

  statisticsOf(session: string): Statistics {
    const statistics = this.#figures.get(session) ?? new Statistics(this.solvesOf(session));
    this.#figures.delete(session);
    this.#figures.set(session, statistics);
    for (const id of [...this.#figures.keys()].slice(0, -MOST_SESSIONS_KEPT)) this.#figures.delete(id);
    return statistics;
  }

  summaryOf(session: string): Summary {
    const overview = this.#overviewOf(session);
    if (overview && !this.#figures.has(session)) return overview.summary;
    const { solves, summary } = this.statisticsOf(session);
    if (!overview && solves.length > LONG_SESSION) {
      this.#lackingOverview.add(session);
      clearTimeout(this.#keepLater);
      this.#keepLater = setTimeout(() => this.keepOverviews(), LATER_MS).unref();
    }
    return summary;
  }

  keepOverviews(): void {
    for (const session of this.#lackingOverview) {
      this.#lackingOverview.delete(session);
      const statistics = this.#figures.get(session);
      if (!statistics?.solves.length) continue;
      const overview = {
        summary: statistics.summary,
        rows: statistics.rows(0, OVERVIEW_ROWS),
        outlier: this.outlierOf(session),
      };
      const row = this.sessionRow(session) ?? sessionRow(defaultSessionFor(statistics.solves[0]));
      const keeping = statement(
        "UPDATE sessions SET overview = ? WHERE id = ?",
        writeExactly(overview),
        session,
      );
      this.database.write([putSessions([row]), keeping]);
    }
  }

  outlierOf(session: string): OutlierFound | undefined {
    const overview = this.#overviewOf(session);
    return overview
      ? overview.outlier
      : outliersIn(this.statisticsOf(session).solves).find(({ adds }) => adds > 0);
  }

  /** Newest first, after passing over the `skip` newest. */
  rowsOf(session: string, skip: number, count: number): Row[] {
    const isQuick = skip + count <= OVERVIEW_ROWS && !this.#figures.has(session);
    const overview = isQuick ? this.#overviewOf(session) : undefined;
    if (!overview) return this.statisticsOf(session).rows(skip, count);
    clearTimeout(this.#readLater);
    this.#readLater = setTimeout(() => this.statisticsOf(session), LATER_MS).unref();
    return overview.rows.slice(skip, skip + count);
  }

  /** Follows the change of one solve, which is much quicker than reading its session again. */
  follow(before: SolveRow | undefined, after: SolveRow): void {
    const left = before?.state === STATE.standing && this.#figures.get(before.session);
    if (left) left.remove(left.solves.findLastIndex(({ id }) => id === after.id));
    const joined = after.state === STATE.standing && this.#figures.get(after.session);
    if (!joined) return;
    const [{ later }] = this.database.read<{ later: number }>(
      `SELECT count(*) AS later FROM solves WHERE ${STANDING} AND session = ? AND (place, id) > (?, ?)`,
      after.session,
      after.place,
      after.id,
    );
    joined.insert(joined.solves.length - later, solveOf(after));
  }

  forget(sessions: Iterable<string>): void {
    for (const session of sessions) this.#figures.delete(session);
  }

  #overviewOf(session: string): Overview | undefined {
    const [row] = this.database.read<{ overview: string | null }>(
      "SELECT overview FROM sessions WHERE id = ?",
      session,
    );
    try {
      return row?.overview ? JSON.parse(row.overview) : undefined;
    } catch {
      return undefined;
    }
  }

  #counts(state: number): Map<string, number> {
    const sql = "SELECT session, count(*) AS count FROM solves WHERE state = ? GROUP BY session";
    const rows = this.database.read<{ session: string; count: number }>(sql, state);
    return new Map(rows.map(({ session, count }) => [session, count]));
  }

  #endOf(session: string, way: string): Pick<SolveRow, "date" | "place"> | undefined {
    const sql = `SELECT date, place FROM solves WHERE ${STANDING} AND session = ? ORDER BY place ${way} LIMIT 1`;
    return this.database.read<SolveRow>(sql, session)[0];
  }

  #idsInOrder(clause: string, ...values: string[]): string[] {
    const sql = `SELECT id FROM solves WHERE ${STANDING} ${clause} ORDER BY place, id`;
    return this.database.read<{ id: string }>(sql, ...values).map(({ id }) => id);
  }
}

/** A DNF is infinite, which JSON can only say as a number too large to hold. */
function writeExactly(overview: Overview): string {
  const marked = JSON.stringify(overview, (_, value) => (value === Infinity ? Number.MAX_VALUE : value));
  return marked.replaceAll(`:${Number.MAX_VALUE}`, ":1e999");
}
