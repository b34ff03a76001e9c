import { Dumbbell } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../../app/app";
import { sentences } from "../../../core/language/text";
import { SOLVES_FOR_ADVICE } from "../../../core/review/advice/advice";
import { type EventId, eventOf } from "../../../core/timer/events";
import { adviceText, caseFaults } from "../../../shared/i18n/advice";
import { commandNames } from "../../../shared/i18n/commands";
import { methodNames, reviewText } from "../../../shared/i18n/review";
import { stepName } from "../../../shared/i18n/solve-words";
import { useApp } from "../../../ui/context";
import { Fold } from "../../../ui/fold";
import { Sheet } from "../../../ui/panel";
import { CasePicture } from "../case-picture";
import shared from "../review.module.css";
import { StepTable } from "../step-table";
import styles from "./advice.module.css";
import { type AdviceProps, CaseCosts, Costs, LearntCases, seconds } from "./costs";
import { HardCrosses } from "./hard-crosses";
import { useOverview } from "./use-overview";

/** The case that costs most. */
function NextCase({ advice: { cases } }: AdviceProps): JSX.Element | null {
  const app = useApp();
  const { t } = app;
  const next = cases.at(0);
  if (!next || next.msPerSolve === 0) return null;
  const isNew = next.fault === "two-looks";
  const go = (): void => app.commands.run(isNew ? "trainer.learn" : "trainer.drill", { cases: [next.case] });
  return (
    <div class={`card ${shared.stepCard}`}>
      <CasePicture name={next.case} />
      <div class="stack">
        <h3>{t((isNew ? adviceText.learnNext : adviceText.drillNext)(next.case))}</h3>
        <p>
          {t(
            sentences(
              caseFaults[next.fault](cases.filter(({ fault }) => fault === next.fault).length),
              adviceText.couldTake(seconds(next.takesMs), seconds(next.couldTakeMs)),
            ),
          )}
        </p>
        <button type="button" class="primary" onClick={go}>
          <Dumbbell />
          {t(isNew ? adviceText.learnIt : reviewText.drill)}
        </button>
      </div>
    </div>
  );
}

function FromMoves(props: AdviceProps): JSX.Element {
  const { shown, t } = useApp();
  const { method, solves, steps, costs, cases, learnt } = props.advice;
  const rows = steps.map((each) => ({
    ...each,
    name: stepName(each.step, props.size, shown.chosenScheme.value.palette),
  }));
  return (
    <>
      <p class="muted">{t(adviceText.over(solves, methodNames[method]))}</p>
      {solves < SOLVES_FOR_ADVICE && <p>{t(adviceText.waiting(SOLVES_FOR_ADVICE - solves))}</p>}
      <NextCase {...props} />
      {costs.length > 0 && (
        <>
          <h3>{t(adviceText.costs)}</h3>
          <Costs {...props} />
        </>
      )}
      <div>
        {learnt.length > 0 && (
          <Fold title={t(adviceText.learnt(learnt.length))} open={learnt.length <= 3}>
            <LearntCases {...props} />
          </Fold>
        )}
        {cases.length > 0 && (
          <Fold title={t(adviceText.caseByCase(cases.length))}>
            <CaseCosts {...props} />
          </Fold>
        )}
        <Fold title={t(adviceText.means)} open={costs.length === 0}>
          <StepTable rows={rows} isTimed />
        </Fold>
      </div>
    </>
  );
}

function AdviceSheet({ event }: { event: EventId }): JSX.Element {
  const { t } = useApp();
  const { overview, done = 0, all } = useOverview(event);
  const { size } = eventOf(event);
  return (
    <Sheet title={commandNames["review.advice"]}>
      <div class={`stack ${styles.advice}`}>
        {!overview && all !== undefined && (
          <label class="stack muted">
            {t(adviceText.reviewing(done, all))}
            <progress value={done} max={all} />
          </label>
        )}
        {overview?.advice && size && <FromMoves advice={overview.advice} size={size} />}
        {overview?.crosses && <HardCrosses overview={overview} />}
        {overview && !overview.advice && <p class="muted">{t(adviceText.needsMoves)}</p>}
      </div>
    </Sheet>
  );
}

export function showAdvice(app: App, event: EventId): void {
  app.sheet.value = () => <AdviceSheet event={event} />;
}
