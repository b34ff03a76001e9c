// The upgrade from versions 1 and 2, which kept the records in logs: on each line a checksum, a space, and JSON.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { SIZES } from "../../../src-renderer/core/cube/state";
import { sessionSchema, solveEntries, upgradeRecord } from "../../../src-renderer/shared/formats/records";
import {
  countSchema,
  deserialise,
  type StoredFormat,
} from "../../../src-renderer/shared/formats/stored-format";
import { causeOf, fileKinds, fileText } from "../../../src-renderer/shared/i18n/files";
import { isMissing, setAside, withCopy } from "../../storage/stored-file";
import type { Folder } from "./database";
import { changed } from "./revisions";
import {
  placeAfter,
  putSessions,
  putSolves,
  type SessionRow,
  type SolveRow,
  STATE,
  type Statement,
  sessionRow,
  solveRow,
} from "./tables";

/** A change added a line with a higher revision. */
const revised = { revision: countSchema, deleted: v.boolean() };
const solveSchema = v.object({ ...solveEntries, ...revised, order: v.optional(countSchema) });
const loggedSessionSchema = v.object({ ...sessionSchema.entries, ...revised });
type LoggedSolve = v.InferOutput<typeof solveSchema>;
type LoggedSession = v.InferOutput<typeof loggedSessionSchema>;
type Entry = LoggedSolve | LoggedSession;

const kind = fileKinds.record;
const SOLVE: StoredFormat<Entry> = {
  name: "mofang-record",
  upgrades: [upgradeRecord],
  kind,
  schema: solveSchema,
};
const SESSION: StoredFormat<Entry> = {
  name: "mofang-session",
  upgrades: [],
  kind,
  schema: loggedSessionSchema,
};

const NEWLINE = 10;

/** Hands over the good lines, and says whether all were. */
function readLog(bytes: Buffer, take: (entry: Entry) => void): boolean {
  let isWhole = true;
  for (let start = 0; start < bytes.length; ) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.toString("utf8", start, end).trim();
    const json = line.slice(Math.max(0, line.indexOf("{")));
    const reading = deserialise(json.startsWith(`{"format":"${SESSION.name}"`) ? SESSION : SOLVE, json);
    if (reading.ok && Number.parseInt(line, 16) === crc32(json)) take(reading.value);
    else isWhole &&= line === "";
    start = end + 1;
  }
  return isWhole;
}

/** Of the lines about one solve, the latest counts, and remembers the others. */
function laterOf(known: Entry | undefined, entry: Entry): Entry {
  if (known && known.revision > entry.revision) return known;
  return known && "ms" in known && "ms" in entry ? changed(known, entry) : entry;
}

function statementsFor(entries: Iterable<Entry>): Statement[] {
  const lastPlaces = new Map<string, number>();
  const sessions: SessionRow[] = [];
  const solves: SolveRow[] = [];
  for (const entry of entries) {
    if ("ms" in entry) {
      const { revision: _, deleted, order, ...solve } = entry;
      const place = order ?? placeAfter(lastPlaces.get(solve.session) ?? 0, solve.date);
      lastPlaces.set(solve.session, place);
      solves.push(solveRow(solve, place, deleted ? STATE.deleted : STATE.standing));
    } else {
      const { revision: _, deleted, ...session } = entry;
      sessions.push(sessionRow(session, Number(deleted)));
    }
  }
  return [putSessions(sessions), putSolves(solves)];
}

/** What the logs hold beyond what is `known`, and the function that removes them. Nothing where there are none. */
export function readOldLogs(
  disk: Folder,
  known: () => readonly { readonly id: string }[],
): { statements: Statement[]; remove(): void } | undefined {
  const logs = [
    ...[...SIZES.map((size) => `${size}x${size}.log`), "solves.log"].map((name) =>
      path.join(disk.folder, "records", name),
    ),
    path.join(disk.spareFolder, "records", "solves.log"),
  ];
  const latest = new Map<string, Entry>();
  const take = (entry: Entry): void => void latest.set(entry.id, laterOf(latest.get(entry.id), entry));
  const read: { file: string; isWhole: boolean }[] = [];
  for (const log of logs) {
    let twin: { bytes: Buffer; isWhole: boolean } | undefined;
    for (const file of withCopy(log)) {
      try {
        const bytes = readFileSync(file);
        twin = twin?.bytes.equals(bytes) ? twin : { bytes, isWhole: readLog(bytes, take) };
        read.push({ file, isWhole: twin.isWhole });
      } catch (error) {
        if (!isMissing(error)) disk.leaveAlone(log, "unreadable", causeOf(error));
      }
    }
  }
  if (read.length === 0) return undefined;
  for (const { id } of known()) latest.delete(id);
  return {
    statements: statementsFor(latest.values()),
    remove() {
      for (const { file, isWhole } of read) {
        if (isWhole) rmSync(file, { force: true });
        else disk.report(fileText.salvaged(path.basename(file), setAside(file)));
      }
    },
  };
}
