import type { JSX } from "preact";
import { averageName } from "../../../core/timer/averages";
import { rankedCount } from "../../../core/timer/events";
import { formatFigure, formatResult } from "../../../core/timer/result";
import type { Figure } from "../../../core/timer/statistics";
import { figureName, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** A single opens its solve, and an average copies itself. */
function Result({ figure }: { figure?: Figure }): JSX.Element {
  const { t } = useApp();
  const { opened, puzzle, records } = useTimer();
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
        {formatFigure(figure.result, puzzle.value, figure.count)}
        {figure.isPlusTwo && "+"}
      </button>
    </td>
  );
}

/** The figures that the session has so far. The one that competitions rank by stands out. */
export function Averages(): JSX.Element | null {
  const { t } = useApp();
  const { puzzle, records } = useTimer();
  const { figures = [], possible } = records.summary.value ?? {};
  const ranked = rankedCount(puzzle.value);
  const known = figures.filter(({ current }) => current);
  if (known.length === 0) return null;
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
        {known.map(({ count, current, best }) => (
          <tr key={count} class={count === ranked ? styles.ranked : undefined}>
            <th scope="row">{t(figureName(count))}</th>
            <Result figure={current} />
            <Result figure={best} />
          </tr>
        ))}
        {possible && ranked === 5 && (
          <tr title={t(timerText.possibleHelp)}>
            <th scope="row">{t(timerText.possible)}</th>
            <td colSpan={2} class="muted">
              {formatResult(possible.best)} – {formatResult(possible.worst)}
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
