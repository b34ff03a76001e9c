import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Desk } from "../../app/game/desk";
import { algorithm } from "../../core/cube/notation";
import { PATTERNS } from "../../core/cube/patterns";
import { applyMoves, type State, solvedState } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { patternNames } from "../../shared/i18n/patterns";
import { solverText } from "../../shared/i18n/solver";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import { Sheet } from "../../ui/panel";
import styles from "./solver.module.css";
import { typedPattern } from "./typed-pattern";

interface PatternProps {
  readonly desk: Desk;
  onChoose(title: Text, pattern: State): void;
}

function PatternField({ desk, onChoose }: PatternProps): JSX.Element {
  const { settings, sheet, shown, t } = useApp();
  const typed = useSignal("");
  const refusal = useSignal<Text | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const cube = { state: desk.game.peek().position, palette: shown.scheme.peek().palette };
    const pattern = typedPattern(typed.peek(), cube, settings.notation.peek());
    if (pattern.ok) onChoose(solverText.toPattern, pattern.value);
    else refusal.value = pattern.message;
  };
  const edit = (text: string): void => {
    typed.value = text;
    refusal.value = undefined;
  };
  const closeOnEscape = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Escape" && !isComposing) sheet.value = undefined;
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class={`row ${styles.patternField}`}>
        <input
          type="text"
          class="takes-focus"
          spellcheck={false}
          aria-label={t(solverText.patternField)}
          placeholder={t(solverText.patternField)}
          value={typed.value}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
          onKeyDown={closeOnEscape}
        />
        <button type="submit" disabled={typed.value.trim() === ""}>
          {t(solverText.go)}
        </button>
      </div>
      {refusal.value && (
        <p class="bad small" role="alert">
          {t(refusal.value)}
        </p>
      )}
    </form>
  );
}

function Gallery({ onChoose }: PatternProps): JSX.Element {
  const { shown, t } = useApp();
  return (
    <div class="gallery">
      {PATTERNS.map(({ id, moves }) => {
        const state = applyMoves(solvedState(3), algorithm(moves));
        return (
          <button key={id} type="button" onClick={() => onChoose(patternNames[id], state)}>
            <CubePicture state={state} scheme={shown.scheme.value} width={72} />
            {t(patternNames[id])}
          </button>
        );
      })}
    </div>
  );
}

export function PatternSheet(props: PatternProps): JSX.Element {
  const { commands, desk, t } = useApp();
  // The player may go to another place or size while it is open.
  const applies = commands.isEnabled("solve.pattern") && desk.value === props.desk;
  return (
    <Sheet title={solverText.toPattern}>
      <p class="muted">{t(applies ? solverText.patternNote : solverText.patternNeedsSmallCube)}</p>
      {applies && <PatternField {...props} />}
      {applies && props.desk.size.value === 3 && <Gallery {...props} />}
    </Sheet>
  );
}
