import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { timerText } from "../../../shared/i18n/timer";
import { BottomBar } from "../../../ui/bottom-bar";
import { useApp } from "../../../ui/context";
import { MovePad } from "../../../ui/move-pad";
import { StageArea } from "../../../ui/stage/stage-area";
import { Scorecard } from "../round/scorecard";
import { RoundStanding } from "../round/standing";
import { useTimer } from "../use-timer";
import { Averages } from "./averages";
import { Choices } from "./choices";
import { Digits } from "./digits";
import styles from "./face.module.css";
import { BeforeHour, Hour } from "./fewest-moves-face";
import { Instruction } from "./instruction";
import { Scramble, ScramblePicture } from "./scramble";
import { TimeField } from "./time-field";
import { useHands } from "./use-hands";
import { useJudgesCalls } from "./use-judges-calls";

/** The session's averages, or in a round its standing. */
function Figures(): JSX.Element | null {
  const { rules, standing } = useTimer().rounds;
  return rules.value && standing.value ? (
    <RoundStanding rules={rules.value} standing={standing.value} />
  ) : (
    <Averages />
  );
}

function Readout(): JSX.Element {
  if (useTimer().typedResult.text.value !== undefined) return <TimeField />;
  return (
    <>
      <Digits />
      <Instruction />
    </>
  );
}

function RealCube(): JSX.Element {
  const pad = useHands();
  return (
    <>
      <Scramble />
      <div class={`${styles.timerPad} news-spot`} onPointerDown={pad.onPointerDown}>
        <Readout />
      </div>
      <div class={`${styles.timerFoot} ${styles.resting}`}>
        <div>
          <Figures />
        </div>
        <ScramblePicture />
      </div>
    </>
  );
}

function CubeOnScreen(): JSX.Element {
  return (
    <>
      <Scramble />
      <div class={styles.timerStage}>
        <StageArea />
      </div>
      <div class={styles.timerFoot}>
        <div class={styles.timerPad}>
          <Readout />
        </div>
        <div class={styles.resting}>
          <Figures />
        </div>
      </div>
    </>
  );
}

function BetweenHours(): JSX.Element {
  const { records, typedResult } = useTimer();
  return (
    <>
      <BeforeHour />
      <div class={`${styles.timerPad} news-spot`}>
        {(records.last.value || typedResult.text.value !== undefined) && <Readout />}
      </div>
      <div class={styles.timerFoot}>
        <Figures />
      </div>
    </>
  );
}

function Body(): JSX.Element {
  const { fewestMoves, input, rounds, typedResult } = useTimer();
  const [rules, standing, hour] = [rounds.rules.value, rounds.standing.value, fewestMoves.hour.value];
  if (hour) return <Hour {...hour} />;
  if (rules && standing?.isOver && typedResult.text.value === undefined)
    return <Scorecard rules={rules} standing={standing} />;
  if (fewestMoves.isEvent.value) return <BetweenHours />;
  return input.value.showsCube ? <CubeOnScreen /> : <RealCube />;
}

function Face(): JSX.Element {
  const { t } = useApp();
  const { attempts, focusRequests, input } = useTimer();
  const face = useRef<HTMLElement>(null);
  // Otherwise Space would press the button that led here.
  useLayoutEffect(() => face.current?.focus(), [focusRequests.value]);
  useJudgesCalls();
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
      <Body />
    </section>
  );
}

export function TimerView(): JSX.Element {
  const { isLent, page } = useTimer();
  const View = isLent.value ? StageArea : (page.value ?? Face);
  return <View />;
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
