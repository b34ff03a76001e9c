import type { JSX } from "preact";
import { eventOf } from "../../../core/timer/events";
import type { ImportReport } from "../../../shared/contracts/records";
import { sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Sheet } from "../../../ui/panel";
import styles from "./import.module.css";

export function ReportSheet({ sessions, problems, unread }: ImportReport): JSX.Element {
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
