import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { averageName, listedCounts } from "../../../core/timer/averages";
import { formatFigure, formatSingle } from "../../../core/timer/result";
import type { Row, Summary } from "../../../core/timer/statistics";
import { sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { roomFor, useRowsInSight } from "../use-rows-in-sight";
import { useTimer } from "../use-timer";
import { resultsName } from "./session-options";
import styles from "./session-panel.module.css";

/** No more fit beside the time. */
const MOST_AVERAGES = 4;

function SolveRow({
  row,
  counts,
  summary,
}: {
  row: Row;
  counts: readonly number[];
  summary: Summary;
}): JSX.Element {
  const { t } = useApp();
  const { opened, records } = useTimer();
  const isOpen = opened.value?.id === row.id;
  const kindOf = (count: number): string =>
    summary.figures.some(
      ({ best }) => best?.count === count && best.solve === row.id && Number.isFinite(best.result),
    )
      ? `quiet ${styles.best}`
      : "quiet";
  const toggle = (): void => {
    opened.value = isOpen ? undefined : { id: row.id };
  };
  return (
    <tr class={isOpen ? styles.open : undefined}>
      <td class="muted">{row.number}</td>
      <th scope="row">
        <button
          type="button"
          class={kindOf(1)}
          title={row.comment || undefined}
          aria-expanded={isOpen}
          onClick={toggle}
        >
          {formatSingle(row)}
        </button>
      </th>
      {row.assisted ? (
        <td class="muted" colSpan={Math.max(1, counts.length)}>
          {t(timerText.assisted)}
        </td>
      ) : (
        counts.map((count) => {
          const result = row.results[count];
          // The keyboard reaches these in the solve's details, so that Tab takes one step a row.
          return (
            <td key={count}>
              {result !== undefined && (
                <button
                  type="button"
                  class={kindOf(count)}
                  tabIndex={-1}
                  title={t(timerText.copyAverage(averageName(count)))}
                  onClick={() => records.copyAverage({ solve: row.id, count })}
                >
                  {formatFigure(result, row.puzzle, count)}
                </button>
              )}
            </td>
          );
        })
      )}
    </tr>
  );
}

/** Every solve of the session, newest first, with the averages that end at it. */
export function SolveList({ summary }: { summary: Summary }): JSX.Element {
  const { t } = useApp();
  const { records, sessions } = useTimer();
  const session = sessions.current.value.id;
  const scroller = useRef<HTMLDivElement>(null);
  const rows = records.rows.value;
  useRowsInSight(scroller, (stretch) => void records.showRows(stretch));
  useEffect(() => scroller.current?.scrollTo(0, 0), [session, records.last.value?.id]);
  const reached = summary.figures.flatMap(({ count, current }) => (count > 1 && current ? count : []));
  const { puzzle } = sessions.current.value;
  const counts =
    reached.length > MOST_AVERAGES
      ? listedCounts(puzzle).filter((count) => reached.includes(count))
      : reached;
  const above = rows.length > 0 ? Math.max(0, summary.solves - rows[0].number) : 0;
  return (
    <div ref={scroller} class={`${styles.solveList} scrolls`}>
      <table
        class={`figures ${styles.solves}`}
        aria-label={t(sessionText.solves)}
        style={roomFor(above, summary.solves - above - rows.length)}
      >
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">{t(resultsName(puzzle))}</th>
            {counts.map((count) => (
              <th key={count} scope="col">
                {averageName(count)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <SolveRow key={row.id} row={row} counts={counts} summary={summary} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
