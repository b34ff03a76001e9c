import { PencilLine, ScanSearch, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasCross, reconstructionOf } from "../../core/review/reconstruction";
import type { Solve } from "../../core/timer/solve";
import { adviceText } from "../../shared/i18n/advice";
import { commandNames } from "../../shared/i18n/commands";
import { timerText } from "../../shared/i18n/timer";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import styles from "./face/face.module.css";
import { PenaltyButtons } from "./penalty-buttons";
import { useTimer } from "./use-timer";

/** +2, DNF, review and deletion, for the last result and for any solve in the list. */
export function SolveActions({
  solve,
  children,
}: {
  solve: Solve;
  children?: ComponentChildren;
}): JSX.Element {
  const { commands, queue, t } = useApp();
  const { records, typedResult } = useTimer();
  const reconstruction = useMemo(() => reconstructionOf(solve), [solve.id]);
  return (
    <div class={`row ${styles.solveActions}`}>
      <PenaltyButtons solve={solve} />
      {reconstruction && (solve.moves !== "" || hasCross(solve.puzzle)) && (
        <button type="button" onClick={() => commands.run("review.open", reconstruction)}>
          <ScanSearch />
          {t(solve.moves === "" ? adviceText.bestCross : timerText.review)}
        </button>
      )}
      {typedResult.canCorrect(solve) && (
        <IconButton
          icon={PencilLine}
          label={commandNames["timer.correct"]}
          onClick={() => typedResult.correct(solve)}
        />
      )}
      {children}
      <IconButton
        icon={Trash2}
        label={timerText.delete}
        onClick={() => queue.enqueue(() => records.edit(solve, { deleted: true }))}
      />
    </div>
  );
}
