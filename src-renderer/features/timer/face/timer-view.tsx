import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { timerText } from "../../../shared/i18n/timer";
import { BottomBar } from "../../../ui/bottom-bar";
import { useApp } from "../../../ui/context";
import { MovePad } from "../../../ui/move-pad";
import { StageArea } from "../../../ui/stage/stage-area";
import { useTimer } from "../use-timer";
import { Averages } from "./averages";
import { Choices } from "./choices";
import { Digits } from "./digits";
import styles from "./face.module.css";
import { Instruction } from "./instruction";
import { Scramble, ScramblePicture } from "./scramble";
import { TimeField } from "./time-field";
import { useHands } from "./use-hands";
import { useInspectionCalls } from "./use-inspection-calls";

function RealCube(): JSX.Element {
  const { typedTime } = useTimer();
  const pad = useHands();
  return (
    <>
      <div class={styles.timerPad} onPointerDown={pad.onPointerDown}>
        {typedTime.value === undefined ? <Digits /> : <TimeField />}
        {typedTime.value === undefined && <Instruction />}
      </div>
      <div class={`${styles.timerFoot} ${styles.resting}`}>
        <Averages />
        <ScramblePicture />
      </div>
    </>
  );
}

function CubeOnScreen(): JSX.Element {
  return (
    <>
      <div class={styles.timerStage}>
        <StageArea />
      </div>
      <div class={styles.timerFoot}>
        <div class={styles.timerPad}>
          <Digits />
          <Instruction />
        </div>
        <div class={styles.resting}>
          <Averages />
        </div>
      </div>
    </>
  );
}

function Face(): JSX.Element {
  const { t } = useApp();
  const { attempts, focusRequests, input } = useTimer();
  const face = useRef<HTMLElement>(null);
  // Otherwise Space would press the button that led here.
  useLayoutEffect(() => face.current?.focus(), [focusRequests.value]);
  useInspectionCalls();
  const { showsCube = false } = input.value;
  const isBare = showsCube ? attempts.isRunning.value : attempts.isUnderway.value;
  return (
    <section
      ref={face}
      class={styles.timerFace}
      data-cube={showsCube}
      data-bare={isBare}
      tabIndex={-1}
      aria-label={t(timerText.clock)}
    >
      <Choices />
      <Scramble />
      {showsCube ? <CubeOnScreen /> : <RealCube />}
    </section>
  );
}

export function TimerView(): JSX.Element {
  return useTimer().isLent.value ? <StageArea /> : <Face />;
}

export function TimerBar(): JSX.Element {
  const { desks, settings } = useApp();
  const { playing, timeline } = desks.timer;
  return (
    <>
      {settings.pad.value && playing.value && <MovePad />}
      {timeline.value && <BottomBar />}
    </>
  );
}
