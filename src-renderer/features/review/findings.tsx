import type { JSX } from "preact";
import { countTurns } from "../../core/cube/move";
import type { Text } from "../../core/language/text";
import { groupBy } from "../../core/review/figures";
import type { Reconstruction } from "../../core/review/reconstruction";
import type { Review } from "../../core/review/review";
import { formatMs } from "../../core/timer/result";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import styles from "./review.module.css";
import type { Study } from "./study";

/** The timeline marks them all; only the worst of each kind are listed. */
const MOST_OF_A_KIND = 5;

interface Finding {
  readonly kind: "pause" | "waste";
  readonly moment: number;
  readonly words: Text;
}

function findingsIn({ size, moves }: Reconstruction, { pauses, splits }: Review): Finding[] {
  const wasted = splits.flatMap((split) => split.wasted);
  // The moves of one run all lie equally far ahead of their places in the list.
  const runs = [...groupBy(wasted, (move, index) => move - index).values()].map((run) => ({
    moment: run[0],
    turns: countTurns(size, moves.slice(run[0], run[0] + run.length)),
  }));
  const longest = pauses.toSorted((a, b) => b.ms - a.ms).slice(0, MOST_OF_A_KIND);
  const worst = runs.toSorted((a, b) => b.turns - a.turns).slice(0, MOST_OF_A_KIND);
  return [
    ...longest.map(
      ({ after, ms }): Finding => ({
        kind: "pause",
        moment: after + 1,
        words: reviewText.pauseOf(formatMs(ms)),
      }),
    ),
    ...worst.map(
      ({ moment, turns }): Finding => ({ kind: "waste", moment, words: reviewText.wasted(turns) }),
    ),
  ].sort((a, b) => a.moment - b.moment);
}

/** The long pauses and the wasted turns, each a way to its moment. */
export function Findings({ study }: { study: Study }): JSX.Element {
  const { queue, t } = useApp();
  const findings = findingsIn(study.solve, study.review.value);
  if (findings.length === 0)
    return <p class="good">{t(study.solve.times ? reviewText.noFindings : reviewText.noWaste)}</p>;
  return (
    <ul class={`plain-list ${styles.findings}`} aria-label={t(reviewText.findings)}>
      {findings.map(({ kind, moment, words }) => {
        const step = study.review.value.splits.findIndex(({ to }) => to > moment);
        return (
          <li key={`${kind} ${moment}`}>
            <button type="button" class="quiet" onClick={() => queue.enqueue(() => study.goTo(moment))}>
              <i class={styles[`${kind}Mark`]} />
              {t(words)}
              <span class="muted small">{step >= 0 && t(study.nameOf(step))}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
