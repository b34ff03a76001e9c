import { Copy, Link, X } from "lucide-preact";
import type { JSX } from "preact";
import { colourName } from "../../core/language/cube-words";
import { FINISHES } from "../../core/review/recognition/recognise";
import type { Split } from "../../core/review/review";
import { turnsPerSecond } from "../../core/timer/solve";
import { playText } from "../../shared/i18n/play";
import { methodNames, reviewText } from "../../shared/i18n/review";
import { slipName } from "../../shared/i18n/solve-words";
import { timerText } from "../../shared/i18n/timer";
import { useApp } from "../../ui/context";
import { Choice, CommandButton, IconButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { Findings } from "./findings";
import { StepActions, StepCard } from "./step-card";
import { StepTable } from "./step-table";
import type { Study } from "./study";

function MethodChoice({ study }: { study: Study }): JSX.Element {
  const { queue } = useApp();
  const finishes = FINISHES.filter((each) => study.solve.size > 2 || each === "seven" || each === "other");
  return (
    <Choice
      bare
      label={reviewText.method}
      value={study.review.value.finish}
      options={finishes.map((each) => [each, methodNames[each]])}
      onChange={(chosen) => queue.enqueue(() => study.correct(chosen))}
    />
  );
}

function Facts({ study }: { study: Study }): JSX.Element {
  const { shown, t } = useApp();
  const review = study.review.value;
  const { method, firstColour, isSolved } = review;
  const { moves, times } = study.solve;
  const { turns } = review;
  const facts = [
    method === "reduction" && methodNames.reduction,
    firstColour && reviewText.startingWith(colourName(shown.chosenScheme.value.palette[firstColour])),
    times && timerText.pace(turns, turnsPerSecond(turns, study.timeAfter(moves.length))),
    !isSolved && reviewText.unfinished,
  ];
  return <p class="muted small">{facts.flatMap((fact) => (fact ? t(fact) : [])).join(" · ")}</p>;
}

export function ReviewPanel({ study }: { study: Study }): JSX.Element {
  const { desks, queue, t } = useApp();
  const step = study.step.value;
  const noteOn = (split: Split): string | undefined =>
    split.turns === 0
      ? t(split.step === "pair" ? reviewText.included : reviewText.skip)
      : split.case?.replace(/^(?:O|P|CM)LL /, "");
  const tools = (
    <>
      <MethodChoice study={study} />
      <CommandButton id="review.copyText" icon={Copy} iconOnly />
      <CommandButton id="review.copyLink" icon={Link} iconOnly />
      <IconButton icon={X} label={playText.close} onClick={() => queue.enqueue(() => desks.timer.stop())} />
    </>
  );
  return (
    <Panel title={reviewText.title} tools={tools}>
      <Facts study={study} />
      <StepTable
        rows={study.review.value.splits.map((split, index) => ({
          ...split,
          name: study.nameOf(index),
          note: noteOn(split),
          slip: slipName(split),
        }))}
        isTimed={study.solve.times !== undefined}
        current={step}
        onPick={(row) => queue.enqueue(() => study.pick(row))}
      />
      <StepCard study={study} step={step} />
      <Findings study={study} />
      <StepActions key={`${study.review.value.finish} ${step}`} study={study} step={step} />
    </Panel>
  );
}
