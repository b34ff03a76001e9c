import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatMove, formatMoves } from "../../core/cube/notation";
import { writeSolve } from "../../core/cube/writing";
import { movesOf } from "../../core/game/history";
import type { Text } from "../../core/language/text";
import { scriptText } from "../../shared/i18n/script";
import { useApp } from "../../ui/context";
import { applyEdit } from "./editing";
import type { ReconstructionProps } from "./reconstruction-panel";
import styles from "./text.module.css";

/** The set-up and the solve as text. The cube follows each change, and the caret. */
export function ReconstructionEditor({ desk, reconstruction }: ReconstructionProps): JSX.Element {
  const { queue, t } = useApp();
  const setupField = useRef<HTMLTextAreaElement>(null);
  const solveField = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<Text | undefined>(undefined);
  const [initial] = useState(() => {
    const { size, history, scrambleLength } = desk.game.peek();
    const { from, moves, comments } = reconstruction;
    return {
      setup: from === scrambleLength ? formatMoves(size, movesOf(history, 0, from)) : undefined,
      solve: writeSolve(
        moves.map((move) => formatMove(size, move)),
        comments,
      ),
    };
  });
  useLayoutEffect(() => solveField.current?.focus(), []);

  const follow = ({ currentTarget }: Event): void => {
    const field = solveField.current;
    const edit = {
      setup: setupField.current?.value,
      solve: field?.value ?? "",
      caret: currentTarget === field ? field?.selectionStart : undefined,
    };
    queue.enqueue(() => setProblem(applyEdit(desk, reconstruction.from, edit)));
  };
  const following = { onInput: follow, onKeyUp: follow, onClick: follow, spellcheck: false };
  return (
    <div class={`stack ${styles.reconstructionEditor}`}>
      {initial.setup !== undefined && (
        <label>
          {t(scriptText.setup)}
          <textarea ref={setupField} defaultValue={initial.setup} {...following} />
        </label>
      )}
      <label>
        {t(scriptText.solve)}
        <textarea
          ref={solveField}
          defaultValue={initial.solve}
          aria-invalid={problem !== undefined}
          {...following}
        />
      </label>
      <p class={problem ? "bad" : "muted small"} aria-live="polite">
        {t(problem ?? scriptText.howToComment)}
      </p>
    </div>
  );
}
