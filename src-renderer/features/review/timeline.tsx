import type { CSSProperties, JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { formatMs } from "../../core/timer/result";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import { CaptionLine } from "../../ui/stage/caption";
import { useTicks } from "../../ui/use-ticks";
import styles from "./review.module.css";
import type { Study } from "./study";

const TICK_MS = 40;

/** Where a moment lies along the solve: at its time, or in a solve without times at its count of moves. */
function placeOf(study: Study, moment: number): number {
  return study.solve.times ? study.timeAfter(moment) : moment;
}

function span(study: Study, from: number, to: number): CSSProperties {
  const whole = placeOf(study, study.solve.moves.length) || 1;
  return { left: `${(100 * from) / whole}%`, width: `${(100 * (to - from)) / whole}%` };
}

function Marks({ study }: { study: Study }): JSX.Element {
  const { t } = useApp();
  const { splits, pauses } = study.review.value;
  const wasted = splits.flatMap((split) => split.wasted);
  const between = (from: number, to: number): CSSProperties =>
    span(study, placeOf(study, from), placeOf(study, to));
  return (
    <>
      {splits.map((split, index) => (
        <span
          key={index}
          class={styles.step}
          aria-current={index === study.step.value}
          style={between(split.from, split.to)}
          title={t(study.nameOf(index))}
        >
          <span>{t(study.nameOf(index))}</span>
        </span>
      ))}
      {pauses.map(({ after, before }) => (
        <i key={after} class={styles.pauseMark} style={between(after + 1, before + 1)} />
      ))}
      {wasted.map((move) => (
        <i key={move} class={styles.wasteMark} style={{ left: between(move + 1, move + 1).left }} />
      ))}
    </>
  );
}

/** The solve from left to right under a running clock: its steps, its long pauses and its wasted turns. */
export function TimelineCaption({ study }: { study: Study }): JSX.Element {
  const { platform, playback, queue, t } = useApp();
  const { moves, times } = study.solve;
  const moment = study.moment.value;
  const isRunning = playback.isPlaying.value && times !== undefined;
  useTicks(TICK_MS, isRunning);
  const reachedAt = useMemo(() => platform.now(), [moment, isRunning]);
  const here = placeOf(study, moment);
  const next = placeOf(study, Math.min(moves.length, moment + 1));
  const now = isRunning ? Math.min(next, here + platform.now() - reachedAt) : here;
  const marks = useMemo(() => <Marks study={study} />, [study]);
  const seek = ({ buttons, clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    if (buttons !== 1) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const pointed = ((clientX - left) / width) * placeOf(study, moves.length);
    const made = moves.findLastIndex((_, move) => placeOf(study, move + 1) <= pointed) + 1;
    queue.enqueue(() => study.goTo(made));
  };
  return (
    <CaptionLine kind={styles.reviewTimeline}>
      {times && (
        <b role="timer" aria-live="off">
          {formatMs(now)}
        </b>
      )}
      <div
        class={styles.track}
        role="img"
        aria-label={t(reviewText.timeline)}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        {marks}
        <i class={styles.playhead} style={{ left: span(study, now, now).left }} />
      </div>
    </CaptionLine>
  );
}
