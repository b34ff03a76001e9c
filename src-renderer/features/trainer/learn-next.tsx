import type { JSX } from "preact";
import { caseTitle } from "../../core/cases/words";
import type { Text } from "../../core/language/text";
import type { Saving } from "../../core/methods/cfop/savings";
import { TRAINER_COMMANDS } from "../../shared/commands/trainer";
import { nextText } from "../../shared/i18n/trainer";
import { useApp } from "../../ui/context";
import { useAnswer } from "../../ui/use-answer";
import { CasePicture } from "./answer";
import type { Trainer } from "./trainer";
import styles from "./trainer.module.css";

function describe({ chance, turns, looks, seconds, isMeasured }: Saving): Text {
  return isMeasured
    ? nextText.measured(seconds.toFixed(2))
    : nextText.estimate(Math.round(1 / chance), Math.round(turns), looks >= 0.5);
}

interface LearnNextProps {
  readonly trainer: Trainer;
  /** No lesson comes before it, so it is the screen's main thing. */
  readonly isMain: boolean;
}

/** For Learn's first screen: the algorithm to learn next and what it saves, and today's few minutes. */
export function LearnNext({ trainer, isMain }: LearnNextProps): JSX.Element | null {
  const { commands, t } = useApp();
  const { progress } = trainer;
  const algorithms = progress.algorithms.content.value;
  const isUser = isMain || progress.met.length > 0;
  const advice = useAnswer(() => progress.nextToLearn({ onlyMeasured: !isUser }), [algorithms, isUser]);
  const due = progress.due().length;
  if (!advice && due === 0 && progress.withStatus("learning").length === 0) return null;
  return (
    <section class={isMain ? `${styles.learnNext} ${styles.main}` : styles.learnNext}>
      {advice && <CasePicture of={advice.case} />}
      <div class={styles.advice}>
        {advice && <p class="topic">{t(nextText.nextToLearn)}</p>}
        <h3>{t(advice ? caseTitle(advice.case) : nextText.goOver)}</h3>
        {advice && <p class="muted">{t(describe(advice))}</p>}
        {advice && isMain && due > 0 && <p class="muted">{t(nextText.dueFirst(due))}</p>}
      </div>
      <div class="stack">
        <button
          type="button"
          class={isMain ? "large primary" : "large"}
          onClick={() => commands.run("trainer.today")}
        >
          {t(TRAINER_COMMANDS["trainer.today"].name)}
        </button>
        {advice && (
          <button
            type="button"
            class="link"
            onClick={() => commands.run("trainer.learn", { cases: [advice.case.name] })}
          >
            {t(nextText.onlyThis)}
          </button>
        )}
      </div>
    </section>
  );
}
