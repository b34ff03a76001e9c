import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../core/progress/progress";
import type { EventId } from "../../../core/timer/events";
import { formatFigure, isMeasure } from "../../../core/timer/result";
import { progressText } from "../../../shared/i18n/progress";
import { figureName, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useDates } from "../use-dates";
import { useTimer } from "../use-timer";
import styles from "./progress.module.css";

/** The bests of all time, and how the chosen one came down. */
export function Bests({ bests, puzzle }: Pick<Overview, "bests"> & { puzzle: EventId }): JSX.Element {
  const { t } = useApp();
  const { opened } = useTimer();
  const day = useDates({ dateStyle: "medium" });
  const [chosen, choose] = useState(1);
  const { count, history } = bests.find((best) => best.count === chosen) ?? bests[0];
  const newestFirst = history.toReversed();
  return (
    <section class={styles.card}>
      <h3>{t(progressText.bests)}</h3>
      <div class={styles.tiles}>
        {bests.map((best) => (
          <button
            key={best.count}
            type="button"
            aria-pressed={best.count === count}
            onClick={() => choose(best.count)}
          >
            <span class="small">{t(figureName(best.count))}</span>
            <b>{formatFigure(best.history[best.history.length - 1].result, puzzle, best.count)}</b>
          </button>
        ))}
      </div>
      <div class={styles.history} style={{ "--rows": history.length }}>
        <table class="figures" aria-label={t(progressText.historyOf(figureName(count)))}>
          <thead>
            <tr>
              {[timerText.best, progressText.gain, progressText.date].map((name) => (
                <th key={name.en} scope="col">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {newestFirst.map(({ solve, date, result }, at) => (
              <tr key={solve}>
                <th scope="row">
                  {/* The list of solves has them all for the keyboard, which would otherwise have to pass each. */}
                  <button
                    type="button"
                    class="quiet"
                    tabIndex={at === 0 ? 0 : -1}
                    onClick={() => (opened.value = { id: solve })}
                  >
                    {formatFigure(result, puzzle, count)}
                  </button>
                </th>
                <td class="good">
                  {isMeasure(newestFirst[at + 1]?.result) &&
                    `−${formatFigure(newestFirst[at + 1].result - result, puzzle, count)}`}
                </td>
                <td class="muted">{day(date)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
