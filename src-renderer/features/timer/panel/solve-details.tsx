import { Copy, Repeat, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AVERAGE_COUNTS, averageName } from "../../../core/timer/averages";
import { eventOf } from "../../../core/timer/events";
import { formatInFull, formatMs } from "../../../core/timer/result";
import { phaseDurations, type Solve, turnsOf, turnsPerSecond } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { playText } from "../../../shared/i18n/play";
import { sessionsText } from "../../../shared/i18n/sessions";
import { sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice, IconButton } from "../../../ui/controls";
import { useAnswer } from "../../../ui/use-answer";
import { SolveActions } from "../solve-actions";
import { useDates } from "../use-dates";
import { useTimer } from "../use-timer";
import { sessionOptions } from "./session-options";
import styles from "./session-panel.module.css";
import { TextField } from "./text-field";

function Facts({ solve }: { solve: Solve }): JSX.Element | null {
  const { t } = useApp();
  const { sessions } = useTimer();
  const turns = turnsOf(solve);
  const facts = [
    solve.puzzle !== sessions.current.value.puzzle && t(eventOf(solve.puzzle).name),
    turns > 0 && t(timerText.pace(turns, turnsPerSecond(turns, solve.ms))),
    solve.phases.length > 0 &&
      `${t(timerText.phases)} ${phaseDurations(solve)
        .map((ms) => formatMs(Math.max(0, ms)))
        .join(" + ")}`,
    solve.assisted && t(timerText.assisted),
    solve.incomplete && t(sessionsText.incomplete),
  ].filter(Boolean);
  return facts.length > 0 ? <p class="small muted">{facts.join(" · ")}</p> : null;
}

/** The solve as text or as a link, and the averages that it ends. */
function Copies({ id, counts }: { id: string; counts: readonly number[] }): JSX.Element {
  const { commands, t } = useApp();
  const { records } = useTimer();
  return (
    <div class={`row wrap ${styles.averageCopies}`}>
      <Copy />
      {(["review.copyText", "review.copyLink"] as const).map((command) => (
        <button
          key={command}
          type="button"
          class="link"
          title={t(commandNames[command])}
          onClick={() => commands.run(command, id)}
        >
          {t(command === "review.copyText" ? timerText.asText : timerText.asLink)}
        </button>
      ))}
      {counts.map((count) => (
        <button
          key={count}
          type="button"
          class="link"
          title={t(timerText.copyAverage(averageName(count)))}
          onClick={() => records.copyAverage({ solve: id, count })}
        >
          {averageName(count)}
        </button>
      ))}
    </div>
  );
}

export function SolveDetails({ id, toComment }: { id: string; toComment?: boolean }): JSX.Element | null {
  const { main, queue, t } = useApp();
  const timer = useTimer();
  const { records, sessions } = timer;
  const details = useAnswer(() => main.request("readSolve", id), [records.revision.value]);
  const moment = useDates({ dateStyle: "medium", timeStyle: "short" });
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The details take their room from the list.
    document.querySelector(`.${styles.solves} .${styles.open}`)?.scrollIntoView({ block: "nearest" });
    // Opened by a key, the details take the focus from the list, whose other rows lie between.
    if (toComment) card.current?.querySelector("textarea")?.focus();
    else if (document.activeElement?.matches(":focus-visible:not(section, [role=slider])"))
      card.current?.focus();
  }, [details !== undefined, toComment]);
  if (!details || (!timer.page.value && details.solve.session !== sessions.current.value.id)) return null;

  const { solve, row } = details;
  const counts = AVERAGE_COUNTS.filter((count) => row.results[count] !== undefined);
  return (
    <section
      ref={card}
      class={`${styles.solveDetails} stack scrolls`}
      tabIndex={-1}
      aria-label={t(sessionText.number(row.number))}
    >
      <div class="row">
        <h2>{formatInFull(solve)}</h2>
        <span class="muted small">
          #{row.number} {solve.date !== undefined && `· ${moment(solve.date)}`}
        </span>
        <IconButton icon={X} label={playText.close} onClick={() => timer.backToClock()} />
      </div>
      {solve.scramble && <p class={`selectable ${styles.solveScramble}`}>{solve.scramble}</p>}
      <Facts solve={solve} />
      <SolveActions solve={solve}>
        {solve.scramble && (
          <IconButton
            icon={Repeat}
            label={timerText.retry}
            onClick={() => queue.enqueue(() => timer.retry(solve))}
          />
        )}
      </SolveActions>
      <TextField
        label={timerText.comment}
        value={solve.comment}
        onCommit={(comment) => queue.enqueue(() => records.edit(solve, { comment }))}
      />
      <Copies id={id} counts={counts} />
      {sessions.all.value.length > 1 && (
        <Choice
          label={sessionText.moveTo}
          value={solve.session}
          options={sessionOptions(sessions.all.value)}
          onChange={(session) => queue.enqueue(() => records.edit(solve, { session }))}
        />
      )}
    </section>
  );
}
