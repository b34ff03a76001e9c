// The records' part of a backup.
import * as v from "valibot";
import type { Text } from "../../src-renderer/core/language/text";
import { keptSolveSchema, sessionSchema } from "../../src-renderer/shared/formats/records";
import { causes, fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import { BACKUP_MEGABYTES, type Backup } from "../backup/format";
import { addImported } from "./import/add-imported";
import type { ImportedSession } from "./import/imported";
import type { RecordBook } from "./store/record-book";
import type { RecordIndex } from "./store/record-index";
import { defaultSessionFor } from "./store/revisions";

/** The file's content. `rest` is all of the backup but the records. */
export function backUpRecords(index: RecordIndex, rest: object): Uint8Array {
  const sessions = index.sessions().map((session) => v.parse(sessionSchema, session));
  const opening = JSON.stringify({ ...rest, sessions }).slice(0, -1);
  const records: string[] = [];
  let bytes = Buffer.byteLength(opening) + 100;
  for (const solve of index.everySolve()) {
    const json = JSON.stringify(solve);
    records.push(json);
    bytes += Buffer.byteLength(json) + 1;
    // A backup that could not be opened again must not replace one that can.
    if (bytes > BACKUP_MEGABYTES * 2 ** 20) throw new Refusal(causes.tooLarge(BACKUP_MEGABYTES));
  }
  return new TextEncoder().encode(`${opening},"records":[${records}]}\n`);
}

/** Adds the solves and sessions that are missing or deleted. A damaged one costs only itself. */
export function restoreRecords(
  book: RecordBook,
  backup: Pick<Backup, "sessions" | "records">,
): { added: number; problems: Text[] } {
  const problems: Text[] = [];
  const sessions = new Map<string, ImportedSession>();
  backup.sessions.forEach((entry, at) => {
    const session = v.safeParse(sessionSchema, entry);
    if (session.success) sessions.set(session.output.id, { ...session.output, solves: [] });
    else problems.push(fileText.unreadableSession(at + 1));
  });
  let damaged = 0;
  for (const entry of backup.records) {
    const { success, output } = v.safeParse(keptSolveSchema, entry);
    if (success) {
      const session = sessions.get(output.session) ?? { ...defaultSessionFor(output), solves: [] };
      sessions.set(output.session, session);
      session.solves.push(output);
    } else damaged++;
  }
  if (damaged > 0) problems.push(fileText.unreadableRecords(damaged));
  const { added } = addImported(book, { source: "Mofang", sessions: [...sessions.values()], problems }, true);
  return { added, problems };
}
