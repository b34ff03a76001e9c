import type { JSX } from "preact";
import { algorithm } from "../../core/cube/notation";
import { PATTERNS } from "../../core/cube/patterns";
import { applyMoves, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { commandNames } from "../../shared/i18n/commands";
import { patternNames } from "../../shared/i18n/patterns";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { Sheet } from "../../ui/panel";
import { CubePicture } from "../../ui/picture";

export function PatternsPanel(): JSX.Element {
  const { desks, queue, shown, t } = useApp();
  const make = (moves: string): void =>
    queue.enqueue(() => desks.play.begin(newGame(solvedState(3), algorithm(moves)), { animated: true }));
  return (
    <Sheet title={commandNames["game.patterns"]}>
      <p class="muted">{t(playText.patternsNote)}</p>
      <div class="gallery">
        {PATTERNS.map(({ id, moves }) => (
          <button key={id} type="button" onClick={() => make(moves)}>
            <CubePicture
              scene={{
                state: applyMoves(solvedState(3), algorithm(moves)),
                scheme: shown.chosenScheme.value,
              }}
              side={72}
            />
            {t(patternNames[id])}
          </button>
        ))}
      </div>
    </Sheet>
  );
}
