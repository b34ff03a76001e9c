import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Day, daysOfMonth, weekdayOf } from "../../core/day";
import type { Days } from "../../core/puzzles/streak";
import { dailyText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import styles from "./daily.module.css";

/** A month that begins on a Monday. */
const WEEK = daysOfMonth("2024-01-01").slice(0, 7);

export function useDateNames(): (day: Day, parts: Intl.DateTimeFormatOptions) => string {
  const language = useApp().settings.shownLanguage.value;
  return (day, parts) => new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

interface CalendarProps {
  readonly days: Days;
  readonly today: Day;
  readonly chosen: Day;
  onChoose(day: Day): void;
}

export function Calendar({ days, today, chosen, onChoose }: CalendarProps): JSX.Element {
  const { t } = useApp();
  const nameOf = useDateNames();
  const [months, setMonths] = useState(0);
  const month = daysOfMonth(chosen, months);
  return (
    <div class={styles.calendar}>
      <div class="row">
        <h3>{nameOf(month[0], { year: "numeric", month: "long" })}</h3>
        <IconButton icon={ChevronLeft} label={dailyText.earlier} onClick={() => setMonths(months - 1)} />
        <IconButton
          icon={ChevronRight}
          label={dailyText.later}
          disabled={month[month.length - 1] >= today}
          onClick={() => setMonths(months + 1)}
        />
      </div>
      <div class={styles.days}>
        {WEEK.map((day) => (
          <span key={day} aria-hidden>
            {nameOf(day, { weekday: "narrow" })}
          </span>
        ))}
        {month.map((day, index) => {
          const solved = Number(days[day]?.puzzle !== undefined) + Number(days[day]?.scramble !== undefined);
          const name = nameOf(day, { month: "long", day: "numeric" });
          return (
            <button
              key={day}
              type="button"
              style={{ gridColumn: weekdayOf(day) + 1 }}
              data-solved={solved}
              data-chosen={day === chosen}
              aria-current={day === today ? "date" : undefined}
              aria-label={solved > 0 ? `${name}, ${t(dailyText.solved)}` : name}
              disabled={day > today}
              onClick={() => onChoose(day)}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </div>
  );
}
