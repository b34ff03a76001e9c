// A demonstration with its cards.

import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import type { KeptDocument } from "../../app/kept-document";
import { methodFor, methodWithId } from "../../core/methods";
import { settingOf } from "../../core/teaching/explain";
import { type Plan, spanAt } from "../../core/teaching/plan";
import type { Step } from "../../core/teaching/solution";
import type { TutorChoices } from "../../shared/documents/tutor";
import { playText } from "../../shared/i18n/play";
import { tutorText } from "../../shared/i18n/tutor";
import { CommandButton, Switch } from "../../ui/controls";
import { HelpTools, Panel } from "../../ui/panel";
import { TurnCaption } from "./captions";
import { PartCard } from "./case-card";
import { emphasisOf } from "./emphasis";
import { StepStrip, standingAt } from "./steps";

/** Time to find the next piece. */
const PAUSE_BETWEEN_PARTS_MS = 1400;

export interface Watched {
  readonly plan: Plan;
  /** Where its moves begin in the game's history. */
  readonly from: number;
}

export function watching(
  app: App,
  desk: Desk,
  { plan, from }: Watched,
  choices: KeptDocument<TutorChoices>,
): Activity {
  const { playback, queue, settings, shown, t } = app;
  const { moves, states } = plan.route;
  const method = methodFor(plan.method);
  const { size, steps } = method;
  const { name, isShowOnly } = methodWithId(plan.method.id);
  const waits = (): boolean => !isShowOnly && choices.content.peek().waits;
  const index = (): number => playback.indexOnScreen({ moves, index: desk.game.value.cursor - from });
  const beginsPart = (at: number): boolean => at > 0 && spanAt(plan, at)?.from === at;
  const orderOf = (id?: string): number => (id ? steps.findIndex((step) => step.id === id) : steps.length);

  function jumpTo({ id }: Step): void {
    const first = plan.spans.find(({ step }) => orderOf(step) >= orderOf(id));
    queue.enqueue(() => playback.jumpTo(first?.from ?? moves.length));
  }

  function WatchingPanel(): JSX.Element {
    const span = spanAt(plan, index());
    const setting = settingOf(size, shown.scheme.value.palette, plan);
    return (
      <Panel title={name} tools={<HelpTools />}>
        <StepStrip
          method={method}
          done={orderOf(span?.step ?? stepAfterPlan())}
          setting={setting}
          standing={standingAt(plan, index(), shown.scheme.value)}
          onChoose={jumpTo}
        />
        {span && <PartCard plan={plan} span={span} index={index()} />}
        {!isShowOnly && (
          <Switch
            label={tutorText.waits}
            checked={choices.content.value.waits}
            onChange={(waits) => choices.change({ waits })}
          />
        )}
        <p class="muted small">{t(tutorText.takeOver)}</p>
      </Panel>
    );
  }

  /** A step that is being practised is watched by itself. */
  function stepAfterPlan(): string | undefined {
    return steps[method.progress(states[moves.length], plan).done]?.id;
  }

  function Caption(): JSX.Element | null {
    const at = index();
    if (at >= moves.length) return null;
    return (
      <TurnCaption before={states[at]} move={moves[at]}>
        {!playback.isPlaying.value && (
          <CommandButton id="playback.forward" icon={ChevronRight} label={playText.next} />
        )}
      </TurnCaption>
    );
  }

  return {
    ...demonstration(
      desk,
      { from, moves },
      {
        pauseBefore: (at) => (beginsPart(at) && !waits() ? PAUSE_BETWEEN_PARTS_MS : undefined),
        stopsAt: (at) => beginsPart(at) && waits(),
      },
    ),
    emphasis: (drawn) =>
      index() < moves.length ? emphasisOf({ plan, index: index() }, drawn, settings.dim.value) : undefined,
    Panel: WatchingPanel,
    Caption,
  };
}
