import type { JSX } from "preact";
import { hold } from "../app/camera";
import { emphasis } from "../app/help/focus";
import { restingState } from "../app/motion";
import { t } from "../app/settings";
import { scheme } from "../app/state";
import { rotationsTo } from "../core/cube/hold";
import { applyMoves, sizeOf, sourcesOf } from "../core/cube/state";
import { playText } from "../shared/i18n/play";
import { paintNet } from "../view/flat/net";
import { Picture } from "./picture";

/** The cube unfolded, as the player is holding it. */
export function SmallMap(): JSX.Element {
  const size = sizeOf(restingState.value);
  const rotations = rotationsTo(size, hold.value);
  const scene = {
    state: applyMoves(restingState.value, rotations),
    scheme: scheme.value,
    emphasis: rotations.reduce(
      (marks, move) => marks && sourcesOf(size, move).map((from) => marks[from]),
      emphasis.value,
    ),
  };
  return (
    <div class="small-map" role="img" aria-label={t(playText.map)}>
      <Picture
        width={168}
        height={128}
        inputs={Object.values(scene)}
        paint={(context, extent) => paintNet(context, scene, extent)}
      />
    </div>
  );
}
