import type { JSX } from "preact";
import { beginScrambled } from "../app/new-games";
import { inTurn } from "../app/queue";
import { t } from "../app/settings";
import { chosenScheme } from "../app/state";
import { algorithm } from "../core/cube/notation";
import { PATTERNS } from "../core/cube/patterns";
import { applyMoves, solvedState } from "../core/cube/state";
import { commandNames } from "../shared/i18n/commands";
import { patternNames } from "../shared/i18n/patterns";
import { playText } from "../shared/i18n/play";
import { Panel } from "./controls";
import { CubePicture } from "./picture";

export function PatternsPanel(): JSX.Element {
  return (
    <Panel title={commandNames["game.patterns"]}>
      <p class="muted">{t(playText.patternsNote)}</p>
      <div class="gallery">
        {PATTERNS.map(({ id, moves }) => (
          <button key={id} type="button" onClick={() => inTurn(() => beginScrambled(3, algorithm(moves)))}>
            <CubePicture
              scene={{ state: applyMoves(solvedState(3), algorithm(moves)), scheme: chosenScheme.value }}
              side={72}
            />
            {t(patternNames[id])}
          </button>
        ))}
      </div>
    </Panel>
  );
}
