import { join, type Text, verbatim } from "../../../core/language/text";
import { EVENTS, type EventId, eventOf } from "../../../core/timer/events";
import type { Session } from "../../../core/timer/solve";
import type { ListedSession } from "../../../shared/contracts/records";
import { sessionsText } from "../../../shared/i18n/sessions";
import { kindNames, sessionText } from "../../../shared/i18n/timer";

/** Someone with so many solves here has a history, wherever it came from. */
const A_HISTORY = 100;

export function hasHistory(sessions: readonly ListedSession[]): boolean {
  return (
    sessions.some(({ isImported }) => isImported) ||
    sessions.reduce((total, { solves }) => total + solves, 0) >= A_HISTORY
  );
}

/** As the table of events has them, and then those that it lacks. */
export function byEvent(a: Session, b: Session): number {
  const rankOf = ({ puzzle }: Session): number => {
    const rank = EVENTS.findIndex(({ id }) => id === puzzle);
    return rank < 0 ? EVENTS.length : rank;
  };
  return rankOf(a) - rankOf(b) || a.puzzle.localeCompare(b.puzzle);
}

/** A session that is named after its event follows the language. */
export function nameOf({ name, puzzle }: Session): Text {
  return name === eventOf(puzzle).name.en ? eventOf(puzzle).name : verbatim(name);
}

/** Heads a column of results. */
export function resultsName(puzzle: EventId): Text {
  return eventOf(puzzle).score === "moves" ? sessionsText.moves : sessionText.time;
}

/** "3×3 · Evenings", and "3×3 · On screen". What the name already says is not said again. */
function labelOf(session: Session): Text {
  const { name, puzzle, kind } = session;
  const event = eventOf(puzzle).name;
  const parts = [
    ...(name.startsWith(event.en) ? [] : [event]),
    nameOf(session),
    ...(kind === "virtual" ? [kindNames.virtual] : []),
  ];
  return join(parts, verbatim(" · "));
}

export function sessionOptions(sessions: readonly Session[]): [string, Text][] {
  return sessions.toSorted(byEvent).map((session) => [session.id, labelOf(session)]);
}
