import type { JSX } from "preact";
import { ORIGINAL_MOVES, originalMoves } from "../core/cube/original-names";
import { describeMove } from "../core/language/describe-move";
import { sentences } from "../core/language/text";
import { commandNames } from "../shared/i18n/commands";
import { useApp } from "./context";
import { MovePicture } from "./picture";

/** The original game's moves as pictures, for players who know no notation. */
export function MovePad(): JSX.Element {
  const { desk, moveName, settings, t, turns } = useApp();
  const { playing, size } = desk.value;
  const pictureSize = Math.min(3, size.value);
  return (
    <section class="move-pad" aria-label={t(commandNames["view.pad"])}>
      {ORIGINAL_MOVES.map((name) => {
        const moves = originalMoves(size.value, name);
        if (!moves) return null;
        const label =
          settings.notation.value === "original"
            ? name
            : moves.map((move) => moveName(size.value, move)).join(" ");
        const words = t(sentences(...moves.map((move) => describeMove(size.value, move))));
        return (
          <button
            key={name}
            type="button"
            class="quiet"
            title={words}
            aria-label={`${label}: ${words}`}
            disabled={!playing.value}
            onClick={({ timeStamp }) =>
              turns.enter(() => ({
                moves: originalMoves(desk.peek().size.peek(), name) ?? [],
                at: timeStamp,
                isAsSeen: true,
              }))
            }
          >
            <MovePicture moves={originalMoves(pictureSize, name) ?? []} size={pictureSize} side={40} />
            {label}
          </button>
        );
      })}
    </section>
  );
}
