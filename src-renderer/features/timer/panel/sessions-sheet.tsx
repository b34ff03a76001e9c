import { FileJson, FileSpreadsheet, Import, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { eventOf } from "../../../core/timer/events";
import { KINDS, LONGEST_NAME, puzzlesFor } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { kindNames, sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice, CommandButton } from "../../../ui/controls";
import { Sheet } from "../../../ui/panel";
import { useTimer } from "../use-timer";
import styles from "./session-panel.module.css";
import { TextField } from "./text-field";

function NewSession(): JSX.Element {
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

export function SessionsSheet(): JSX.Element {
  const { queue, t } = useApp();
  const { records, sessions } = useTimer();
  const session = sessions.current.value;
  return (
    <Sheet title={commandNames["records.sessions"]}>
      <h3>{t(sessionText.thisSession)}</h3>
      <div class={`row ${styles.thisSession}`}>
        <TextField
          key={session.id}
          label={sessionText.name}
          value={session.name}
          maxLength={LONGEST_NAME}
          onCommit={(name) => name && queue.enqueue(() => records.storeSession({ ...session, name }))}
        />
        <button type="button" onClick={() => queue.enqueue(() => records.deleteSession(session))}>
          <Trash2 />
          {t(timerText.delete)}
        </button>
      </div>
      <h3>{t(sessionText.newSession)}</h3>
      <NewSession />
      <h3>{t(sessionText.files)}</h3>
      <p class="muted small">{t(sessionText.bringHistory)}</p>
      <CommandButton id="records.import" icon={Import} class="way" />
      <CommandButton id="records.export" icon={FileSpreadsheet} class="way" />
      <CommandButton id="records.exportCsTimer" icon={FileJson} class="way" />
    </Sheet>
  );
}
