import type { JSX } from "preact";
import type { App } from "../app/app";
import { preview } from "../app/game/preview";
import type { Move } from "../core/cube/move";
import { algorithm } from "../core/cube/notation";
import { solvedState } from "../core/cube/state";
import { describeMove } from "../core/language/describe-move";
import { manualText } from "../shared/i18n/tutor";
import { useApp } from "./context";
import { MovePicture } from "./picture";
import { previewCaption } from "./stage/caption";

const SHOWN = "U U' U2 D D' D2 R R' R2 L L' L2 F F' F2 B B' B2 M E S x y z Rw Uw Fw";

/** Long enough to take in the arrow. */
const PAUSE_MS = 1000;

function watch(app: App, move: Move): void {
  app.queue.enqueue(async () => {
    if (!app.places.current.peek()?.showsGame()) await app.places.open("play");
    const moves = preview(app, { start: solvedState(3), moves: [move], pauseBefore: () => PAUSE_MS });
    app.playback.show({ ...moves, Caption: previewCaption(describeMove(3, move)) });
  });
}

export function NotationGuide(): JSX.Element {
  const app = useApp();
  const { moveName, settings, t } = app;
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
            onClick={() => watch(app, move)}
          >
            <MovePicture moves={[move]} size={3} side={46} />
            {moveName(3, move)}
          </button>
        ))}
      </div>
    </>
  );
}
