import { X } from "lucide-preact";
import type { JSX } from "preact";
import { colourName } from "../../core/language/cube-words";
import { turnsPerSecond } from "../../core/timer/solve";
import { playText } from "../../shared/i18n/play";
import { methodNames, reviewText } from "../../shared/i18n/review";
import { timerText } from "../../shared/i18n/timer";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { Findings } from "./findings";
import { StepActions, StepCard } from "./step-card";
import { StepTable } from "./step-table";
import type { Study } from "./study";

export function ReviewPanel({ study }: { study: Study }): JSX.Element {
  const { desks, queue, shown, t } = useApp();
  const { method, firstColour, splits, isSolved } = study.review;
  const { moves, times } = study.reconstruction;
  const ms = study.timeAfter(moves.length);
  const turns = splits.reduce((total, split) => total + split.turns, 0);
  const facts = [
    method ? methodNames[method] : reviewText.unknownMethod,
    firstColour && reviewText.startingWith(colourName(shown.chosenScheme.value.palette[firstColour])),
    times ? timerText.pace(turns, turnsPerSecond(turns, ms)) : undefined,
    isSolved ? undefined : reviewText.unfinished,
  ];
  const close = (
    <IconButton icon={X} label={playText.close} onClick={() => queue.enqueue(() => desks.timer.stop())} />
  );
  return (
    <Panel title={reviewText.title} tools={close}>
      <p class="muted">{facts.flatMap((fact) => (fact ? t(fact) : [])).join(" · ")}</p>
      <StepTable
        rows={splits.map((split) => ({ ...split, name: study.nameOf(split) }))}
        isTimed={times !== undefined}
        current={study.step.value}
        onPick={(step) => queue.enqueue(() => study.pick(step))}
      />
      <StepCard study={study} step={study.step.value} />
      <Findings study={study} />
      <StepActions key={study.step.value} study={study} step={study.step.value} />
    </Panel>
  );
}
