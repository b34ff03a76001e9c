import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { eventOf } from "../../../core/timer/events";
import { KINDS, LONGEST_NAME, puzzlesFor } from "../../../core/timer/solve";
import { kindNames, sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { useTimer } from "../use-timer";

export function NewSession(): JSX.Element {
  const { queue, settings, sheet, t } = useApp();
  const timer = useTimer();
  const [name, setName] = useState("");
  const [kind, setKind] = useState(timer.kind.value);
  const [wanted, setPuzzle] = useState(timer.sessions.current.value.puzzle);
  const puzzles = puzzlesFor(kind);
  const puzzle = puzzles.includes(wanted) ? wanted : "333";
  const today = new Date().toLocaleDateString(settings.shownLanguage.value, { dateStyle: "medium" });
  const create = (event: Event): void => {
    event.preventDefault();
    const session = { id: crypto.randomUUID(), name: name.trim() || today, puzzle, kind };
    queue.enqueue(async () => {
      await timer.records.storeSession(session);
      sheet.value = undefined;
      timer.choose(session.id);
    });
  };
  return (
    <form class="stack" onSubmit={create}>
      <label class="field">
        <span>{t(sessionText.name)}</span>
        <input
          type="text"
          maxLength={LONGEST_NAME}
          placeholder={today}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <Choice
        label={sessionText.puzzle}
        value={puzzle}
        options={puzzles.map((each) => [each, eventOf(each).name])}
        onChange={(chosen) => setPuzzle(chosen)}
      />
      <Choice
        label={timerText.kind}
        value={kind}
        options={KINDS.map((each) => [each, kindNames[each]])}
        onChange={(chosen) => setKind(chosen)}
      />
      <button type="submit" class="primary">
        <Plus />
        {t(sessionText.create)}
      </button>
    </form>
  );
}
