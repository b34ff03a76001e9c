import * as v from "valibot";
import type { Text } from "../../core/language/text";
import type { Session, Solve } from "../../core/timer/solve";
import type { Average, Charts, Figure, Row, Summary } from "../../core/timer/statistics";
import { idSchema, penaltySchema, sessionSchema, solveSchema } from "../formats/records";
import { countSchema } from "../formats/stored-format";

const editSchema = v.object({
  penalty: v.optional(penaltySchema),
  comment: v.optional(v.string()),
  session: v.optional(idSchema),
  method: v.optional(v.string()),
  deleted: v.optional(v.boolean()),
});
export type SolveEdit = v.InferOutput<typeof editSchema>;

/** Names a change to the records, so that it can be undone. */
export type ChangeId = number;

export interface ListedSession extends Session {
  readonly solves: number;
}

export interface ImportReport {
  readonly source: string;
  readonly added: number;
  /** The sessions that gained solves, each with how many. */
  readonly sessions: readonly ListedSession[];
  /** How many were here already. */
  readonly known: number;
  /** How many could not be read. `problems` describes the first of them. */
  readonly unread: number;
  readonly problems: readonly Text[];
  readonly assumption?: Text;
  readonly change: ChangeId;
}

export const RECORD_REQUESTS = {
  listSessions: v.undefined(),
  summariseSession: idSchema,
  chartSession: idSchema,
  /** Newest first, after passing over the `skip` newest. */
  listSolves: v.object({ session: idSchema, skip: countSchema, count: countSchema }),
  /** The latest unassisted solves that have recorded moves, oldest first. */
  listReviewable: v.object({ session: idSchema, count: countSchema }),
  /** An event's solves in all of the Timer's sessions, oldest first. */
  listEventSolves: v.object({ event: v.string(), skip: countSchema, count: countSchema }),
  countEventSolves: v.string(),
  readSolve: idSchema,
  readAverage: v.object({ session: idSchema, solve: idSchema, count: countSchema }),
  addSolve: solveSchema,
  editSolve: v.object({ id: idSchema, edit: editSchema }),
  storeSession: sessionSchema,
  deleteSession: idSchema,
  /** Undoing is a change too, and undoing that redoes. */
  undoChange: countSchema,
  importRecords: v.undefined(),
  exportRecords: v.optional(v.picklist(["csv", "csTimer"])),
};

/** What the timer and the main process say to each other. */
export interface RecordsContract {
  readonly requests: typeof RECORD_REQUESTS;
  readonly replies: {
    readonly listSessions: ListedSession[];
    readonly summariseSession: Summary;
    readonly chartSession: Charts;
    readonly listSolves: Row[];
    readonly listReviewable: Solve[];
    readonly listEventSolves: Solve[];
    readonly countEventSolves: number;
    /** Nothing for a deleted one. */
    readonly readSolve: { readonly solve: Solve; readonly row: Row } | undefined;
    readonly readAverage: Average | undefined;
    /** The personal bests that it sets. */
    readonly addSolve: Figure[];
    readonly editSolve: ChangeId;
    readonly storeSession: ChangeId;
    readonly deleteSession: ChangeId;
    readonly undoChange: ChangeId;
    /** Nothing where no file was chosen, or it was refused. */
    readonly importRecords: ImportReport | undefined;
  };
  readonly events: Record<never, never>;
}
