import { Check } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import { settingOf, standingOf } from "../../core/teaching/explain";
import type { TeachingMethod } from "../../core/teaching/method";
import type { Plan } from "../../core/teaching/plan";
import type { Step } from "../../core/teaching/solution";
import { type Setting, worded } from "../../core/teaching/words";
import type { Scheme } from "../../shared/colours/schemes";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import styles from "./tutor.module.css";

export function stepName({ words }: TeachingMethod, { id, number }: Step, setting: Setting): Text {
  const title = worded(words.steps[id].title, setting);
  // A 2×2 skips numbers, which would only puzzle.
  return number && setting.size > 2 ? tutorText.stepTitle(number, title) : title;
}

export function StepBadge({
  step,
  setting,
  isDone,
}: {
  step: Step;
  setting: Setting;
  isDone: boolean;
}): JSX.Element {
  const { t } = useApp();
  const label = setting.size > 2 ? step.number : undefined;
  return (
    <span class={isDone ? "badge done" : "badge"}>
      {isDone ? <Check /> : <span aria-hidden="true">{label ?? "•"}</span>}
      {isDone && <span class="visually-hidden">{t(tutorText.done)}</span>}
    </span>
  );
}

/** What a half-solved cube is told before the first move of a plan. */
export function standingAt(plan: Plan, index: number | undefined, { palette }: Scheme): Text | undefined {
  const method = methodFor(plan.method);
  const done = method.steps.findIndex(({ id }) => id === plan.spans[0]?.step);
  return index === 0 && done > 0
    ? standingOf(method, done, settingOf(method.size, palette, plan))
    : undefined;
}

interface StepStripProps {
  /** It is said in place of the step's name. */
  readonly standing?: Text;
  readonly method: TeachingMethod;
  readonly done: number;
  readonly setting: Setting;
  /** Makes each step a button. */
  onChoose?(step: Step): void;
}

/** Every step as a tick or a number, and the name of the one in hand. */
export function StepStrip({ method, done, setting, standing, onChoose }: StepStripProps): JSX.Element {
  const { steps } = method;
  const { t } = useApp();
  return (
    <div class={styles.stepStrip}>
      <ol class={styles.steps}>
        {steps.map((step, index) => {
          const name = t(stepName(method, step, setting));
          const content = (
            <>
              <span class="visually-hidden">{name}</span>
              <StepBadge step={step} setting={setting} isDone={index < done} />
            </>
          );
          return (
            <li key={step.id} title={name} aria-current={index === done ? "step" : undefined}>
              {onChoose ? (
                <button type="button" class="icon quiet" onClick={() => onChoose(step)}>
                  {content}
                </button>
              ) : (
                content
              )}
            </li>
          );
        })}
      </ol>
      {done < steps.length && (
        <p class={standing ? undefined : "muted"}>{t(standing ?? stepName(method, steps[done], setting))}</p>
      )}
    </div>
  );
}
