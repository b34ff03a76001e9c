import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type EventId, eventOf } from "../../../core/timer/events";
import { defaultSessionWithId, LONGEST_NAME, puzzlesFor } from "../../../core/timer/solve";
import { sessionsText } from "../../../shared/i18n/sessions";
import { sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { sessionOptions } from "../panel/session-options";
import { TextField } from "../panel/text-field";
import { useTimer } from "../use-timer";
import styles from "./sessions.module.css";

/** A choice takes effect by its button, since the arrow keys pass through every option on the way. */
function OtherEvent(): JSX.Element {
  const { main, t } = useApp();
  const { records, sessions } = useTimer();
  const { id, name, puzzle, kind, subset } = sessions.current.value;
  const present = subset ? "" : puzzle;
  const [wanted, setWanted] = useState<EventId | undefined>(undefined);
  const give = async (event: EventId): Promise<void> => {
    // The id of a session that needs no making stands for its event, and so may its name.
    const session = {
      id: defaultSessionWithId(id) ? crypto.randomUUID() : id,
      name: name === eventOf(puzzle).name.en ? eventOf(event).name.en : name,
      puzzle: event,
      kind,
    };
    await records.changed(
      await main.request("giveEvent", { id, session }),
      sessionsText.isNow(name, eventOf(event).name),
    );
    sessions.choose(session.id);
    setWanted(undefined);
  };
  const events = [...new Set([puzzle, ...puzzlesFor(kind)])].map(
    (each) => [each, eventOf(each).name] as const,
  );
  return (
    <>
      <Choice
        label={sessionText.puzzle}
        value={wanted ?? present}
        options={subset ? [["", sessionsText.partOf(eventOf(puzzle).name, subset)], ...events] : events}
        onChange={(event) => setWanted(event)}
      />
      {wanted && wanted !== present && (
        <button type="button" class={styles.confirm} onClick={() => give(wanted)}>
          {t(sessionsText.giveEvent(eventOf(wanted).name))}
        </button>
      )}
    </>
  );
}

function Merging(): JSX.Element | null {
  const { main, t } = useApp();
  const { records, sessions } = useTimer();
  const session = sessions.current.value;
  const others = sessions.all.value.filter(
    (other) => other.id !== session.id && other.puzzle === session.puzzle,
  );
  const [wanted, setWanted] = useState("");
  const into = others.find(({ id }) => id === wanted);
  const merge = async (): Promise<void> => {
    if (!into) return;
    const change = await main.request("mergeSessions", { id: session.id, into: into.id });
    sessions.choose(into.id);
    await records.changed(change, sessionsText.merged(session.name, into.name));
  };
  if (others.length === 0) return null;
  return (
    <>
      <Choice
        label={sessionsText.mergeInto}
        value={wanted}
        options={[["", sessionsText.choose], ...sessionOptions(others)]}
        onChange={(id) => setWanted(id)}
      />
      {into && (
        <button type="button" class={styles.confirm} onClick={merge}>
          {t(sessionsText.merge(session.solves))}
        </button>
      )}
    </>
  );
}

export function ThisSession(): JSX.Element {
  const { queue, t } = useApp();
  const { records, sessions } = useTimer();
  const session = sessions.current.value;
  const isMade = session.solves > 0 || !defaultSessionWithId(session.id);
  return (
    <div class="stack">
      <div class={`row ${styles.named}`}>
        <TextField
          label={sessionText.name}
          value={session.name}
          maxLength={LONGEST_NAME}
          onCommit={(name) => name && queue.enqueue(() => records.storeSession({ ...session, name }))}
        />
        {isMade && (
          <button type="button" onClick={() => records.deleteSession(session)}>
            <Trash2 />
            {t(timerText.delete)}
          </button>
        )}
      </div>
      {isMade && <OtherEvent />}
      {session.solves > 0 && <Merging />}
    </div>
  );
}
