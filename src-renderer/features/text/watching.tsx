import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import { type Reconstruction, reconstructionIn } from "./reconstruction";
import { ReconstructionPanel } from "./reconstruction-panel";

/** Time to read the next comment. */
const PAUSE_BETWEEN_LINES_MS = 900;

/** Watching the reconstruction in a desk's game. It follows the game, which editing its text changes. */
export function watchReconstruction({ camera, playback }: App, desk: Desk): void {
  const first = reconstructionIn(desk.game.peek());
  if (!first) return;
  const current = computed((): Reconstruction => reconstructionIn(desk.game.value) ?? first);
  const pauseBefore = (index: number): number | undefined =>
    index > 0 && current.peek().comments.some(({ at }) => at === index) ? PAUSE_BETWEEN_LINES_MS : undefined;
  const activity: Activity = {
    timeline: () => demonstration(desk, current.value, { pauseBefore }).timeline(),
    afterMoves: (change) => demonstration(desk, current.peek()).afterMoves(change),
    Panel: (): JSX.Element => <ReconstructionPanel desk={desk} reconstruction={current.value} />,
  };
  playback.pause();
  desk.start(activity);
  camera.faceHome();
}
