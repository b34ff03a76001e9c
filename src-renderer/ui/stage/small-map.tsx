import type { JSX } from "preact";
import { AXIS_OF } from "../../core/cube/face";
import { rotationsTo } from "../../core/cube/hold";
import { isRotation } from "../../core/cube/move";
import { applyMoves, sizeOf, sourcesOf } from "../../core/cube/state";
import { playText } from "../../shared/i18n/play";
import { paintNet } from "../../view/flat/net";
import { useApp } from "../context";
import { Picture } from "../picture";

/** The cube unfolded, as the player is holding it. */
export function SmallMap(): JSX.Element {
  const { camera, motion, shown, t } = useApp();
  const size = sizeOf(motion.drawnState.value);
  const rotations = rotationsTo(size, camera.hold.value);
  const scene = {
    state: applyMoves(motion.drawnState.value, rotations),
    scheme: shown.scheme.value,
    emphasis: rotations.reduce(
      (marks, move) => marks && sourcesOf(size, move).map((from) => marks[from]),
      shown.emphasis.value,
    ),
  };
  const arrow = shown.arrow.value;
  const isCrossed = arrow && isRotation(size, arrow) && AXIS_OF[arrow.face] === AXIS_OF.R;
  return (
    <div class="small-map" data-gives-way={isCrossed} role="img" aria-label={t(playText.map)}>
      <Picture
        width={168}
        height={128}
        inputs={Object.values(scene)}
        paint={(context, extent) => paintNet(context, scene, extent)}
      />
    </div>
  );
}
