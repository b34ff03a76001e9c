import { ChartLine, Dumbbell, FolderCog, Import, Search, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { formatFigure } from "../../../core/timer/result";
import type { Summary } from "../../../core/timer/statistics";
import { commandNames } from "../../../shared/i18n/commands";
import { progressText } from "../../../shared/i18n/progress";
import { sessionsText } from "../../../shared/i18n/sessions";
import { sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice, CommandButton, IconButton } from "../../../ui/controls";
import { useAnswer } from "../../../ui/use-answer";
import { TimeField } from "../face/time-field";
import { useTimer } from "../use-timer";
import { hasHistory, sessionOptions } from "./session-options";
import styles from "./session-panel.module.css";
import { SolveDetails } from "./solve-details";
import { SolveList } from "./solve-list";

function Empty(): JSX.Element {
  const { t } = useApp();
  const sessions = useTimer().sessions.all.value;
  return (
    <div class={`stack ${styles.noSolves}`}>
      <p>{t(sessionText.none)}</p>
      {hasHistory(sessions) ? (
        <CommandButton id="records.progress" icon={ChartLine} />
      ) : (
        <>
          <p class="muted">{t(sessionText.bringHistory)}</p>
          <CommandButton id="records.import" icon={Import} />
        </>
      )}
    </div>
  );
}

/** The mean, with a sign beside it if one solve has spoilt it. */
function Totals({ summary: { finished, solves, mean } }: { summary: Summary }): JSX.Element {
  const { main, t } = useApp();
  const { opened, records, sessions } = useTimer();
  const { id, puzzle } = sessions.current.value;
  const outlier = useAnswer(() => main.request("findOutlier", id), [records.revision.value]);
  return (
    <>
      <p class="muted small">
        <span>{t(finished > 0 ? sessionText.totals(finished, solves) : progressText.solves(solves))}</span>
        {mean !== undefined && <span>{t(progressText.mean(formatFigure(mean, puzzle, solves + 1)))}</span>}
      </p>
      {outlier && (
        <IconButton
          icon={TriangleAlert}
          label={progressText.outlier(outlier)}
          onClick={() => (opened.value = { id: outlier.solve })}
        />
      )}
    </>
  );
}

function Contents({ summary }: { summary: Summary }): JSX.Element {
  const { commands, t } = useApp();
  const { opened, sessions } = useTimer();
  return (
    <>
      <div class={`row ${styles.totals}`}>
        <Totals summary={summary} />
        {summary.solves > 12 && <CommandButton id="records.search" icon={Search} iconOnly />}
        <CommandButton id="records.progress" icon={ChartLine} />
      </div>
      <SolveList summary={summary} />
      {opened.value && <SolveDetails key={opened.value.id} {...opened.value} />}
      {summary.hasRecordedMoves && !opened.value && (
        <button
          type="button"
          class={styles.sessionReview}
          onClick={() => commands.run("review.advice", sessions.current.peek().puzzle)}
        >
          <Dumbbell />
          {t(commandNames["review.advice"])}
        </button>
      )}
    </>
  );
}

/** The present session's solves. Beside Progress, only the solve that is open. */
export function SessionPanel(): JSX.Element | null {
  const { queue, t } = useApp();
  const timer = useTimer();
  const { all, current } = timer.sessions;
  const summary = timer.records.summary.value;
  const opened = timer.opened.value;
  if (timer.page.value)
    return opened ? (
      <div class={`panel ${styles.onlyDetails}`}>
        <SolveDetails key={opened.id} {...opened} />
        {timer.typedResult.corrected.value?.id === opened.id && (
          <div class={styles.correction}>
            <TimeField />
          </div>
        )}
      </div>
    ) : null;
  return (
    <section class={`panel ${styles.sessionPanel}`} aria-label={t(commandNames["records.show"])}>
      <div class="panel-head">
        <Choice
          bare
          label={sessionText.session}
          value={current.value.id}
          options={sessionOptions(all.value)}
          onChange={(id) => queue.enqueue(() => timer.sessions.choose(id))}
        />
        <CommandButton id="records.sessions" icon={FolderCog} class="quiet" />
      </div>
      {summary ? (
        summary.solves > 0 ? (
          <Contents summary={summary} />
        ) : (
          <Empty />
        )
      ) : (
        <p class={`muted ${styles.noSolves} ${styles.late}`}>{t(sessionsText.reading)}</p>
      )}
    </section>
  );
}
