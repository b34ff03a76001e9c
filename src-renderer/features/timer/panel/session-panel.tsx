import { ChartNoAxesGantt, FolderCog, Import } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatResult } from "../../../core/timer/result";
import type { Summary } from "../../../core/timer/statistics";
import { commandNames } from "../../../shared/i18n/commands";
import { sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice, CommandButton } from "../../../ui/controls";
import { useTimer } from "../use-timer";
import { Charts } from "./charts";
import { sessionOptions } from "./session-options";
import styles from "./session-panel.module.css";
import { SolveDetails } from "./solve-details";
import { SolveList } from "./solve-list";

function Empty(): JSX.Element {
  const { t } = useApp();
  return (
    <div class={`stack ${styles.noSolves}`}>
      <p>{t(sessionText.none)}</p>
      <p class="muted">{t(sessionText.bringHistory)}</p>
      <CommandButton id="records.import" icon={Import} />
    </div>
  );
}

function Contents({ summary }: { summary: Summary }): JSX.Element {
  const { t } = useApp();
  const { opened } = useTimer();
  const [tab, setTab] = useState<"solves" | "charts">("solves");
  const { finished, solves, mean, hasRecordedMoves } = summary;
  return (
    <>
      <div class={`row ${styles.sessionTabs}`}>
        <div class="segmented">
          {(["solves", "charts"] as const).map((name) => (
            <button key={name} type="button" aria-pressed={tab === name} onClick={() => setTab(name)}>
              {t(sessionText[name])}
            </button>
          ))}
        </div>
        <p class="muted small">
          {t(sessionText.totals(finished, solves, mean === undefined ? "–" : formatResult(mean)))}
        </p>
      </div>
      {tab === "solves" ? <SolveList summary={summary} /> : <Charts />}
      {opened.value && <SolveDetails key={opened.value.id} {...opened.value} />}
      {hasRecordedMoves && !opened.value && (
        <CommandButton id="review.advice" icon={ChartNoAxesGantt} class={styles.sessionReview} />
      )}
    </>
  );
}

/** The present session: its solves and its charts. */
export function SessionPanel(): JSX.Element {
  const { queue, t } = useApp();
  const timer = useTimer();
  const { all, current } = timer.sessions;
  const summary = timer.records.summary.value;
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
      {summary && (summary.solves > 0 ? <Contents summary={summary} /> : <Empty />)}
    </section>
  );
}
