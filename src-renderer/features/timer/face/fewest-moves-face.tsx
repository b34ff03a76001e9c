import { Check, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatClock } from "../../../core/game/clock";
import type { Solve } from "../../../core/timer/solve";
import { timerText } from "../../../shared/i18n/timer";
import { fewestMovesText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { useAnswer } from "../../../ui/use-answer";
import { useTimer } from "../use-timer";
import face from "./face.module.css";
import styles from "./fewest-moves.module.css";
import { ScrambledCube } from "./scramble";

const LONGEST_SOLUTION = 5000;

function TimeLeft(): JSX.Element {
  const { t } = useApp();
  const seconds = Math.max(0, Math.ceil(useTimer().fewestMoves.leftMs.value / 1000));
  return (
    <b class={styles.timeLeft} role="timer" aria-label={t(fewestMovesText.timeLeft)}>
      {formatClock(seconds * 1000)}
    </b>
  );
}

/** The hour: the scramble, and the solution as it is written, checked and counted. */
export function Hour({ scramble, solution }: { scramble: string; solution: string }): JSX.Element {
  const { commands, t } = useApp();
  const { fewestMoves } = useTimer();
  const check = fewestMoves.check.value;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // After the face has taken the focus for itself.
    queueMicrotask(() => field.current?.focus());
    return () => {
      commands.inTextField.value = false;
    };
  }, []);
  return (
    <>
      <section class={`${face.timerScramble} selectable`} data-size={4} aria-label={t(timerText.scramble)}>
        {scramble}
      </section>
      <div class={`${styles.writing} news-spot`}>
        <textarea
          ref={field}
          spellcheck={false}
          maxLength={LONGEST_SOLUTION}
          value={solution}
          placeholder={t(fewestMovesText.placeholder)}
          aria-label={t(fewestMovesText.solution)}
          aria-describedby="solution-check"
          onInput={({ currentTarget }) => fewestMoves.write(currentTarget.value)}
        />
        <p id="solution-check" class={check?.accepted ? "good" : "muted"} aria-live="polite">
          {check && t(check.message)}
        </p>
      </div>
      <div class={face.timerFoot}>
        <div class={`stack ${styles.handIn}`}>
          <TimeLeft />
          {check?.accepted ? (
            <CommandButton id="fewestMoves.handIn" icon={Check} class="primary" />
          ) : (
            <CommandButton id="fewestMoves.handIn" label={fewestMovesText.giveUp} />
          )}
        </div>
        <ScrambledCube size={3} scramble={scramble} />
      </div>
    </>
  );
}

export function OurBest({ solve: { scramble } }: { solve: Solve }): JSX.Element {
  const { t } = useApp();
  const { fewestMoves } = useTimer();
  const moves = useAnswer(() => fewestMoves.ourBest(scramble), [scramble]);
  return (
    <div class={`${styles.ourBest} selectable`} aria-live="polite">
      <p class="muted">
        {t(moves ? fewestMovesText.ours(moves.split(" ").length) : fewestMovesText.searching)}
      </p>
      <p>{moves}</p>
    </div>
  );
}

/** In the scramble's place between two attempts. */
export function BeforeHour(): JSX.Element {
  const { t } = useApp();
  const last = useTimer().records.last.value;
  return (
    <div class={styles.beforeHour}>
      {last?.scramble ? (
        <OurBest key={last.id} solve={last} />
      ) : (
        <p class="muted">{t(fewestMovesText.about)}</p>
      )}
      <CommandButton id="fewestMoves.start" icon={Play} class="primary" />
    </div>
  );
}
