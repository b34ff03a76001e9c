import { defaultSessionWithId, type Session, type Solve } from "../../../src-renderer/core/timer/solve";
import { Statistics } from "../../../src-renderer/core/timer/statistics";
import type { ListedSession } from "../../../src-renderer/shared/contracts/records";
import type { AllRecords, LoggedSession, LoggedSolve } from "../../../src-renderer/shared/formats/records";
import { type Entry, isSolve } from "./record-lines";

export type OrderedSolve = LoggedSolve & { readonly order: number };

/** A solve's place after another's, by its date as long as the clock has not gone back. */
export function orderAfter(previous: number, { date }: Pick<Solve, "date">): number {
  return Math.max(previous + 1, date ?? 0);
}

export function plainSolve({ order: _, revision: __, deleted: ___, ...solve }: LoggedSolve): Solve {
  return solve;
}

const isOrdered = (solve: LoggedSolve): solve is OrderedSolve => solve.order !== undefined;
/** The id settles a tie, which would otherwise change with every edit. */
const byOrder = (a: OrderedSolve, b: OrderedSolve): number => a.order - b.order || (a.id < b.id ? -1 : 1);

/** Past this, as in an import, it is quicker to work a session's figures out afresh. */
const MOST_CHANGES_FOLLOWED = 20;

/** The latest revision of every solve and session, in memory. */
export class RecordIndex {
  readonly #solves = new Map<string, OrderedSolve>();
  readonly #sessions = new Map<string, LoggedSession>();
  /** Each session's solves that are not deleted. */
  readonly #standing = new Map<string, Set<OrderedSolve>>();
  readonly #lastOrder = new Map<string, number>();
  /** Each session's figures, and how many changes they have followed since they were last asked for. */
  readonly #figures = new Map<string, { readonly statistics: Statistics<OrderedSolve>; changes: number }>();

  take(entry: Entry): void {
    if (isSolve(entry)) this.#takeSolve(entry);
    else if (entry.revision >= (this.#sessions.get(entry.id)?.revision ?? 0))
      this.#sessions.set(entry.id, entry);
  }

  /** Also a deleted one. */
  solve(id: string): OrderedSolve | undefined {
    return this.#solves.get(id);
  }

  /** Also a deleted one; nothing for a default session that was never changed. */
  loggedSession(id: string): LoggedSession | undefined {
    return this.#sessions.get(id);
  }

  /** A session exists for as long as it has solves, even if it was deleted or its own line is lost. */
  session(id: string): Session | undefined {
    const logged = this.#sessions.get(id);
    const [solve] = this.#standing.get(id) ?? [];
    if (logged && (solve || !logged.deleted))
      return { id, name: logged.name, puzzle: logged.puzzle, kind: logged.kind };
    return solve && (defaultSessionWithId(id) ?? { id, name: "?", puzzle: solve.puzzle, kind: "real" });
  }

  sessions(): ListedSession[] {
    const ids = [...new Set([...this.#sessions.keys(), ...this.#standing.keys()])];
    const defaults = ids.filter(defaultSessionWithId).sort();
    return [...new Set([...defaults, ...ids])].flatMap((id) => {
      const session = this.session(id);
      return session ? { ...session, solves: this.#standing.get(id)?.size ?? 0 } : [];
    });
  }

  /** Oldest first. */
  solvesOf(session: string): OrderedSolve[] {
    return [...(this.#standing.get(session) ?? [])].sort(byOrder);
  }

  standingSolves(): OrderedSolve[] {
    return [...this.#solves.values()].filter(({ deleted }) => !deleted).sort(byOrder);
  }

  all(): AllRecords {
    return {
      sessions: this.sessions().map(({ solves: _, ...session }) => session),
      records: this.standingSolves().map(plainSolve),
    };
  }

  statisticsOf(session: string): Statistics<OrderedSolve> {
    const statistics = this.#figures.get(session)?.statistics ?? new Statistics(this.solvesOf(session));
    this.#figures.set(session, { statistics, changes: 0 });
    return statistics;
  }

  /** The place at the end of a solve's session. */
  nextOrder(solve: Solve): number {
    return orderAfter(this.#lastOrder.get(solve.session) ?? 0, solve);
  }

  #takeSolve(logged: LoggedSolve): void {
    const known = this.#solves.get(logged.id);
    if (known && logged.revision < known.revision) return;
    const solve = isOrdered(logged) ? logged : { ...logged, order: known?.order ?? this.nextOrder(logged) };
    this.#solves.set(solve.id, solve);
    const lastOrder = this.#lastOrder.get(solve.session) ?? 0;
    this.#lastOrder.set(solve.session, Math.max(solve.order, lastOrder));
    if (known && !known.deleted) this.#withdraw(known);
    if (!solve.deleted) this.#enter(solve);
  }

  #enter(solve: OrderedSolve): void {
    this.#standing.set(solve.session, (this.#standing.get(solve.session) ?? new Set()).add(solve));
    const statistics = this.#statisticsToChange(solve.session);
    statistics?.insert(statistics.solves.findLastIndex((other) => byOrder(other, solve) < 0) + 1, solve);
  }

  #withdraw(solve: OrderedSolve): void {
    this.#standing.get(solve.session)?.delete(solve);
    const statistics = this.#statisticsToChange(solve.session);
    statistics?.remove(statistics.solves.lastIndexOf(solve));
  }

  #statisticsToChange(session: string): Statistics<OrderedSolve> | undefined {
    const figures = this.#figures.get(session);
    if (figures && ++figures.changes > MOST_CHANGES_FOLLOWED) this.#figures.delete(session);
    return this.#figures.get(session)?.statistics;
  }
}
