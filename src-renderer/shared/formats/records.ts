import * as v from "valibot";
import { PENALTIES } from "../../core/game/attempt";
import { cubeEventId } from "../../core/timer/events";
import { defaultSession, KINDS, type Session, type Solve } from "../../core/timer/solve";
import { countSchema, sizeSchema, type Upgrade } from "./stored-format";

/** The last moment that `Date` can hold, in any time zone. */
const LATEST_DATE = 8.6e15;

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const dateSchema = v.pipe(countSchema, v.maxValue(LATEST_DATE));
export const penaltySchema = v.picklist(PENALTIES);

export const sessionSchema = v.object({
  id: idSchema,
  name: v.string(),
  puzzle: v.string(),
  kind: v.picklist(KINDS),
  subset: v.optional(v.string()),
});

/** A field that is added here, as an optional one, is stored, backed up and exported. */
export const solveEntries = {
  id: idSchema,
  session: idSchema,
  puzzle: v.string(),
  date: v.optional(dateSchema),
  ms: countSchema,
  penalty: penaltySchema,
  penaltyMs: v.optional(countSchema),
  inspectionMs: v.optional(countSchema),
  cubes: v.optional(v.object({ solved: countSchema, attempted: countSchema })),
  assisted: v.boolean(),
  scramble: v.string(),
  comment: v.string(),
  phases: v.array(countSchema),
  moves: v.string(),
  times: v.string(),
  incomplete: v.optional(v.boolean()),
  method: v.optional(v.string()),
};

const countWords = (text: string): number => (text === "" ? 0 : text.split(" ").length);

const hasTimedMoves = ({ moves, times }: Pick<Solve, "moves" | "times">): boolean =>
  /^[\d ]*$/.test(times) && countWords(moves) === countWords(times);

export const solveSchema = v.pipe(
  v.object(solveEntries),
  v.check((solve) => hasTimedMoves(solve), "moves"),
);

/** A solve as it is stored and backed up. */
export interface KeptSolve extends Solve {
  /** The times, penalties and comments that it has had. */
  readonly former?: readonly string[];
}

export const keptSolveSchema = v.pipe(
  v.object({ ...solveEntries, former: v.optional(v.array(v.string())) }),
  v.check((solve) => hasTimedMoves(solve), "moves"),
);

/** Every session and every solve, the solves oldest first. */
export interface AllRecords {
  readonly sessions: readonly Session[];
  readonly records: readonly Solve[];
}

/** In version 1 a record had a size in place of a session, and was always of the cube on the screen. */
export const upgradeRecord: Upgrade = ({ size, turns: _, ...record }) => {
  const cubeSize = v.parse(sizeSchema, size);
  const session = defaultSession(cubeSize, "virtual").id;
  return { ...record, session, puzzle: cubeEventId(cubeSize), comment: "", phases: [] };
};
