import { ArrowLeft, Dumbbell } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { join, type Text, verbatim } from "../../../core/language/text";
import { contestOf, winsSessionWithId } from "../../../core/timer/contest";
import { eventOf } from "../../../core/timer/events";
import type { Session } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { progressText } from "../../../shared/i18n/progress";
import { kindNames, sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice, IconButton } from "../../../ui/controls";
import { useAnswer } from "../../../ui/use-answer";
import { byEvent, nameOf } from "../panel/session-options";
import { useTimer } from "../use-timer";
import { Overview } from "./overview";
import styles from "./progress.module.css";
import { SolveTable } from "./solve-table";
import { useView } from "./view";

function contestName({ id, puzzle, kind, subset }: Session): Text {
  const way = winsSessionWithId(id)
    ? [subset ? progressText.easyWins : progressText.wins]
    : [...(subset ? [verbatim(subset)] : []), ...(kind === "virtual" ? [kindNames.virtual] : [])];
  return join([eventOf(puzzle).name, ...way], verbatim(" · "));
}

/** The event, and all of its sessions or one. A choice of one thing is no choice, and is left out. */
function ScopeChoices(): JSX.Element {
  const { main, t } = useApp();
  const { scope } = useView();
  const { like, isAlone } = scope.value;
  const stored =
    useAnswer(() => main.request("listEverySession", undefined), [useTimer().records.revision.value]) ?? [];
  const used = stored.filter(({ solves }) => solves > 0);
  const contests = new Map([...used, like].toSorted(byEvent).map((session) => [contestOf(session), session]));
  const sessions = used.filter((session) => contestOf(session) === contestOf(like));
  const choose = (session: Session | undefined, isAlone: boolean): void => {
    scope.value = { like: session ?? like, isAlone };
  };
  return (
    <>
      {contests.size > 1 ? (
        <Choice
          bare
          label={sessionText.puzzle}
          value={contestOf(like)}
          options={[...contests].map(([contest, session]) => [contest, contestName(session)])}
          onChange={(contest) => choose(contests.get(contest), false)}
        />
      ) : (
        <span class="muted">{t(contestName(like))}</span>
      )}
      {sessions.length > 1 && (
        <Choice
          bare
          label={sessionText.session}
          value={isAlone ? like.id : ""}
          options={[
            ["", progressText.allSessions],
            ...sessions.map((session) => [session.id, nameOf(session)] as const),
          ]}
          onChange={(id) =>
            choose(
              sessions.find((session) => session.id === id),
              id !== "",
            )
          }
        />
      )}
    </>
  );
}

/** Answers "how have I improved?", for one event across its sessions. */
export function ProgressPage(): JSX.Element {
  const { commands, main, t } = useApp();
  const timer = useTimer();
  const { scope, tab } = useView();
  const { like } = scope.value;
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current?.focus(), [timer.focusRequests.value]);
  const overview = useAnswer(
    async () => ({ scope: scope.peek(), ...(await main.request("readProgress", scope.peek())) }),
    [scope.value, timer.records.revision.value],
  );
  const isCoached =
    eventOf(like.puzzle).size !== undefined &&
    !like.subset &&
    !winsSessionWithId(like.id) &&
    overview?.solves;
  const tabs = { overview: progressText.overview, solves: sessionText.solves };
  return (
    <section
      ref={page}
      class={styles.progress}
      tabIndex={-1}
      aria-label={t(commandNames["records.progress"])}
    >
      <header class="row wrap">
        <IconButton icon={ArrowLeft} label={progressText.back} onClick={() => timer.showPage(undefined)} />
        <h2>{t(commandNames["records.progress"])}</h2>
        <ScopeChoices />
        <div class={`row ${styles.tools}`}>
          {overview && overview.solves > 0 && (
            <div class="segmented">
              {(["overview", "solves"] as const).map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-pressed={tab.value === name}
                  onClick={() => (tab.value = name)}
                >
                  {t(tabs[name])}
                </button>
              ))}
            </div>
          )}
          {Boolean(isCoached) && (
            <button type="button" class="primary" onClick={() => commands.run("review.advice", like.puzzle)}>
              <Dumbbell />
              {t(commandNames["review.advice"])}
            </button>
          )}
        </div>
      </header>
      {overview?.solves === 0 ? (
        <p class={`muted ${styles.nothing}`}>{t(progressText.none)}</p>
      ) : tab.value === "solves" ? (
        <SolveTable />
      ) : (
        overview && <Overview key={JSON.stringify(overview.scope)} {...overview} />
      )}
    </section>
  );
}
