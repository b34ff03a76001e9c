import { ClipboardPaste, FileJson, FileSpreadsheet, Import } from "lucide-preact";
import type { JSX } from "preact";
import { DAYS_KEPT } from "../../../shared/contracts/records";
import { commandNames } from "../../../shared/i18n/commands";
import { progressText } from "../../../shared/i18n/progress";
import { sessionsText } from "../../../shared/i18n/sessions";
import { sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { Fold } from "../../../ui/fold";
import { Sheet } from "../../../ui/panel";
import { useAnswer } from "../../../ui/use-answer";
import { hasHistory } from "../panel/session-options";
import { useTimer } from "../use-timer";
import { NewSession } from "./new-session";
import { SessionList } from "./session-list";
import styles from "./sessions.module.css";
import { ThisSession } from "./this-session";

function Deleted(): JSX.Element | null {
  const { main, t } = useApp();
  const { records, sessions } = useTimer();
  const deleted = useAnswer(() => main.request("listDeletedSessions", undefined), [records.revision.value]);
  const bringBack = async (id: string, name: string): Promise<void> => {
    await records.changed(await main.request("bringBackSession", id), sessionsText.isBack(name));
    sessions.choose(id);
  };
  if (!deleted?.length) return null;
  return (
    <Fold open title={t(sessionsText.deleted(DAYS_KEPT))}>
      {deleted.map(({ id, name, solves }) => (
        <div key={id} class="row">
          <span class={styles.name}>{name}</span>
          <span class="muted small">{t(progressText.solves(solves))}</span>
          <button type="button" onClick={() => bringBack(id, name)}>
            {t(sessionsText.bringBack)}
          </button>
        </div>
      ))}
    </Fold>
  );
}

export function SessionsSheet(): JSX.Element {
  const { t } = useApp();
  const { sessions } = useTimer();
  const all = sessions.all.value;
  const isFew = all.length < 2;
  return (
    <Sheet title={commandNames["records.sessions"]}>
      <ThisSession key={sessions.current.value.id} />
      <div>
        <Fold open={isFew} title={t(sessionText.newSession)}>
          <NewSession />
        </Fold>
        <Fold open={isFew} title={t(sessionText.files)}>
          {!hasHistory(all) && <p class="muted small">{t(sessionText.bringHistory)}</p>}
          <CommandButton id="records.import" icon={Import} class="way" />
          <CommandButton id="records.importPasted" icon={ClipboardPaste} class="way" />
          {all.some(({ solves }) => solves > 0) && (
            <>
              <CommandButton id="records.export" icon={FileSpreadsheet} class="way" />
              <CommandButton id="records.exportCsTimer" icon={FileJson} class="way" />
            </>
          )}
        </Fold>
        <Deleted />
        {!isFew && (
          <Fold open title={t(progressText.allSessions)}>
            <SessionList />
          </Fold>
        )}
      </div>
    </Sheet>
  );
}
