import type { JSX } from "preact";
import { hasPlusTwo, takesPlusTwo } from "../../core/timer/penalties";
import type { Solve } from "../../core/timer/solve";
import { useApp } from "../../ui/context";
import { useTimer } from "./use-timer";

/** +2 and DNF, where they can change the result. */
export function PenaltyButtons({ solve }: { solve: Solve }): JSX.Element {
  const { queue } = useApp();
  const { records } = useTimer();
  const toggle = (penalty: "+2" | "dnf") => (): void =>
    queue.enqueue(() => records.togglePenalty(solve, penalty));
  return (
    <>
      {takesPlusTwo(solve) && (
        <button type="button" aria-pressed={hasPlusTwo(solve)} onClick={toggle("+2")}>
          +2
        </button>
      )}
      {solve.ms > 0 && (
        <button type="button" aria-pressed={solve.penalty === "dnf"} onClick={toggle("dnf")}>
          DNF
        </button>
      )}
    </>
  );
}
