import { randomUUID } from "node:crypto";
import { LONGEST_NAME, type Session } from "../../../src-renderer/core/timer/solve";
import type { ImportReport, ListedSession } from "../../../src-renderer/shared/contracts/records";
import type { RecordBook, Wanted } from "../store/record-book";
import { type OrderedSolve, orderAfter, type RecordIndex } from "../store/record-index";
import type { Imported, ImportedSession, ImportedSolve } from "./imported";

const MOST_PROBLEMS_SHOWN = 200;

/**
 * What a solve keeps through any export and any spreadsheet, which cuts dates to minutes and rounds long
 * times to tenths. Its penalty and its comment may have been changed since.
 */
function fingerprint({ date, ms, scramble }: ImportedSolve): string {
  return `${Math.floor((date ?? 0) / 60_000)} ${Math.round(Math.floor(ms / 10) / 10)} ${scramble.replace(/\s+/g, "")}`;
}

/** Gives each solve that is here at most once, so that a file may hold two solves that look alike. */
function matcherFor(index: RecordIndex): (solve: ImportedSolve) => OrderedSolve | undefined {
  const here = new Map<string, OrderedSolve[]>();
  for (const solve of index.standingSolves().reverse()) {
    const key = fingerprint(solve);
    const alike = here.get(key);
    if (alike) alike.push(solve);
    else here.set(key, [solve]);
  }
  return (solve) => (here.size > 0 ? here.get(fingerprint(solve))?.pop() : undefined);
}

/** A later export of a session goes on where its earlier solves went. A mere namesake is another session. */
function sessionFor(index: RecordIndex, imported: ImportedSession, lastKnown?: OrderedSolve): Session {
  const { id, name, puzzle, kind } = imported;
  const existing = index.session(id ?? lastKnown?.session ?? "");
  return existing ?? { id: id ?? randomUUID(), name: name.slice(0, LONGEST_NAME), puzzle, kind };
}

/** Adds the solves that are not here yet, as one change. */
export async function addImported(book: RecordBook, imported: Imported): Promise<ImportReport> {
  const match = matcherFor(book.index);
  const wanted: Wanted[] = [];
  const gaining: ListedSession[] = [];
  let known = 0;
  for (const source of imported.sessions) {
    const matches = source.solves.map(match);
    const added = matches.filter((solve) => !solve).length;
    known += matches.length - added;
    if (added === 0) continue;
    const session = sessionFor(book.index, source, matches.findLast(Boolean));
    if (!book.index.session(session.id)) wanted.push(session);
    let order = 0;
    source.solves.forEach((solve, place) => {
      order = matches[place]?.order ?? orderAfter(order, solve);
      if (!matches[place]) wanted.push({ id: randomUUID(), session: session.id, ...solve, order });
    });
    gaining.push({ ...session, solves: added });
  }
  return {
    source: imported.source,
    added: gaining.reduce((total, { solves }) => total + solves, 0),
    sessions: gaining,
    known,
    unread: imported.problems.length,
    problems: imported.problems.slice(0, MOST_PROBLEMS_SHOWN),
    assumption: imported.assumption,
    change: await book.change(wanted),
  };
}
