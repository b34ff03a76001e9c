import { winsSessionWithId } from "../../src-renderer/core/timer/contest";
import type { Payload, Reply } from "../../src-renderer/shared/contracts/bridge";
import type { BOOK_REQUESTS, RecordsContract } from "../../src-renderer/shared/contracts/records";
import { ProgressReader } from "./progress";
import type { RecordBook } from "./store/record-book";
import { plainSolve } from "./store/revisions";
import { STATE, solveIn } from "./store/tables";

type BookHandlers = {
  readonly [Name in keyof typeof BOOK_REQUESTS]: (
    payload: Payload<RecordsContract, Name>,
  ) => Reply<RecordsContract, Name>;
};

/** The requests that need no file. */
export function bookHandlers(book: RecordBook): BookHandlers {
  const { index } = book;
  const reader = new ProgressReader(book);
  return {
    listSessions: () => index.sessions().filter(({ id }) => !winsSessionWithId(id)),
    listEverySession: () => index.sessions(),
    listDeletedSessions: () => index.deletedSessions(),
    summariseSession: (session) => index.summaryOf(session),
    findOutlier: (session) => index.outlierOf(session),
    listSolves: ({ session, skip, count }) => index.rowsOf(session, skip, count),
    listEventSolves: ({ event, skip, count }) =>
      index.solvesWithIds(index.idsOfEvent(event).slice(skip, skip + count)),
    countEventSolves: (event) => index.idsOfEvent(event).length,
    readSolve(id) {
      const stored = index.solveRow(id);
      const row = stored?.state === STATE.standing ? index.statisticsOf(stored.session).rowOf(id) : undefined;
      return stored && row && { solve: plainSolve(solveIn(stored)), row };
    },
    readAverage: ({ solve, count }) =>
      index.statisticsOf(index.solveRow(solve)?.session ?? "").averageAt(solve, count),
    readProgress: (scope) => reader.progress(scope).overview(),
    readTrend: ({ scope, span }) => reader.progress(scope).trend(span),
    findSolves({ scope, query, skip, count }) {
      const found = reader.finder(scope).find(query);
      return { total: found.length, rows: found.slice(skip, skip + count) };
    },
    addSolve: (solve) => book.add(solve),
    editSolve: ({ id, edit }) => book.edit(id, edit),
    storeSession: (session) => book.storeSession(session),
    deleteSession: (id) => book.deleteSession(id),
    bringBackSession: (id) => book.bringBack(id),
    mergeSessions: ({ id, into }) => book.merge(id, into),
    giveEvent: ({ id, session }) => book.giveEvent(id, session),
    undoChange: (change) => book.undo(change),
  };
}
