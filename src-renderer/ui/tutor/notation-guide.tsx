import type { JSX } from "preact";
import { showPreview } from "../../app/playback";
import { inTurn } from "../../app/queue";
import { moveName, settings, t } from "../../app/settings";
import type { Move } from "../../core/cube/move";
import { algorithm } from "../../core/cube/notation";
import { solvedState } from "../../core/cube/state";
import { routeFrom } from "../../core/game/follow";
import { describeMove } from "../../shared/explain";
import { manualText } from "../../shared/i18n/tutor";
import { MovePicture } from "../picture";

const SHOWN = "U U' U2 D D' D2 R R' R2 L L' L2 F F' F2 B B' B2 M E S x y z Rw Uw Fw";

function watch(move: Move): void {
  inTurn(() => showPreview({ title: describeMove(3, move), route: routeFrom(solvedState(3), [move]) }));
}

export function NotationGuide(): JSX.Element {
  return (
    <>
      <p>
        {t(
          settings.notation.value === "original" ? manualText.originalNotation : manualText.standardNotation,
        )}
      </p>
      {settings.notation.value === "standard" && <p>{t(manualText.otherLayers)}</p>}
      <div class="gallery moves">
        {algorithm(SHOWN).map((move) => (
          <button
            key={moveName(3, move)}
            type="button"
            title={t(describeMove(3, move))}
            onClick={() => watch(move)}
          >
            <MovePicture moves={[move]} size={3} side={46} />
            {moveName(3, move)}
          </button>
        ))}
      </div>
    </>
  );
}
