import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { formatClock } from "../../core/game/clock";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { createWins } from "./wins/wins";

function Time(): JSX.Element {
  const { clock } = useApp().desk.value;
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  const isRunning = clock.isRunning.value;
  useLayoutEffect(() => {
    const timer = isRunning ? setTimeout(tick, 1000 - (clock.elapsedMs % 1000)) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <span class="time" role="timer">
      {formatClock(clock.elapsedMs)}
    </span>
  );
}

export function ClockAndCount(): JSX.Element {
  const { desk, features, t } = useApp();
  const { game, playing } = desk.value;
  // They are the game's, which waits while another cube is on show.
  if (!playing.value) return <p class="status" />;
  // A win knows a typed scramble from the solve.
  const { moveCount } = features.get(createWins).current.value?.game ?? game.value;
  return (
    <p class="status">
      <Time />
      <span class="muted move-count">{t(playText.moves(moveCount))}</span>
    </p>
  );
}
