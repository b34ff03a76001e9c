import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { AVERAGE_COUNTS, averageName } from "../../../core/timer/averages";
import { formatFigure, formatSingle } from "../../../core/timer/result";
import type { Row, Summary } from "../../../core/timer/statistics";
import { sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useTimer } from "../use-timer";
import styles from "./session-panel.module.css";

/** As in the style sheet. */
const ROW_PIXELS = 28;
/** Only the rows near those in sight exist. They are fetched in steps of this many, with a step to spare on each side. */
const STEP = 6;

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
  const follow = (): void => {
    const first = Math.floor((scroller.current?.scrollTop ?? 0) / ROW_PIXELS / STEP) * STEP;
    const skip = Math.max(0, first - STEP);
    // The window's height, unlike the list's, is known without laying the page out.
    void records.showRows({ skip, count: first - skip + Math.ceil(innerHeight / ROW_PIXELS) + STEP });
  };
  useLayoutEffect(() => {
    follow();
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  useEffect(() => scroller.current?.scrollTo(0, 0), [session, records.last.value?.id]);
  const counts = AVERAGE_COUNTS.filter((count) =>
    summary.figures.some(({ current }) => current?.count === count),
  );
  const above = rows.length > 0 ? Math.max(0, summary.solves - rows[0].number) : 0;
  const below = Math.max(0, summary.solves - above - rows.length);
  return (
    <div ref={scroller} class={`${styles.solveList} scrolls`} onScroll={follow}>
      <table
        class={`figures ${styles.solves}`}
        aria-label={t(sessionText.solves)}
        style={{ marginBlock: `${above * ROW_PIXELS}px ${below * ROW_PIXELS}px` }}
      >
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col">{t(sessionText.time)}</th>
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
