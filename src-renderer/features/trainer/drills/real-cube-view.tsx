import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatMoves } from "../../../core/cube/notation";
import { formatMs } from "../../../core/timer/result";
import { drillText } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { Panel } from "../../../ui/panel";
import { useTicks } from "../../../ui/use-ticks";
import { settingFor } from "../../tutor";
import { Answer } from "../answer";
import styles from "../trainer.module.css";
import type { RealCube } from "./real-cube";
import { Recent, Verdict } from "./verdict";

type Props = { readonly drill: RealCube };

/** The clock needs more than the app's keys: any key at all, and keys coming up. */
function useSpaceBar(drill: RealCube): void {
  const { sheet } = useApp();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const down = (event: KeyboardEvent): void => {
      if (sheet.peek() || event.target instanceof HTMLInputElement) return;
      const isRunning = drill.startedAt.peek() !== undefined;
      if (event.key === "Escape" && isRunning) drill.cancel();
      else if (event.repeat ? event.code !== "Space" : !drill.press(event.code === "Space", event.timeStamp))
        return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", down, options);
    addEventListener("keyup", ({ code, timeStamp }) => drill.release(code === "Space", timeStamp), options);
    addEventListener("blur", () => drill.cancel(), { signal: listening.signal });
    return () => {
      listening.abort();
      drill.cancel();
    };
  }, [drill]);
}

function Digits({ drill }: Props): JSX.Element {
  const { platform } = useApp();
  const startedAt = drill.startedAt.value;
  const isReady = drill.isReady.value;
  useTicks(50, startedAt !== undefined);
  const ms =
    startedAt === undefined
      ? isReady
        ? 0
        : (drill.last.value?.executionMs ?? 0)
      : platform.now() - startedAt;
  return (
    <p
      class={isReady ? `${styles.digits} good` : styles.digits}
      role="timer"
      onPointerDown={({ timeStamp }) => drill.press(true, timeStamp)}
      onPointerUp={({ timeStamp }) => drill.release(true, timeStamp)}
    >
      {formatMs(Math.max(0, ms))}
    </p>
  );
}

function SidePanel({ drill }: Props): JSX.Element | null {
  const { t } = useApp();
  const [question, last] = [drill.question.value, drill.last.value];
  const { title } = drill.sitting.agenda;
  if (question && drill.showsAnswer.value)
    return (
      <Panel title={title}>
        <Answer
          topic={question.topic}
          segments={
            question.topic.case ? undefined : question.topic.solution(question.cube, question.firstColour)
          }
        />
      </Panel>
    );
  if (!last)
    return (
      <Panel title={title}>
        <p class={styles.task}>{question && t(drillText.tasks[question.topic.case?.stage ?? "cross"])}</p>
      </Panel>
    );
  const { topic, cube, firstColour, isTaught } = last.question;
  return (
    <Panel title={title}>
      <Verdict result={last} heading={drillText.lastCase} />
      <Answer topic={topic} segments={topic.case ? undefined : topic.solution(cube, firstColour)} isBrief />
      {!isTaught && (
        <div class="row">
          {last.isClean && (
            <button type="button" onClick={() => drill.forgotLast()}>
              {t(drillText.forgot)}
            </button>
          )}
          <button type="button" class="quiet" onClick={() => drill.discardLast()}>
            {t(drillText.discard)}
          </button>
        </div>
      )}
      <Recent sitting={drill.sitting} />
    </Panel>
  );
}

export function RealCubeView({ drill }: Props): JSX.Element {
  const { sheet, shown, t } = useApp();
  useSpaceBar(drill);
  const question = drill.question.value;
  const colour =
    question && settingFor(question.topic.size, shown.chosenScheme.value, question.firstColour).first;
  const isRunning = drill.startedAt.value !== undefined;
  return (
    <>
      <div class={`screen news-spot ${styles.face}`} data-running={isRunning}>
        <p class="muted">
          {colour &&
            t(
              question.followsOn
                ? drillText.straightOn(colour)
                : drillText.setUp(question.topic.size, colour),
            )}
        </p>
        <p class={`selectable ${styles.scramble}`}>
          {question && formatMoves(question.topic.size, question.scramble)}
        </p>
        <Digits drill={drill} />
        <p class="muted">{t(drillText.space)}</p>
        <button
          type="button"
          class="link"
          disabled={drill.showsAnswer.value}
          onClick={() => drill.showAnswer()}
        >
          {t(drillText.showCase)}
        </button>
      </div>
      {!sheet.value && <SidePanel drill={drill} />}
    </>
  );
}
