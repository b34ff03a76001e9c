import type { JSX } from "preact";
import { averageName } from "../../../core/timer/averages";
import { eventOf } from "../../../core/timer/events";
import { formatResult } from "../../../core/timer/result";
import { COUNTS, type Figure } from "../../../core/timer/statistics";
import { figureName, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** A single opens its solve, and an average copies itself. */
function Result({ figure }: { figure?: Figure }): JSX.Element {
  const { t } = useApp();
  const { opened, records } = useTimer();
  if (!figure) return <td class="muted">–</td>;
  const open = (): void => {
    opened.value = { id: figure.solve };
  };
  return (
    <td>
      <button
        type="button"
        class="quiet"
        title={figure.count > 1 ? t(timerText.copyAverage(averageName(figure.count))) : undefined}
        onClick={figure.count > 1 ? () => records.copyAverage(figure) : open}
      >
        {formatResult(figure.result)}
        {figure.isPlusTwo && "+"}
      </button>
    </td>
  );
}

/** The session's current and best figures. The one that competitions rank by stands out. */
export function Averages(): JSX.Element {
  const { t } = useApp();
  const { records, sessions } = useTimer();
  const ranked = eventOf(sessions.current.value.puzzle).ranking === "mean" ? 3 : 5;
  return (
    <table class={`figures ${styles.averages}`}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t(timerText.current)}</th>
          <th scope="col">{t(timerText.best)}</th>
        </tr>
      </thead>
      <tbody>
        {COUNTS.map((count, index) => (
          <tr key={count} class={count === ranked ? styles.ranked : undefined}>
            <th scope="row">{t(figureName(count))}</th>
            <Result figure={records.summary.value?.figures[index].current} />
            <Result figure={records.summary.value?.figures[index].best} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
