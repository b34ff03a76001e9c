import { bestResults } from "../../../src-renderer/core/progress/bests";
import { defaultSessionWithId, type Session, type Solve } from "../../../src-renderer/core/timer/solve";
import type { Figure } from "../../../src-renderer/core/timer/statistics";
import type { ChangeId, SolveEdit } from "../../../src-renderer/shared/contracts/records";
import type { Database } from "./database";
import { RecordIndex } from "./record-index";
import { changed, defaultSessionFor } from "./revisions";
import {
  AMONG,
  placeAfter,
  putSessions,
  putSolves,
  type SessionRow,
  type SolveRow,
  STATE,
  type Statement,
  sessionIn,
  sessionRow,
  solveIn,
  solveRow,
  statement,
} from "./tables";

type Settable = Partial<Pick<SolveRow, "session" | "puzzle" | "state">>;

/** A part of a change: solves or a session as they are to be, or the same columns set in many solves. */
export type Step =
  | { readonly solves: readonly SolveRow[] }
  | { readonly session: SessionRow }
  | { readonly ids: readonly string[]; readonly set: Settable };

const MOST_UNDOABLE = 200;
/** A change of more solves than this does not wait for a disk that is full. */
const MOST_IN_A_SMALL_CHANGE = 20;
/** As a date of deletion: a session that cannot be brought back. */
const LONG_AGO = 1;

const idsIn = (step: Step): readonly string[] =>
  "solves" in step ? step.solves.map(({ id }) => id) : "ids" in step ? step.ids : [];

function statementFor(step: Step): Statement {
  if ("solves" in step) return putSolves(step.solves);
  if ("session" in step) return putSessions([step.session]);
  const columns = Object.keys(step.set).map((column) => `${column} = ?`);
  return statement(
    `UPDATE solves SET ${columns} WHERE ${AMONG}`,
    ...Object.values(step.set),
    JSON.stringify(step.ids),
  );
}

/** Every change to the records, with its undoing. */
export class RecordBook {
  readonly index: RecordIndex;
  readonly #undoing = new Map<ChangeId, readonly Step[]>();
  #changes = 0;
  /** Rises whenever anything changes. */
  revision = 0;
  /** The bests that a session's solves have to beat in the other sessions. */
  #rivals?: { readonly session: string; readonly bests: ReadonlyMap<number, number> };

  constructor(readonly database: Database) {
    this.index = new RecordIndex(database);
  }

  /** Whether anything that was deleted may still be wanted back. */
  get canUndo(): boolean {
    return this.#undoing.size > 0;
  }

  /** Puts a solve at the end of its session, and gives the bests of all time that it sets. */
  add(solve: Solve): Figure[] {
    const { index } = this;
    if (index.solveRow(solve.id)) return [];
    const session = index.session(solve.session) ?? defaultSessionFor(solve);
    const before = index.statisticsOf(session.id).summary;
    const row = solveRow(solve, placeAfter(index.lastPlace(session.id), solve.date));
    this.#make([...this.#opening(session), { solves: [row] }], [session.id]);
    return index.statisticsOf(session.id).summary.figures.flatMap(({ count, best }, at) => {
      if (best?.solve !== solve.id) return [];
      const here = before.figures[at].best?.result ?? Infinity;
      const toBeat = Math.min(here, this.#bestsBeside(session).get(count) ?? Infinity);
      // The first of each kind beats nothing.
      return Number.isFinite(toBeat) && best.result < toBeat ? best : [];
    });
  }

  edit(id: string, { deleted, ...edit }: SolveEdit): ChangeId {
    const row = this.index.solveRow(id);
    if (!row || row.state === STATE.erased) return this.change([]);
    const before = solveIn(row);
    const after = changed(before, { ...before, ...edit } as Solve);
    const state = deleted === undefined ? row.state : deleted ? STATE.deleted : STATE.standing;
    return this.change([
      ...this.#opening(defaultSessionFor(after)),
      { solves: [solveRow(after, row.place, state)] },
    ]);
  }

  storeSession(session: Session): ChangeId {
    const known = this.index.sessionRow(session.id);
    return this.change([{ session: sessionRow({ ...(known && sessionIn(known)), ...session }) }]);
  }

  deleteSession(id: string): ChangeId {
    const session = this.index.session(id);
    if (!session) return this.change([]);
    const ids = this.index.idsOf(id, STATE.standing);
    return this.change([
      { session: sessionRow(session, Date.now()) },
      { ids, set: { state: STATE.deletedWithSession } },
    ]);
  }

  bringBack(id: string): ChangeId {
    const row = this.index.sessionRow(id);
    const ids = this.index.idsOf(id, STATE.deletedWithSession);
    return this.change(
      row ? [{ session: { ...row, deleted: 0 } }, { ids, set: { state: STATE.standing } }] : [],
    );
  }

  /** Moves all of a session's solves to another, where they fall in by their dates. */
  merge(id: string, into: string): ChangeId {
    const [session, other] = [id, into].map((each) => this.index.session(each));
    if (!session || !other || id === into) return this.change([]);
    const ids = this.index.idsOf(id, STATE.standing);
    const deleted = this.index.sessionRow(id)?.deleted || LONG_AGO;
    return this.change([{ ids, set: { session: into } }, { session: sessionRow(session, deleted) }]);
  }

  /** Says that a session's solves were of another event. `session` is what it becomes, and may be a new one. */
  giveEvent(id: string, session: Session): ChangeId {
    const given = sessionRow({ ...this.index.session(id), subset: undefined, ...session });
    const ids = this.index.idsOf(id, STATE.standing);
    return this.change([{ session: given }, { ids, set: { puzzle: session.puzzle, session: session.id } }]);
  }

  undo(change: ChangeId): ChangeId {
    const reversal = this.change(this.#undoing.get(change) ?? []);
    this.#undoing.delete(change);
    return reversal;
  }

  change(steps: readonly Step[]): ChangeId {
    const reversal = steps.toReversed().flatMap((step) => this.#reversalOf(step));
    const touched = [...steps, ...reversal].flatMap((step) => {
      if ("solves" in step) return [...new Set(step.solves.map(({ session }) => session))];
      return "ids" in step ? (step.set.session ?? []) : [];
    });
    this.#make(steps, [...new Set(touched)]);
    this.#undoing.set(++this.#changes, reversal);
    this.#undoing.delete(this.#changes - MOST_UNDOABLE);
    return this.#changes;
  }

  #make(steps: readonly Step[], touched: readonly string[]): void {
    if (steps.length === 0) return;
    const ids = steps.flatMap(idsIn);
    const before = ids.length === 1 ? this.index.solveRow(ids[0]) : undefined;
    const stale = statement(`UPDATE sessions SET overview = NULL WHERE ${AMONG}`, JSON.stringify(touched));
    const statements = [...steps.map(statementFor), stale];
    if (ids.length > MOST_IN_A_SMALL_CHANGE) this.database.writeOrRefuse(statements);
    else this.database.write(statements);
    this.revision++;
    const after = ids.length === 1 ? this.index.solveRow(ids[0]) : undefined;
    if (after) this.index.follow(before, after);
    else this.index.forget(touched);
    if (!after || touched.some((session) => session !== this.#rivals?.session)) this.#rivals = undefined;
  }

  #reversalOf(step: Step): Step[] {
    if ("session" in step) {
      const { id, body } = step.session;
      const unmade = sessionRow(
        { ...sessionIn({ id, body, deleted: 0 }), ...defaultSessionWithId(id) },
        LONG_AGO,
      );
      return [{ session: this.index.sessionRow(id) ?? unmade }];
    }
    const ids = JSON.stringify(idsIn(step));
    if ("solves" in step) {
      const solves = this.database.solves(`WHERE ${AMONG}`, ids);
      const known = new Set(solves.map(({ id }) => id));
      const made = new Map<string, string[]>();
      for (const { id, session } of step.solves.filter(({ id }) => !known.has(id)))
        if (made.get(session)?.push(id) === undefined) made.set(session, [id]);
      return [
        { solves },
        ...[...made].map(([session, ids]) => ({ ids, set: { session, state: STATE.withdrawn } })),
      ];
    }
    // The session is named even where it stays, to know whose figures change.
    const columns = [...new Set(["session", ...Object.keys(step.set)])];
    const sql = `SELECT ${columns}, json_group_array(id) AS ids FROM solves WHERE ${AMONG} GROUP BY ${columns}`;
    return this.database
      .read<Settable & { ids: string }>(sql, ids)
      .map(({ ids, ...set }) => ({ ids: JSON.parse(ids), set }));
  }

  /** A session that needs no making is stored with its first solve. */
  #opening(session: Session): Step[] {
    return this.index.sessionRow(session.id) ? [] : [{ session: sessionRow(session) }];
  }

  #bestsBeside(session: Session): ReadonlyMap<number, number> {
    if (this.#rivals?.session !== session.id)
      this.#rivals = { session: session.id, bests: bestResults(this.index.contest(session, session.id)) };
    return this.#rivals.bests;
  }
}
