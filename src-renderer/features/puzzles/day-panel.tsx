import { Copy, Flame } from "lucide-preact";
import type { JSX } from "preact";
import { type Day, localDay } from "../../core/day";
import { formatClock } from "../../core/game/clock";
import { verbatim } from "../../core/language/text";
import { starsFor } from "../../core/puzzles/puzzle";
import { longestStreak, streakOf } from "../../core/puzzles/streak";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { dailyText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { Panel } from "../../ui/panel";
import { Calendar, useDateNames } from "./calendar";
import styles from "./daily.module.css";
import { resultText } from "./day-result";
import { GoalCard } from "./goal-card";
import { puzzlesOf } from "./puzzles";
import { Stars } from "./stars";

/** A day's two cubes, the streak and the calendar. */
export function DayPanel({ day }: { day: Day }): JSX.Element {
  const app = useApp();
  const { main, notices, queue, t } = app;
  const nameOf = useDateNames();
  const puzzles = puzzlesOf(app);
  const { days } = puzzles.document.content.value;
  const attempt = puzzles.attempt.value;
  const today = localDay(new Date());
  const [streak, longest] = [streakOf(days, today), longestStreak(days)];
  const { puzzle, scramble } = days[day] ?? {};

  async function copy(): Promise<void> {
    await main.request("writeClipboard", t(resultText(day, days[day], streak)));
    notices.inform(playText.copied);
  }

  const tools = day in days && (
    <button type="button" class="link" onClick={copy}>
      <Copy />
      {t(dailyText.copy)}
    </button>
  );
  const title =
    day === today.day ? commandNames["game.daily"] : verbatim(nameOf(day, { dateStyle: "medium" }));
  return (
    <Panel title={title} tools={tools}>
      <div class={styles.tasks}>
        <button
          type="button"
          aria-pressed={attempt !== undefined}
          onClick={() => queue.enqueue(() => puzzles.openDayPuzzle(day))}
        >
          {t(dailyText.puzzle)}
          <Stars count={puzzle ? starsFor(puzzle.par, puzzle.turns) : 0} />
        </button>
        <button
          type="button"
          aria-pressed={!attempt}
          onClick={() => queue.enqueue(() => puzzles.openDayScramble(day))}
        >
          {t(dailyText.scramble)}
          <b>{scramble ? formatClock(scramble.ms) : "–:––"}</b>
        </button>
      </div>
      {attempt ? <GoalCard puzzle={attempt.puzzle} /> : <p class="card">{t(dailyText.sameForAll)}</p>}
      <p class={styles.streak} data-lit={today.day in days}>
        <Flame />
        {streak > 0 ? <b>{t(playText.streak(streak))}</b> : t(dailyText.noStreak)}
        {longest > streak && <span class="muted">{t(dailyText.longest(longest))}</span>}
      </p>
      <Calendar
        key={day.slice(0, 7)}
        days={days}
        today={today.day}
        chosen={day}
        onChoose={(other) => queue.enqueue(() => puzzles.openDay(other))}
      />
    </Panel>
  );
}
