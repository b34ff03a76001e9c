import { ScanSearch, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hasCross, reconstructionOf } from "../../core/review/reconstruction";
import { hasPlusTwo } from "../../core/timer/penalties";
import type { Solve } from "../../core/timer/solve";
import { adviceText } from "../../shared/i18n/advice";
import { timerText } from "../../shared/i18n/timer";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import styles from "./face/face.module.css";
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
  const { records } = useTimer();
  const reconstruction = useMemo(() => reconstructionOf(solve), [solve.id]);
  return (
    <div class={`row ${styles.solveActions}`}>
      {(["+2", "dnf"] as const).map((penalty) => (
        <button
          key={penalty}
          type="button"
          aria-pressed={penalty === "dnf" ? solve.penalty === "dnf" : hasPlusTwo(solve)}
          onClick={() => queue.enqueue(() => records.togglePenalty(solve, penalty))}
        >
          {penalty.toUpperCase()}
        </button>
      ))}
      {reconstruction && (solve.moves !== "" || hasCross(solve.puzzle)) && (
        <button type="button" onClick={() => commands.run("review.open", reconstruction)}>
          <ScanSearch />
          {t(solve.moves === "" ? adviceText.bestCross : timerText.review)}
        </button>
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
