import { Dumbbell, X } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import { newGame } from "../../core/game/game";
import type { SessionReview } from "../../core/review/session-review";
import { formatMs } from "../../core/timer/result";
import { playText } from "../../shared/i18n/play";
import { methodNames, reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import { Panel, Sheet } from "../../ui/panel";
import { Drill } from "./drill";
import { reviewJobs } from "./run-job";
import { stepName } from "./step-name";
import { StepTable } from "./step-table";

/** Older solves say little of how the player solves today. */
const SOLVES_REVIEWED = 50;

function Costs({ review, onDrill }: { review: SessionReview; onDrill?(): void }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { size, firstColour, method, solves, steps, costliest } = review;
  const rows = steps.map((cost) => ({ ...cost, name: stepName(app, cost.step, size, firstColour) }));
  const current = steps.findIndex(({ step }) => step === costliest.step);
  return (
    <>
      <div class="card">
        <h3>{t(reviewText.costsMost(rows[current].name))}</h3>
        <p>{t(reviewText.excess(formatMs(Math.max(0, costliest.excessMs))))}</p>
        {onDrill && (
          <button type="button" class="primary" onClick={onDrill}>
            <Dumbbell />
            {t(reviewText.drill)}
          </button>
        )}
      </div>
      <p class="muted">{t(reviewText.means(solves, methodNames[method]))}</p>
      <StepTable rows={rows} isTimed current={current} />
    </>
  );
}

function drillCostliest(app: App, review: SessionReview): Promise<void> {
  const { size, firstColour = "U", costliest } = review;
  const back = (): void => app.desks.timer.stop();
  const close = <IconButton icon={X} label={playText.close} onClick={() => app.queue.enqueue(back)} />;
  const mean = reviewText.took(formatMs(costliest.ms), Math.round(costliest.turns));
  return new Drill(app, {
    step: costliest.step,
    name: stepName(app, costliest.step, size, firstColour),
    firstColour,
    toBeat: reviewText.sessionMean(mean),
    nextLabel: reviewText.next,
    async nextGame() {
      const state = await reviewJobs(app)("drill", review);
      return state === undefined ? undefined : newGame(state);
    },
    Panel: () => (
      <Panel title={reviewText.sessionTitle} tools={close}>
        <Costs review={review} />
      </Panel>
    ),
    back,
  }).next();
}

/** Names the step that costs most in a session, and offers a drill of it. */
export async function reviewSession(app: App, session: string): Promise<void> {
  const solves = await app.main.request("listReviewable", { session, count: SOLVES_REVIEWED });
  const review = await reviewJobs(app)("session", solves);
  app.sheet.value = () => (
    <Sheet title={reviewText.sessionTitle}>
      {review ? (
        <Costs review={review} onDrill={() => app.queue.enqueue(() => drillCostliest(app, review))} />
      ) : (
        <p class="muted">{app.t(reviewText.nothingToReview)}</p>
      )}
    </Sheet>
  );
}
