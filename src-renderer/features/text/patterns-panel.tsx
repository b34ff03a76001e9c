import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { App } from "../../app/app";
import { demonstration } from "../../app/game/demonstration";
import { type Pattern, patternsOf } from "../../core/cube/patterns";
import { applyMoves, type Size, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { commandNames } from "../../shared/i18n/commands";
import { patternNames } from "../../shared/i18n/patterns";
import { scriptText } from "../../shared/i18n/script";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import { Sheet } from "../../ui/panel";
import { withReconstruction } from "./reconstruction";

function showPattern({ desks, playback }: App, size: Size, { moves }: Pattern): void {
  desks.play.begin(withReconstruction(newGame(solvedState(size)), moves, [], 0));
  playback.show(demonstration(desks.play, { from: 0, moves }));
}

export function PatternsPanel(): JSX.Element {
  const app = useApp();
  const { desks, queue, shown, t } = app;
  const size = desks.play.size.value;
  const patterns = useMemo(
    () =>
      patternsOf(size).map((pattern) => ({ pattern, state: applyMoves(solvedState(size), pattern.moves) })),
    [size],
  );
  return (
    <Sheet title={commandNames["game.patterns"]}>
      <p class="muted small">{t(scriptText.patternsNote)}</p>
      <div class="gallery">
        {patterns.map(({ pattern, state }) => (
          <button
            key={pattern.id}
            type="button"
            onClick={() => queue.enqueue(() => showPattern(app, size, pattern))}
          >
            <CubePicture state={state} scheme={shown.chosenScheme.value} width={84} />
            {t(patternNames[pattern.id])}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
