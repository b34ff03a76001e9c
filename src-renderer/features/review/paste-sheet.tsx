import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Text } from "../../core/language/text";
import { readSolve, reconstructionIn } from "../../core/review/reading";
import { describeMoveError } from "../../shared/i18n/reading";
import { reviewText } from "../../shared/i18n/review";
import { timerText } from "../../shared/i18n/timer";
import { useApp } from "../../ui/context";
import { Sheet } from "../../ui/panel";
import styles from "./review.module.css";

/** Asks for a solve as text, or as a link. */
export function PasteSheet(): JSX.Element {
  const { commands, settings, shown, t } = useApp();
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<Text | undefined>(undefined);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const options = { size: shown.chosenSize.peek(), notation: settings.notation.peek() };
    const reading = readSolve(field.current?.value ?? "", options);
    if (!reading.ok) setProblem(describeMoveError(reading.error, reading.source));
    else if (reading.script.moves.length === 0) setProblem(reviewText.needsSolution);
    else commands.run("review.open", reconstructionIn(reading.script));
  };
  return (
    <Sheet title={reviewText.title}>
      <form
        class={`stack ${styles.reconstructionForm}`}
        onSubmit={submit}
        onInput={() => setProblem(undefined)}
      >
        <label class="stack">
          {t(reviewText.pasteHint)}
          <textarea ref={field} rows={14} spellcheck={false} />
        </label>
        {problem && (
          <p class="bad" role="alert">
            {t(problem)}
          </p>
        )}
        <button type="submit" class="primary">
          {t(timerText.review)}
        </button>
      </form>
    </Sheet>
  );
}
