import type { JSX } from "preact";
import type { Turn } from "../../app/game/turns";
import { sentences } from "../../core/language/text";
import { describeSlip } from "../../core/teaching/describe-turn";
import { settingOf } from "../../core/teaching/explain";
import type { Following, Slip } from "../../core/teaching/following";
import { slipText } from "../../core/teaching/turn-words";
import { worded } from "../../core/teaching/words";
import { useApp } from "../../ui/context";
import { MoveChips } from "../../ui/move-chips";
import type { Coach } from "./coach";
import styles from "./tutor.module.css";

/** The wrong move beside the right one, the way back, and what a new plan would cost. */
export function SlipNotice({
  coach,
  following,
  slip,
}: {
  coach: Coach;
  following: Following;
  slip: Slip;
}): JSX.Element {
  const { moveName, queue, shown, t, turns } = useApp();
  const size = shown.size.value;
  const { next, plan } = following;
  const { made, wayBack, extraMoves, newStep } = slip;
  const setting = settingOf(size, shown.scheme.value.palette, plan);
  const message = next
    ? sentences(describeSlip(size, made, next), slipText.compared(moveName(size, made), moveName(size, next)))
    : slipText.spoilt;
  // One case is quicker begun again than planned again.
  const step = coach.desk.game.value.marks.practice?.case ? undefined : newStep;
  const takeBack = (at: number): Turn => ({ moves: coach.following.peek()?.slip?.wayBack ?? [], at });
  return (
    <div class={`card problem ${styles.mistake}`} role="alert">
      <p>{t(message)}</p>
      <div class="row wrap">
        <span>{t(slipText.wayBack)}</span>
        <MoveChips size={size} moves={wayBack} current={0} />
        <button
          type="button"
          class="primary"
          onClick={({ timeStamp }) => turns.enter(() => takeBack(timeStamp))}
        >
          {t(slipText.takeBack)}
        </button>
        {step && (
          <button type="button" onClick={() => queue.enqueue(() => coach.planAgain())}>
            {t(slipText.newPlan)}
          </button>
        )}
      </div>
      {step && (
        <p class="small">
          {t(slipText.cost(extraMoves, worded(coach.method.words.steps[step].title, setting)))}
        </p>
      )}
    </div>
  );
}
