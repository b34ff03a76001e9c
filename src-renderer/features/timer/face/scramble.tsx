import type { JSX } from "preact";
import { applyMoves, solvedState } from "../../../core/cube/state";
import { movesIn } from "../../../core/review/reconstruction";
import { timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { CubePicture } from "../../../ui/cube-picture";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

/** The next solve's scramble. Its type is sized by the cube, so that it does not jump from solve to solve. */
export function Scramble(): JSX.Element {
  const { t } = useApp();
  const { input, scrambles, size } = useTimer();
  const scramble = scrambles.next.value;
  const { Scramble: Ticked } = input.value;
  return (
    <section
      class={`${styles.timerScramble} ${styles.resting} selectable`}
      data-size={size.value}
      aria-label={t(timerText.scramble)}
    >
      {scramble === "" ? (
        <p class="muted small">{t(timerText.noScramble)}</p>
      ) : Ticked ? (
        <Ticked />
      ) : (
        scramble
      )}
    </section>
  );
}

export function ScramblePicture(): JSX.Element | null {
  const { shown, t } = useApp();
  const timer = useTimer();
  const size = timer.size.value;
  if (!size) return null;
  const moves = movesIn(timer.scrambles.next.value ?? "", size);
  const state = moves?.length ? applyMoves(solvedState(size), moves) : "?".repeat(6 * size * size);
  return (
    <CubePicture
      state={state}
      scheme={shown.chosenScheme.value}
      view="net"
      width={240}
      label={t(timerText.scrambledCube)}
    />
  );
}
