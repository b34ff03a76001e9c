import type { JSX } from "preact";
import { countTurns, isRotation } from "../../core/cube/move";
import type { Text } from "../../core/language/text";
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
  const wasted = new Set(splits.flatMap((split) => split.wasted));
  const turns = [...moves.keys()].filter((place) => !isRotation(size, moves[place]));
  const runs: { moment: number; last: number }[] = [];
  turns.forEach((place, index) => {
    if (!wasted.has(place)) return;
    if (wasted.has(turns[index - 1])) runs[runs.length - 1].last = place;
    else runs.push({ moment: place, last: place });
  });
  const counted = runs.map(({ moment, last }) => ({
    moment,
    turns: countTurns(size, moves.slice(moment, last + 1)),
  }));
  const longest = pauses.toSorted((a, b) => b.ms - a.ms).slice(0, MOST_OF_A_KIND);
  const worst = counted.toSorted((a, b) => b.turns - a.turns).slice(0, MOST_OF_A_KIND);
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
