// The upgrade from versions 1 and 2, which kept the records in logs: on each line a checksum, a space, and JSON.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import * as v from "valibot";
import { SIZES } from "../../../src-renderer/core/cube/state";
import {
  type KeptSolve,
  sessionSchema,
  solveEntries,
  upgradeRecord,
} from "../../../src-renderer/shared/formats/records";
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

/** Each history is the lines about one solve or session. */
function statementsFor(histories: Iterable<readonly Entry[]>): Statement[] {
  const lastPlaces = new Map<string, number>();
  const sessions: SessionRow[] = [];
  const solves: SolveRow[] = [];
  for (const history of histories) {
    const revisions = history.toSorted((a, b) => a.revision - b.revision);
    const latest = revisions[revisions.length - 1];
    if ("ms" in latest) {
      const { revision: _, deleted, order, ...solve } = latest;
      const place = order ?? placeAfter(lastPlaces.get(solve.session) ?? 0, solve.date);
      lastPlaces.set(solve.session, place);
      let kept: KeptSolve = solve;
      for (const was of revisions.slice(0, -1))
        if ("ms" in was) kept = changed({ ...was, former: kept.former }, kept);
      solves.push(solveRow(kept, place, deleted ? STATE.deleted : STATE.standing));
    } else {
      const { revision: _, deleted, ...session } = latest;
      sessions.push(sessionRow(session, Number(deleted)));
    }
  }
  return [putSessions(sessions), putSolves(solves)];
}

/** What the logs hold beyond `knownIds`, and the function that removes them. Nothing where there are none. */
export function readOldLogs(
  disk: Folder,
  knownIds: () => ReadonlySet<string>,
): { statements: Statement[]; remove(): void } | undefined {
  const logs = [
    ...[...SIZES.map((size) => `${size}x${size}.log`), "solves.log"].map((name) =>
      path.join(disk.folder, "records", name),
    ),
    path.join(disk.spareFolder, "records", "solves.log"),
  ];
  const histories = new Map<string, Entry[]>();
  const take = (entry: Entry): void =>
    void histories.set(entry.id, [...(histories.get(entry.id) ?? []), entry]);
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
  for (const id of knownIds()) histories.delete(id);
  return {
    statements: statementsFor(histories.values()),
    remove() {
      for (const { file, isWhole } of read) {
        if (isWhole) rmSync(file, { force: true });
        else disk.report(fileText.salvaged(path.basename(file), setAside(file)));
      }
    },
  };
}
