import { randomBytes, randomUUID } from "node:crypto";
import { LONGEST_NAME } from "../../../src-renderer/core/timer/solve";
import type { ImportReport, ListedSession } from "../../../src-renderer/shared/contracts/records";
import type { KeptSolve } from "../../../src-renderer/shared/formats/records";
import type { RecordBook, Step } from "../store/record-book";
import type { RecordIndex } from "../store/record-index";
import { changed, FACETS } from "../store/revisions";
import {
  type KeptSession,
  placeAfter,
  type SolveRow,
  STATE,
  sessionRow,
  solveIn,
  solveRow,
} from "../store/tables";
import type { Imported, ImportedSession, ImportedSolve } from "./imported";
import { type Known, type Match, match } from "./match";

const MOST_PROBLEMS_SHOWN = 200;

const isStanding = (found: Match | undefined): found is Match => found?.known.state === STATE.standing;

/** A later export of a session goes on where most of its earlier solves are. A mere namesake is another session. */
function sessionFor(
  index: RecordIndex,
  source: ImportedSession,
  matches: readonly (Match | undefined)[],
): KeptSession {
  const { id, name, solves: _, ...rest } = source;
  const counts = new Map<string, number>();
  for (const { known } of matches.filter(isStanding))
    counts.set(known.session, (counts.get(known.session) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const existing = index.session(id ?? "") ?? index.session(commonest ?? "");
  return existing ?? { id: id ?? randomUUID(), name: name.slice(0, LONGEST_NAME), ...rest };
}

/** Takes what has been changed in the other timer. What the solve has been before is no news. */
function withNews(ours: KeptSolve, theirs: ImportedSolve, { mayBeRetimed }: Match): KeptSolve {
  const isNew = (facet: keyof typeof FACETS): boolean =>
    ![FACETS[facet](ours), ...(ours.former ?? [])].includes(FACETS[facet](theirs));
  const { ms, penalty, penaltyMs, comment } = theirs;
  const isOurComment = ours.comment !== "" && ours.former?.some((facet) => facet.startsWith("comment"));
  const news = {
    ...(mayBeRetimed && ms > 0 && isNew("time") && { ms }),
    ...(isNew("penalty") && { penalty, penaltyMs }),
    // Many formats have no comments, and our CSV cuts a very long one.
    ...(comment !== "" && !comment.endsWith("…") && !isOurComment && isNew("comment") && { comment }),
  };
  return Object.keys(news).length > 0 ? changed(ours, { ...ours, ...news }) : ours;
}

function updatesFrom(
  index: RecordIndex,
  solves: readonly ImportedSolve[],
  matches: readonly (Match | undefined)[],
): SolveRow[] {
  const places = new Map(
    matches.flatMap((found, at) => (isStanding(found) ? [[found.known.id, at] as const] : [])),
  );
  const updates: SolveRow[] = [];
  for (const row of index.rowsWithIds([...places.keys()])) {
    const at = places.get(row.id) ?? 0;
    const ours = solveIn(row);
    const found = matches[at];
    const updated = found ? withNews(ours, solves[at], found) : ours;
    if (updated !== ours) updates.push(solveRow(updated, row.place));
  }
  return updates;
}

/** Gives ids that rise, which a database takes much faster than random ones. A solve keeps its own if that is free. */
function idMaker(here: readonly Known[]): (wanted?: string) => string {
  const taken = new Set(here.map(({ id }) => id));
  const prefix = randomBytes(8).toString("hex");
  let count = 0;
  return (wanted) => {
    if (wanted === undefined || taken.has(wanted))
      return `${prefix}-${(count++).toString(36).padStart(4, "0")}`;
    taken.add(wanted);
    return wanted;
  };
}

/**
 * Adds the solves that are not here yet, as one change. An import also takes the changes made to the others, and leaves
 * out what was deleted here, unless that is all the file has. A backup changes nothing, and brings back what was deleted.
 */
export function addImported(book: RecordBook, imported: Imported, isBackup = false): ImportReport {
  const { index } = book;
  const here = index.everyMark();
  const matches = match(
    imported.sessions.map(({ solves }) => solves),
    here,
  );
  const revives = isBackup || matches.flat().every((found) => found && !isStanding(found));
  const idFor = idMaker(here);
  const steps: Step[] = [];
  const gaining: ListedSession[] = [];
  const counts = { added: 0, known: 0, updated: 0, deleted: 0 };
  imported.sessions.forEach((source, number) => {
    const found = matches[number];
    const { importedUpTo, ...session } = sessionFor(index, source, found);
    let place = 0;
    const added = source.solves.flatMap((solve, at) => {
      const known = found[at]?.known;
      place = known?.place ?? placeAfter(place, solve.date);
      if (known && (isStanding(found[at]) || !revives)) return [];
      return solveRow({ ...solve, id: known?.id ?? idFor(solve.id), session: session.id }, place);
    });
    const upTo = source.solves.reduce((latest, { date = 0 }) => Math.max(latest, date), 0);
    const updated = isBackup || upTo < (importedUpTo ?? 0) ? [] : updatesFrom(index, source.solves, found);
    const standing = found.filter(isStanding).length;
    counts.added += added.length;
    counts.known += standing;
    counts.updated += updated.length;
    counts.deleted += found.length - standing - added.length;
    const isEmptyButWanted = isBackup && found.length === 0 && !index.session(session.id);
    if (added.length + updated.length === 0 && !isEmptyButWanted) return;
    const kept = { ...session, importedUpTo: isBackup ? importedUpTo : Math.max(upTo, importedUpTo ?? 0) };
    steps.push({ session: sessionRow(kept) }, { solves: [...added, ...updated] });
    if (added.length > 0) gaining.push({ ...session, solves: added.length });
  });
  return {
    ...counts,
    source: imported.source,
    sessions: gaining,
    unread: imported.problems.length,
    problems: imported.problems.slice(0, MOST_PROBLEMS_SHOWN),
    assumption: imported.assumption,
    change: book.change(steps),
  };
}
