import * as v from "valibot";
import type { Text } from "../../core/language/text";
import type { Found } from "../../core/progress/finder";
import type { OutlierFound } from "../../core/progress/outliers";
import type { Overview, Trend } from "../../core/progress/progress";
import type { Session, Solve } from "../../core/timer/solve";
import type { Average, Figure, Row, Summary } from "../../core/timer/statistics";
import { idSchema, sessionSchema, solveEntries, solveSchema } from "../formats/records";
import { countSchema } from "../formats/stored-format";

/** The fields that are given replace the solve's. */
const editSchema = v.partial(
  v.object({ ...v.omit(v.object(solveEntries), ["id"]).entries, deleted: v.boolean() }),
);
export type SolveEdit = v.InferOutput<typeof editSchema>;

/** Names a change to the records, so that it can be undone. */
export type ChangeId = number;

export interface ListedSession extends Session {
  readonly solves: number;
  /** The dates of its first solve and its last. */
  readonly first?: number;
  readonly last?: number;
  readonly isImported?: boolean;
}

/** One session alone, or all the solves that compare with its own. */
const scopeSchema = v.object({ like: sessionSchema, isAlone: v.boolean() });
export type Scope = v.InferOutput<typeof scopeSchema>;

/** For so long a deleted session can be brought back. */
export const DAYS_KEPT = 30;

export type DeletedSession = Pick<ListedSession, "id" | "name" | "solves">;

export const COLUMN_ROLES = [
  "nothing",
  "time",
  "milliseconds",
  "minutes",
  "date",
  "clock",
  "puzzle",
  "scramble",
  "penalty",
  "comment",
  "session",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The columns of a home-made sheet, each with its first cells and its likeliest role. */
export interface ColumnQuestion {
  readonly columns: readonly {
    readonly heading: string;
    readonly cells: readonly string[];
    readonly role: ColumnRole;
  }[];
}

/** Pasted text with the name and the puzzle for its session, or the answer to the last question. */
const importSourceSchema = v.union([
  v.object({ text: v.string(), name: v.string(), puzzle: v.string() }),
  v.object({ roles: v.array(v.picklist(COLUMN_ROLES)) }),
]);
export type ImportSource = v.InferOutput<typeof importSourceSchema>;

export interface ImportReport {
  /** The program that wrote it, if one did. */
  readonly source?: string;
  readonly added: number;
  /** The sessions that gained solves, each with how many. */
  readonly sessions: readonly ListedSession[];
  /** How many were here already. */
  readonly known: number;
  /** How many of those have taken a change from the file. */
  readonly updated: number;
  /** How many were left out, having been deleted here. */
  readonly deleted: number;
  /** How many could not be read. `problems` describes the first of them. */
  readonly unread: number;
  readonly problems: readonly Text[];
  readonly assumption?: Text;
  readonly change: ChangeId;
}

/** The records' thread answers these by itself, in `src-main/records/handlers.ts`. */
export const BOOK_REQUESTS = {
  listSessions: v.undefined(),
  /** With those of the wins in Play. */
  listEverySession: v.undefined(),
  listDeletedSessions: v.undefined(),
  summariseSession: idSchema,
  /** The solve that spoils its mean most, if one does. */
  findOutlier: idSchema,
  /** Newest first, after passing over the `skip` newest. */
  listSolves: v.object({ session: idSchema, skip: countSchema, count: countSchema }),
  /** An event's solves in all of the Timer's sessions, oldest first. */
  listEventSolves: v.object({ event: v.string(), skip: countSchema, count: countSchema }),
  countEventSolves: v.string(),
  readSolve: idSchema,
  readAverage: v.object({ solve: idSchema, count: countSchema }),
  readProgress: scopeSchema,
  readTrend: v.object({
    scope: scopeSchema,
    span: v.partial(v.object({ from: v.number(), to: v.number() })),
  }),
  findSolves: v.object({
    scope: scopeSchema,
    query: v.object({
      words: v.string(),
      order: v.union([v.literal("date"), countSchema]),
      isRising: v.boolean(),
    }),
    skip: countSchema,
    count: countSchema,
  }),
  addSolve: solveSchema,
  editSolve: v.object({ id: idSchema, edit: editSchema }),
  storeSession: sessionSchema,
  deleteSession: idSchema,
  bringBackSession: idSchema,
  mergeSessions: v.object({ id: idSchema, into: idSchema }),
  /** `session` is what it becomes. */
  giveEvent: v.object({ id: idSchema, session: sessionSchema }),
  /** Undoing is a change too, and undoing that redoes. */
  undoChange: countSchema,
};

export const RECORD_REQUESTS = {
  ...BOOK_REQUESTS,
  /** Without a source, it asks for a file. */
  importRecords: v.optional(importSourceSchema),
  exportRecords: v.optional(v.picklist(["csv", "csTimer"])),
};

/** What the timer and the main process say to each other. */
export interface RecordsContract {
  readonly requests: typeof RECORD_REQUESTS;
  readonly replies: {
    readonly listSessions: ListedSession[];
    readonly listEverySession: ListedSession[];
    readonly listDeletedSessions: DeletedSession[];
    readonly summariseSession: Summary;
    readonly findOutlier: OutlierFound | undefined;
    readonly listSolves: Row[];
    readonly listEventSolves: Solve[];
    readonly countEventSolves: number;
    /** Nothing for a deleted one. */
    readonly readSolve: { readonly solve: Solve; readonly row: Row } | undefined;
    readonly readAverage: Average | undefined;
    readonly readProgress: Overview;
    readonly readTrend: Trend;
    readonly findSolves: { readonly total: number; readonly rows: Found[] };
    /** The bests of all time that it sets. */
    readonly addSolve: Figure[];
    readonly editSolve: ChangeId;
    readonly storeSession: ChangeId;
    readonly deleteSession: ChangeId;
    readonly bringBackSession: ChangeId;
    readonly mergeSessions: ChangeId;
    readonly giveEvent: ChangeId;
    readonly undoChange: ChangeId;
    /** Nothing where no file was chosen, or it was refused. */
    readonly importRecords: ImportReport | ColumnQuestion | undefined;
  };
  readonly events: Record<never, never>;
}
