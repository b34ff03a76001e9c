import type { JSX } from "preact";
import type { Move } from "../core/cube/move";
import { describeMove } from "../core/language/describe-move";
import { useApp } from "./context";

interface MoveChipsProps {
  readonly size: number;
  readonly moves: readonly Move[];
  /** Which of them is being made; it may lie before or after them all. */
  readonly current?: number;
}

export function MoveChips({ size, moves, current = -1 }: MoveChipsProps): JSX.Element {
  const { moveName, t } = useApp();
  return (
    <span class="chips">
      {moves.map((move, index) => (
        <span
          key={index}
          class={index < current ? "chip made" : "chip"}
          aria-current={index === current}
          title={t(describeMove(size, move))}
        >
          {moveName(size, move)}
        </span>
      ))}
    </span>
  );
}
