import type { JSX } from "preact";
import { join, verbatim } from "../../../core/language/text";
import type { Overview as Facts } from "../../../core/progress/progress";
import { averageName } from "../../../core/timer/averages";
import { type EventId, eventOf } from "../../../core/timer/events";
import { formatFigure } from "../../../core/timer/result";
import type { Scope } from "../../../shared/contracts/records";
import { progressText } from "../../../shared/i18n/progress";
import { useApp } from "../../../ui/context";
import { useDates } from "../use-dates";
import { useTimer } from "../use-timer";
import { Bests } from "./bests";
import { Calendar } from "./calendar";
import { Distribution } from "./distribution";
import styles from "./progress.module.css";
import { TrendChart } from "./trend-chart";

function Headline({ change, solves, days, totalMs, mean, puzzle }: Facts & { puzzle: EventId }): JSX.Element {
  const { t } = useApp();
  const day = useDates({ dateStyle: "long" });
  const average = (result: number): string => formatFigure(result, puzzle, 2);
  const dayCount = Object.keys(days).length;
  const hours = eventOf(puzzle).score === "moves" ? 0 : Math.floor(totalMs / 3_600_000);
  const totals = [
    progressText.solves(solves),
    ...(dayCount > 0 ? [progressText.days(dayCount)] : []),
    ...(hours > 0 ? [progressText.hours(hours)] : []),
    ...(mean === undefined ? [] : [progressText.mean(average(mean))]),
  ];
  const since = dayCount > 1 ? day(change?.first.date) : "";
  return (
    <div>
      {change && (
        <p class={styles.headline}>
          {t(
            progressText.change(
              averageName(change.count),
              average(change.first.result),
              average(change.latest.result),
              since,
            ),
          )}
        </p>
      )}
      <p class="muted">{t(join(totals, verbatim(" · ")))}</p>
    </div>
  );
}

export function Overview({ scope, ...facts }: Facts & { scope: Scope }): JSX.Element {
  const { t } = useApp();
  const { opened } = useTimer();
  const { bests, days, histogram, outliers } = facts;
  const { puzzle } = scope.like;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class={`${styles.body} news-spot`} tabIndex={0}>
      <div class={styles.cards}>
        <Headline {...facts} puzzle={puzzle} />
        {outliers.map((outlier) => (
          <div key={outlier.solve} class={`row ${styles.outlier}`}>
            <p>{t(progressText.outlier(outlier))}</p>
            <button type="button" onClick={() => (opened.value = { id: outlier.solve })}>
              {t(progressText.show)}
            </button>
          </div>
        ))}
        {histogram && <TrendChart scope={scope} />}
        <div class={styles.pair}>
          {bests.length > 0 && <Bests bests={bests} puzzle={puzzle} />}
          {histogram && <Distribution {...histogram} />}
        </div>
        {Object.keys(days).length > 0 && <Calendar days={days} />}
      </div>
    </div>
  );
}
