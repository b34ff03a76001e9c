import { Dumbbell, Play, Repeat, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { algorithm } from "../../core/cube/notation";
import { formatResult } from "../../core/game/clock";
import { type StepComparison, weakestStep } from "../../core/solver/seven-step/comparison";
import { stepTitle } from "../../shared/explain";
import { timerText } from "../../shared/i18n/timer";
import { type RecordSummary, turnsPerSecond } from "../../shared/records";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { useAnswer } from "../../ui/use-answer";
import { compareWithTutor, replay } from "./records";
import { useTimer } from "./use-timer";

function Comparison({ steps }: { steps: readonly StepComparison[] }): JSX.Element {
  const { t } = useApp();
  const weakest = weakestStep(steps);
  return (
    <>
      <table class="figures small">
        <caption class="muted">{t(timerText.comparison)}</caption>
        <thead>
          <tr>
            {[timerText.step, timerText.time, timerText.yourMoves, timerText.tutorMoves].map((name) => (
              <th key={name.en} scope="col">
                {t(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {steps.map(({ step, ms, moves, tutorMoves }) => (
            <tr key={step} class={step === weakest ? "weakest" : undefined}>
              <th scope="row">{t(stepTitle(step))}</th>
              <td>{formatResult(Math.floor(ms / 10))}</td>
              <td>{moves}</td>
              <td>{tutorMoves}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <CommandButton id={`practice.${weakest}`} icon={Dumbbell} label={timerText.practiseWeakest(weakest)} />
    </>
  );
}

export function RecordDetails({ summary }: { summary: RecordSummary }): JSX.Element | null {
  const app = useApp();
  const { main, queue, t } = app;
  const timer = useTimer();
  const record = useAnswer(
    () => main.request("readRecord", { size: summary.size, id: summary.id }),
    [summary.id],
  );
  const steps = useAnswer(() => record && compareWithTutor(app, record), [record]);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [record, steps]);
  if (!record) return null;
  return (
    <div ref={card} class="card record-details">
      <p>{t(timerText.pace(record.turns, turnsPerSecond(record)))}</p>
      <p class="small selectable">{record.scramble}</p>
      <div class="row">
        <button type="button" onClick={() => queue.enqueue(() => replay(app, record))}>
          <Play />
          {t(timerText.replay)}
        </button>
        <button
          type="button"
          onClick={() =>
            queue.enqueue(() => timer.begin(record.size, algorithm(record.scramble, record.size)))
          }
        >
          <Repeat />
          {t(timerText.retry)}
        </button>
        <IconButton icon={Trash2} label={timerText.delete} onClick={() => timer.setDeleted(record, true)} />
      </div>
      {steps && <Comparison steps={steps} />}
    </div>
  );
}
