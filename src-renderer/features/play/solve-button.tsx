import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { Choice, CommandButton } from "../../ui/controls";
import { useAnswer } from "../../ui/use-answer";
import styles from "./play.module.css";

const QUICKEST = "short";

/** A method that can be followed becomes the learner's, for hints too. */
function HowToSolve(): JSX.Element | null {
  const { desks, settings } = useApp();
  // A launch does without the methods.
  const methods = useAnswer(async () => (await import("../../core/methods")).METHODS, []);
  if (!methods) return null;
  const fitting = methods.filter((method) => desks.play.size.value > 2 || method.at(2));
  const options = [
    ...fitting.map(({ id, name }) => [id, name] as const),
    [QUICKEST, playText.quickest] as const,
  ];
  const chosen = settings.solveBy.value ?? settings.method.value;
  const choose = (id: string): void =>
    settings.change(
      methods.some((method) => method.id === id && !method.isShowOnly)
        ? { method: id, solveBy: undefined }
        : { solveBy: id },
    );
  return (
    <Choice
      bare
      label={playText.howToSolve}
      value={options.some(([id]) => id === chosen) ? chosen : methods[0].id}
      options={options}
      onChange={choose}
    />
  );
}

export function SolveButton(): JSX.Element {
  return (
    <div class={styles.solve}>
      <CommandButton id="solve.play" class="primary" />
      <div class={styles.how}>
        <HowToSolve />
      </div>
    </div>
  );
}
