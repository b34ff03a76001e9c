import { join, type Text, verbatim } from "../../../core/language/text";
import { eventOf } from "../../../core/timer/events";
import type { Session } from "../../../core/timer/solve";
import { kindNames } from "../../../shared/i18n/timer";

/** "Evenings · 3×3", and "3×3 · On screen". What the name already says is not said again. */
function labelOf({ name, puzzle, kind }: Session): Text {
  const parts = [
    name === eventOf(puzzle).name.en ? eventOf(puzzle).name : verbatim(name),
    ...(name.startsWith(eventOf(puzzle).name.en) ? [] : [eventOf(puzzle).name]),
    ...(kind === "virtual" ? [kindNames.virtual] : []),
  ];
  return join(parts, verbatim(" · "));
}

export function sessionOptions(sessions: readonly Session[]): [string, Text][] {
  return sessions.map((session) => [session.id, labelOf(session)]);
}
