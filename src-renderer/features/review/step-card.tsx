import { Play, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { isRotation } from "../../core/cube/move";
import type { BetterWay } from "../../core/review/better-way";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import { useAnswer } from "../../ui/use-answer";
import styles from "./review.module.css";
import { reviewJobs } from "./run-job";
import type { Study } from "./study";

/** A longer step's moves are left to the list under the cube. */
const MOST_CHIPS = 60;

function WayButton({ study, way }: { study: Study; way: BetterWay }): JSX.Element {
  const { queue, t } = useApp();
  const turns = way.moves.filter((move) => !isRotation(study.reconstruction.size, move)).length;
  const title = (way.by === "shortest" ? reviewText.shortest : reviewText.tutorsWay)(turns);
  return (
    <button type="button" onClick={() => queue.enqueue(() => study.showWay(way, title))}>
      <Play />
      {t(title)}
    </button>
  );
}

/** A better way through the present step, and another try. */
export function StepActions({ study, step }: { study: Study; step: number }): JSX.Element {
  const app = useApp();
  const { queue, t } = app;
  const { reconstruction, review } = study;
  const way = useAnswer(
    () => reviewJobs(app)("better", { reconstruction, review, split: step }, { inBackground: true }),
    [study],
  );
  return (
    <div class={`stack ${styles.stepActions}`}>
      {way && <WayButton study={study} way={way} />}
      {review.splits[step].turns > 0 && (
        <button type="button" class="primary" onClick={() => queue.enqueue(() => study.tryAgain())}>
          <RotateCcw />
          {t(reviewText.tryAgain)}
        </button>
      )}
    </div>
  );
}

/** The present step's moves. */
export function StepCard({ study, step }: { study: Study; step: number }): JSX.Element {
  const { moveName, t } = useApp();
  const { reconstruction, review } = study;
  const split = review.splits[step];
  const moves = reconstruction.moves.slice(split.from, split.to);
  return (
    <div class="card">
      <h3>{t(study.nameOf(split))}</h3>
      {split.turns === 0 && <p>{t(reviewText.skipped)}</p>}
      {moves.length <= MOST_CHIPS && (
        <span class="chips">
          {moves.map((move, offset) => (
            <span
              key={offset}
              class={review.wasted.includes(split.from + offset) ? `chip ${styles.wasted}` : "chip"}
              aria-current={study.isReplaying.value && split.from + offset === study.moment.value}
            >
              {moveName(reconstruction.size, move)}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}
