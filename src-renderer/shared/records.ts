import * as v from "valibot";
import { isRotation } from "../core/cube/move";
import { formatMoves, parsePrinted } from "../core/cube/notation";
import { type Attempt, PENALTIES } from "../core/game/attempt";
import type { Statistics } from "../core/game/statistics";
import { countSchema, sizeSchema } from "./stored-format";

export const RECORDS_PER_PAGE = 25;
/** The last moment that `Date` can hold. */
const LATEST_DATE = 8.64e15;

export const recordIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

const shapeSchema = v.object({
  id: recordIdSchema,
  size: sizeSchema,
  /** Milliseconds since 1970. */
  date: v.pipe(countSchema, v.maxValue(LATEST_DATE)),
  ms: countSchema,
  penalty: v.picklist(PENALTIES),
  assisted: v.boolean(),
  /** Layer turns; whole-cube turns are not counted. */
  turns: countSchema,
  scramble: v.string(),
  moves: v.string(),
  /** For each move, the milliseconds since the first turn, with spaces between. */
  times: v.string(),
});

export type SolveRecord = v.InferOutput<typeof shapeSchema>;
export type RecordSummary = Omit<SolveRecord, "scramble" | "moves" | "times">;

export function timesOf({ times }: SolveRecord): number[] {
  return times === "" ? [] : times.split(" ").map(Number);
}

export const recordSchema = v.pipe(
  shapeSchema,
  v.check(({ size, scramble }) => parsePrinted(size, scramble) !== undefined, "scramble"),
  v.check((record) => {
    const times = timesOf(record);
    return (
      parsePrinted(record.size, record.moves)?.length === times.length && times.every(Number.isSafeInteger)
    );
  }, "moves"),
);

export function recordOf(
  attempt: Attempt,
  facts: Pick<SolveRecord, "id" | "date" | "ms" | "assisted">,
): SolveRecord {
  const { size, penalty, scramble, moves, times } = attempt;
  return {
    ...facts,
    size,
    penalty,
    turns: moves.filter((move) => !isRotation(size, move)).length,
    scramble: formatMoves(size, scramble),
    moves: formatMoves(size, moves),
    times: times.join(" "),
  };
}

export function turnsPerSecond({ turns, ms }: RecordSummary): string {
  return (ms > 0 ? (turns * 1000) / ms : 0).toFixed(2);
}

/** One page of a size's records, with figures over all of them. */
export interface RecordsOverview {
  readonly count: number;
  readonly statistics: Statistics;
  /** Newest first; `number` counts from the oldest. */
  readonly rows: readonly (RecordSummary & { readonly number: number })[];
  /** Solve numbers, then singles and each rolling average in seconds; null where there is none. */
  readonly chart: readonly [number[], ...(number | null)[][]];
}
