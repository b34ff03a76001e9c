import { Check, Dumbbell } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "../../core/solver/seven-step/progress";
import { type StepNumber, stepNumbersOf } from "../../core/solver/seven-step/solution";
import { stepNothingToDo, stepTitle } from "../../shared/explain";
import { playText } from "../../shared/i18n/play";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import type { LessonPoint } from "./focus";
import { PartCard } from "./part-card";

function StepName({ step, isDone }: { step: StepNumber; isDone: boolean }): JSX.Element {
  const { t } = useApp();
  return (
    <>
      <span class={isDone ? "badge done" : "badge"}>{isDone ? <Check /> : step}</span>
      <span class="step-name">
        {t(stepTitle(step))}
        {isDone && <span class="visually-hidden"> ({t(tutorText.done)})</span>}
      </span>
    </>
  );
}

function Step({ isCurrent, children }: { isCurrent: boolean; children: ComponentChildren }): JSX.Element {
  return <li aria-current={isCurrent ? "step" : undefined}>{children}</li>;
}

/** In free play the steps tick themselves off. */
export function ProgressSteps({ progress }: { progress?: Progress }): JSX.Element {
  const app = useApp();
  const { size } = app.shown;
  const steps = stepNumbersOf(size.value);
  const done = progress?.done ?? 0;
  return (
    <ol class="steps">
      {steps.map((step) => (
        <Step key={step} isCurrent={step === steps.find((other) => other > done)}>
          <div class="step">
            <StepName step={step} isDone={step <= done} />
            <CommandButton id={`practice.${step}`} icon={Dumbbell} iconOnly />
          </div>
        </Step>
      ))}
    </ol>
  );
}

export function LessonSteps({ point }: { point: LessonPoint }): JSX.Element {
  const { playback, queue, t } = useApp();
  const { tutorial, stretch } = point;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
    list.current?.querySelector("[aria-current=step] .step")?.scrollIntoView({ block: "nearest" });
  }, [stretch, point.dose]);
  const startOf = (step: StepNumber): number =>
    tutorial.stretches.find((other) => other.step >= step)?.from ?? tutorial.route.moves.length;
  const isDemo = point.kind === "demo";
  return (
    <ol ref={list} class="steps">
      {tutorial.lesson.steps.map(({ step, moves }) => {
        const isDone = !stretch || step < stretch.step;
        const name = <StepName step={step} isDone={isDone} />;
        return (
          <Step key={step} isCurrent={step === stretch?.step}>
            {isDemo ? (
              <button
                type="button"
                class="step quiet"
                onClick={() => queue.enqueue(() => playback.jumpTo(startOf(step)))}
              >
                {name}
                <span class="muted small">{t(playText.moves(moves.length))}</span>
              </button>
            ) : (
              <div class="step">{name}</div>
            )}
            {moves.length === 0 && point.kind !== "hint" && (
              <p class="muted small nothing">{t(stepNothingToDo(step))}</p>
            )}
            {step === stretch?.step && <PartCard point={point} stretch={stretch} />}
          </Step>
        );
      })}
    </ol>
  );
}
