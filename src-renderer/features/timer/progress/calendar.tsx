import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf } from "../../../core/day";
import { join, verbatim } from "../../../core/language/text";
import type { Overview } from "../../../core/progress/progress";
import { progressText } from "../../../shared/i18n/progress";
import { useApp } from "../../../ui/context";
import { IconButton } from "../../../ui/controls";
import { useDates } from "../use-dates";
import styles from "./progress.module.css";
import { NEWEST_FIRST, useView } from "./view";

const CELL = 14;
const HEAD = 16;
const SHADES = 4;

function daysOf(year: number): Date[] {
  const dates = Array.from({ length: 366 }, (_, day) => new Date(year, 0, day + 1, 12));
  return dates.filter((date) => date.getFullYear() === year);
}

/** A year of practice: a column for each week from Monday, darker for more solves. A click lists a day's. */
export function Calendar({ days }: Pick<Overview, "days">): JSX.Element {
  const { t } = useApp();
  const { query, tab } = useView();
  const [month, day] = [useDates({ month: "short" }), useDates({ dateStyle: "medium" })];
  const years = [...new Set(Object.keys(days).map((each) => Number.parseInt(each, 10)))].sort(
    (a, b) => a - b,
  );
  const [back, setBack] = useState(0);
  const year = years.at(-1 - back) ?? years[0];
  const dates = daysOf(year);
  const counts = dates.map((date) => days[dayOf(date)] ?? 0);
  const practised = counts.filter(Boolean).sort((a, b) => a - b);
  const shadeOf = (count: number): number =>
    Math.ceil((SHADES * (practised.lastIndexOf(count) + 1)) / practised.length);
  const offset = (dates[0].getDay() + 6) % 7;
  const xOf = (at: number): number => Math.floor((at + offset) / 7) * CELL;
  const solves = practised.reduce((total, count) => total + count, 0);
  const totals = t(join([progressText.days(practised.length), progressText.solves(solves)], verbatim(" · ")));
  const list = (date: Date): void => {
    query.value = { ...NEWEST_FIRST, words: dayOf(date) };
    tab.value = "solves";
  };
  return (
    <section class={styles.card}>
      <div class="row">
        <h3>{t(progressText.practice)}</h3>
        <span class="muted small">{totals}</span>
        {years.length > 1 && (
          <IconButton
            icon={ChevronLeft}
            label={progressText.earlier}
            disabled={year === years[0]}
            onClick={() => setBack(back + 1)}
          />
        )}
        <b>{year}</b>
        {years.length > 1 && (
          <IconButton
            icon={ChevronRight}
            label={progressText.later}
            disabled={back === 0}
            onClick={() => setBack(back - 1)}
          />
        )}
      </div>
      <svg
        class={styles.calendar}
        viewBox={`0 0 ${54 * CELL} ${HEAD + 7 * CELL}`}
        role="img"
        aria-label={`${year}: ${totals}`}
      >
        {dates.map((date, at) => (
          <g key={at}>
            {date.getDate() === 1 && (
              <text x={xOf(at)} y={10}>
                {month(date.getTime())}
              </text>
            )}
            {/* biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, a day is searched for in the list */}
            <rect
              x={xOf(at)}
              y={HEAD + ((at + offset) % 7) * CELL}
              width={CELL - 2}
              height={CELL - 2}
              rx={3}
              data-shade={counts[at] ? shadeOf(counts[at]) : undefined}
              onClick={counts[at] ? () => list(date) : undefined}
            >
              {counts[at] > 0 && (
                <title>{`${day(date.getTime())} · ${t(progressText.solves(counts[at]))}`}</title>
              )}
            </rect>
          </g>
        ))}
      </svg>
    </section>
  );
}
