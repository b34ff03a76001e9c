import { Dumbbell, Lightbulb, X } from "lucide-preact";
import type { JSX } from "preact";
import type { TeachingMethod } from "../../core/teaching/method";
import { worded } from "../../core/teaching/words";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { keptProgressOf, methodIn, settingFor } from "./assignment";
import { StepBadge } from "./steps";
import styles from "./tutor.module.css";

/** In free play the steps tick themselves off. */
function TickedSteps({ method }: { method: TeachingMethod }): JSX.Element {
  const app = useApp();
  const { desk, shown, t } = app;
  const { firstColour, done } = keptProgressOf(app, desk.value.game.value);
  const setting = settingFor(method.size, shown.scheme.value, firstColour);
  return (
    <>
      <p class="muted small">{t(desk.value.solved.value ? tutorText.scrambleToStart : tutorText.ticksOff)}</p>
      <ol class={styles.steps}>
        {method.steps.map((step, index) => {
          const { title, goal } = method.words.steps[step.id];
          return (
            <li key={step.id} aria-current={index === done ? "step" : undefined}>
              <div class={styles.step}>
                <StepBadge step={step} setting={setting} isDone={index < done} />
                <span class={styles.stepName}>{t(worded(title, setting))}</span>
                <IconButton
                  icon={Dumbbell}
                  label={tutorText.practise(worded(title, setting))}
                  onClick={() =>
                    app.commands.run("course.practise", { method: method.choice.id, step: step.id })
                  }
                />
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
  const app = useApp();
  const { desk } = app;
  const close = (): void => {
    desk.value.panel.value = undefined;
  };
  return (
    <Panel
      tools={<IconButton icon={X} label={playText.close} onClick={close} />}
      title={commandNames["help.tutor"]}
    >
      <TickedSteps method={methodIn(app, desk.value.game.value)} />
    </Panel>
  );
}
