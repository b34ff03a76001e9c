import {
  Dumbbell,
  Footprints,
  History,
  Lightbulb,
  ListOrdered,
  type LucideIcon,
  Play,
  Target,
  X,
  Zap,
} from "lucide-preact";
import type { JSX } from "preact";
import type { TeachingMethod } from "../../core/teaching/method";
import { methodFor } from "../../core/teaching/methods";
import { type CommandId, isCommandId } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import type { Text } from "../../shared/i18n/text";
import { tutorText } from "../../shared/i18n/tutor";
import { WORDS } from "../../shared/teaching/explain";
import { worded } from "../../shared/teaching/words";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { progressOf, settingFor } from "./assignment";
import { StepBadge } from "./steps";

function Way({ id, icon: Icon, note }: { id: CommandId; icon: LucideIcon; note: Text }): JSX.Element {
  const { commands, t } = useApp();
  return (
    <button
      type="button"
      class="way"
      data-command={id}
      disabled={!commands.isEnabled(id)}
      onClick={() => commands.run(id)}
    >
      <Icon />
      <span>
        {t(commandNames[id])}
        <span class="muted small">{t(note)}</span>
      </span>
    </button>
  );
}

/** In free play the steps tick themselves off. */
function TickedSteps({ method }: { method: TeachingMethod }): JSX.Element {
  const app = useApp();
  const { desk, shown, t } = app;
  const { firstColour, done } = progressOf(app, desk.value.game.value);
  const setting = settingFor(method.size, shown.scheme.value, firstColour);
  return (
    <>
      <p class="muted small">{t(desk.value.solved.value ? tutorText.scrambleToStart : tutorText.ticksOff)}</p>
      <ol class="steps">
        {method.steps.map((step, index) => {
          const { title, goal } = WORDS.steps[step.id];
          const practice = `practice.${step.number ?? step.id}`;
          return (
            <li key={step.id} aria-current={index === done ? "step" : undefined}>
              <div class="step">
                <StepBadge step={step} setting={setting} isDone={index < done} />
                <span class="step-name">{t(worded(title, setting))}</span>
                {isCommandId(practice) && <CommandButton id={practice} icon={Dumbbell} iconOnly />}
              </div>
              {index === done && (
                <div class="card">
                  <p>{t(worded(goal, setting))}</p>
                  <CommandButton id="solve.hint" icon={Lightbulb} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function StepsPanel(): JSX.Element {
  const { commands, desk } = useApp();
  const size = desk.value.size.value;
  const close = (): void => {
    desk.value.panel.value = undefined;
  };
  return (
    <Panel tools={<IconButton icon={X} label={playText.close} onClick={close} />} title={tutorText.title}>
      <TickedSteps method={methodFor(size)} />
      {commands.isEnabled("solve.return") && <CommandButton id="solve.return" icon={History} />}
      <div class="stack">
        <Way id="solve.guided" icon={Footprints} note={tutorText.guideNote} />
        <Way id="solve.seven" icon={Play} note={tutorText.sevenNote} />
        <Way id="solve.short" icon={Zap} note={tutorText.shortNote} />
        {size > 2 && <Way id="solve.sevenShort" icon={ListOrdered} note={tutorText.sevenShortNote} />}
        {size <= 3 && <Way id="solve.optimal" icon={Target} note={tutorText.optimalNote} />}
      </div>
    </Panel>
  );
}
