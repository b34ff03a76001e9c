import type { JSX } from "preact";
import type { App } from "../../app/app";
import { sentences, type Text } from "../../core/language/text";
import { eventOf } from "../../core/timer/events";
import type { ImportReport } from "../../shared/contracts/records";
import { sessionText } from "../../shared/i18n/timer";
import { importText } from "../../shared/i18n/timer-files";
import { useApp } from "../../ui/context";
import { Sheet } from "../../ui/panel";
import styles from "./panel/session-panel.module.css";
import type { Timer } from "./timer";

function summaryOf({
  added,
  sessions,
  source,
  known,
  updated,
  deleted,
  unread,
  assumption,
}: ImportReport): Text {
  return sentences(
    added > 0 ? importText.added(added, sessions.length, source) : importText.nothingAdded,
    ...(known > 0 ? [importText.known(known)] : []),
    ...(updated > 0 ? [importText.updated(updated)] : []),
    ...(deleted > 0 ? [importText.deleted(deleted)] : []),
    ...(unread > 0 ? [importText.unread(unread)] : []),
    ...(assumption ? [assumption] : []),
  );
}

function Report({ sessions, problems, unread }: ImportReport): JSX.Element {
  const { t } = useApp();
  return (
    <Sheet title={sessionText.imported}>
      {unread > 0 && (
        <div class="card problem selectable">
          <h3>{t(sessionText.notRead)}</h3>
          <ul class="plain-list">
            {problems.map((problem, index) => (
              <li key={index}>{t(problem)}</li>
            ))}
          </ul>
          {unread > problems.length && <p>{t(sessionText.andMore(unread - problems.length))}</p>}
        </div>
      )}
      {sessions.length > 0 && (
        <table class={`figures ${styles.cameIn}`} aria-label={t(sessionText.cameIn)}>
          <thead>
            <tr>
              {[sessionText.session, sessionText.puzzle, sessionText.solves].map((name) => (
                <th key={name.en} scope="col">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sessions.map(({ id, name, puzzle, solves }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                <td class="muted">{t(eventOf(puzzle).name)}</td>
                <td>{solves}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Sheet>
  );
}

/** Asks for a file, says what came of it, and shows the session that gained most. */
export async function importSolves({ main, notices, queue, sheet }: App, timer: Timer): Promise<void> {
  const report = await main.request("importRecords", undefined);
  if (!report) return;
  const ReportSheet = (): JSX.Element => <Report {...report} />;
  queue.enqueue(async () => {
    const [largest] = report.sessions.toSorted((a, b) => b.solves - a.solves);
    if (largest || report.updated > 0) {
      await timer.records.changed(report.change, summaryOf(report));
      if (largest && !timer.attempts.isUnderway.peek()) timer.sessions.choose(largest.id);
    } else notices.inform(summaryOf(report));
    sheet.value = report.unread > 0 || report.sessions.length > 1 ? ReportSheet : undefined;
  });
}
