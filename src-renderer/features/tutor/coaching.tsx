import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { Activity } from "../../app/activity";
import { settingOf } from "../../core/teaching/explain";
import { commandNames } from "../../shared/i18n/commands";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { HelpTools, Panel } from "../../ui/panel";
import { CoachCaption } from "./captions";
import { type Heading, PartCard } from "./case-card";
import type { Coach } from "./coach";
import { SlipNotice } from "./slip-notice";
import { StepStrip, standingAt } from "./steps";

/** The cube's side of a coach: highlights, the arrow and the caption. */
export function coaching(
  coach: Coach,
): Required<Pick<Activity, "emphasis" | "arrow" | "asked" | "asksFor" | "afterMoves" | "Caption">> {
  return {
    emphasis: (drawn) => coach.emphasis(drawn),
    arrow: () => coach.arrow(),
    asked: () => coach.asked(),
    asksFor: (rotations) => coach.asksFor(rotations),
    afterMoves: (change) => coach.afterMoves(change),
    Caption: () => <CoachCaption coach={coach} />,
  };
}

/** The ticks of the plan in hand, which hold while an algorithm is played. */
export function CoachSteps({ coach }: { coach: Coach }): JSX.Element | null {
  const scheme = useApp().shown.scheme.value;
  const { plan, index: played } = coach.following.value ?? {};
  if (!plan) return null;
  const { size, steps } = coach.method;
  const index = steps.findIndex(({ id }) => id === coach.span.value?.step);
  return (
    <StepStrip
      method={coach.method}
      done={index < 0 ? steps.length : index}
      setting={settingOf(size, scheme.palette, plan)}
      standing={standingAt(plan, played, scheme)}
    />
  );
}

/** The card of the part in hand, with as much as the hint level allows. */
export function CoachCard({ coach, heading }: { coach: Coach; heading?: Heading }): JSX.Element | null {
  const { t } = useApp();
  const following = coach.following.value;
  const span = coach.span.value;
  const level = coach.level.value;
  if (!following) return null;
  return (
    <>
      {coach.isCarryingOn.value && !following.slip && (
        <p class="card" role="status">
          {t(tutorText.carryOn)}
        </p>
      )}
      {following.slip && <SlipNotice coach={coach} following={following} slip={following.slip} />}
      {span && (
        <PartCard
          plan={following.plan}
          span={span}
          index={level === "moves" || following.slip ? following.index : undefined}
          heading={heading}
        />
      )}
    </>
  );
}

export function CoachPanel({ coach }: { coach: Coach }): JSX.Element {
  const isHint = coach.usual === "none";
  return (
    <Panel
      title={commandNames[isHint ? "solve.hint" : "solve.guided"]}
      tools={isHint ? <CommandButton id="solve.stop" icon={X} iconOnly /> : <HelpTools />}
    >
      <CoachSteps coach={coach} />
      <CoachCard coach={coach} />
    </Panel>
  );
}
