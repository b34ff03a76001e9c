import * as v from "valibot";
import { type RecordsOverview, recordIdSchema, recordSchema, type SolveRecord } from "./records";
import type { Result } from "./result";
import { countSchema, sizeSchema } from "./stored-format";

const recordKey = { size: sizeSchema, id: recordIdSchema };

export const RECORD_REQUESTS = {
  addRecord: recordSchema,
  listRecords: v.object({ size: sizeSchema, page: countSchema }),
  readRecord: v.object(recordKey),
  deleteRecord: v.object({ ...recordKey, deleted: v.boolean() }),
  exportRecords: v.undefined(),
};

/** What the timer and the main process say to each other. */
export interface RecordsContract {
  readonly requests: typeof RECORD_REQUESTS;
  readonly replies: {
    readonly addRecord: Result<unknown>;
    readonly deleteRecord: Result<unknown>;
    readonly listRecords: RecordsOverview;
    readonly readRecord: SolveRecord | undefined;
  };
  readonly events: Record<never, never>;
}
