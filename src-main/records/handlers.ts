import { defaultSession, turnsOf } from "../../src-renderer/core/timer/solve";
import { upgradeRecord } from "../../src-renderer/shared/records/formats";
import type { RecordsContract } from "../../src-renderer/shared/records-contract";
import { figuresOf, pageOf } from "../../src-renderer/shared/records-overview";
import { success } from "../../src-renderer/shared/result";
import type { Handlers } from "../ipc";
import { plainSolve, type RecordIndex } from "../storage/record-index";
import type { Records } from "../storage/records";

/** The requests that need no dialog. */
export function bookHandlers(
  records: Records,
): Omit<Handlers<RecordsContract>, "importRecords" | "exportRecords"> {
  const index = async (): Promise<RecordIndex> => (await records.open()).index;
  return {
    // For the records panel, until it has sessions.
    addRecord: async (record) => success(await (await records.open()).add(upgradeRecord(record) as never)),
    async listRecords({ size, page }) {
      const all = (await index())
        .solvesOf(defaultSession(size, "virtual").id)
        .map((solve) => ({ ...solve, size, date: solve.date ?? 0, turns: turnsOf(solve) }));
      return { count: all.length, rows: pageOf(all, page), ...figuresOf(all) };
    },
    async readRecord({ size, id }) {
      const solve = (await index()).solve(id);
      return solve && { ...solve, size, date: solve.date ?? 0, turns: turnsOf(solve) };
    },
    deleteRecord: async ({ id, deleted }) => success(await (await records.open()).edit(id, { deleted })),
    listSessions: async () => (await index()).sessions(),
    summariseSession: async (session) => (await index()).statisticsOf(session).summary,
    listSolves: async ({ session, skip, count }) => (await index()).statisticsOf(session).rows(skip, count),
    listReviewable: async ({ session, count }) =>
      (await index())
        .solvesOf(session)
        .filter(({ moves, assisted, penalty }) => moves !== "" && !assisted && penalty !== "dnf")
        .slice(-count)
        .map(plainSolve),
    async readSolve(id) {
      const solve = (await index()).solve(id);
      return solve && !solve.deleted ? plainSolve(solve) : undefined;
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
