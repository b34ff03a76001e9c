import * as v from "valibot";
import { PENALTIES } from "../../core/game/attempt";
import { cubeEventId } from "../../core/timer/events";
import { defaultSession, KINDS, type Session, type Solve } from "../../core/timer/solve";
import { fileKinds } from "../i18n/files";
import { countSchema, type StoredFormat, sizeSchema, type Upgrade } from "./stored-format";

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

const solveEntries = {
  id: idSchema,
  session: idSchema,
  puzzle: v.string(),
  date: v.optional(dateSchema),
  ms: countSchema,
  penalty: penaltySchema,
  penaltyMs: v.optional(countSchema),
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

export const solveSchema = v.pipe(
  v.object(solveEntries),
  v.check(({ moves, times }) => /^[\d ]*$/.test(times) && countWords(moves) === countWords(times), "moves"),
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

/** Changing or deleting something adds a line to the log, with a higher revision. */
const revisionEntries = { revision: countSchema, deleted: v.boolean() };
interface Revised {
  readonly revision: number;
  readonly deleted: boolean;
}

export interface LoggedSolve extends Solve, Revised {
  /** Its place in its session: the date, raised where the clock has gone back. Version 1 has none. */
  readonly order?: number;
}
export interface LoggedSession extends Session, Revised {}

export const LOGGED_SOLVE: StoredFormat<LoggedSolve> = {
  name: "mofang-record",
  upgrades: [upgradeRecord],
  kind: fileKinds.record,
  // The moves are checked on their way in, and each line has a checksum; checking them again would only be slow.
  schema: v.object({ ...solveEntries, ...revisionEntries, order: v.optional(countSchema) }),
};

export const LOGGED_SESSION: StoredFormat<LoggedSession> = {
  name: "mofang-session",
  upgrades: [],
  kind: fileKinds.record,
  schema: v.object({ ...sessionSchema.entries, ...revisionEntries }),
};
