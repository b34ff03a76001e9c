import { winsSessionWithId } from "../../src-renderer/core/timer/contest";
import type { Solve } from "../../src-renderer/core/timer/solve";
import type { RecordsContract } from "../../src-renderer/shared/contracts/records";
import type { Handlers } from "../window/ipc";
import { plainSolve, type RecordIndex } from "./store/record-index";
import type { Records } from "./store/records";

/** The requests that need no dialog. */
export function bookHandlers(
  records: Records,
): Omit<Handlers<RecordsContract>, "importRecords" | "exportRecords"> {
  const index = async (): Promise<RecordIndex> => (await records.open()).index;
  const eventSolves = async (event: string): Promise<Solve[]> =>
    (await index())
      .all()
      .records.filter(({ puzzle, session }) => puzzle === event && !winsSessionWithId(session));
  return {
    listSessions: async () => (await index()).sessions().filter(({ id }) => !winsSessionWithId(id)),
    summariseSession: async (session) => (await index()).statisticsOf(session).summary,
    chartSession: async (session) => (await index()).statisticsOf(session).charts(),
    listSolves: async ({ session, skip, count }) => (await index()).statisticsOf(session).rows(skip, count),
    listReviewable: async ({ session, count }) =>
      (await index())
        .statisticsOf(session)
        .solves.filter(({ moves, assisted, penalty }) => moves !== "" && !assisted && penalty !== "dnf")
        .slice(-count)
        .map(plainSolve),
    listEventSolves: async ({ event, skip, count }) => (await eventSolves(event)).slice(skip, skip + count),
    countEventSolves: async (event) => (await eventSolves(event)).length,
    async readSolve(id) {
      const solve = (await index()).solve(id);
      const row = solve && (await index()).statisticsOf(solve.session).rowOf(id);
      return solve && row && { solve: plainSolve(solve), row };
    },
    readAverage: async ({ session, solve, count }) =>
      (await index()).statisticsOf(session).averageAt(solve, count),
    addSolve: async (solve) => (await records.open()).add(solve),
    editSolve: async ({ id, edit }) => (await records.open()).edit(id, edit),
    storeSession: async (session) => (await records.open()).change([session]),
    deleteSession: async (id) => (await records.open()).deleteSession(id),
    undoChange: async (change) => (await records.open()).undo(change),
  };
}
