import { computed, effect, signal } from "@preact/signals";
import { invertMoves, type Move } from "../core/cube/move";
import { applyMove } from "../core/cube/state";
import { faceHome } from "./camera";
import { enterMode } from "./change-mode";
import { stretchAt } from "./help/plan";
import type { Preview } from "./mode";
import { animate, moving, restingState } from "./motion";
import { busy } from "./queue";
import { seekTo } from "./session";
import { settings } from "./settings";
import { game, mode, shownState } from "./state";

const PAUSE_BETWEEN_MOVES_MS = 240;
/** Time to take in the next piece and its explanation. */
const PAUSE_BETWEEN_PARTS_MS = 1400;

/** The moves that the transport plays: a solution's, or a preview's. */
export interface Timeline {
  readonly moves: readonly Move[];
  readonly index: number;
}

export const timeline = computed((): Timeline | undefined => {
  const now = mode.value;
  if (now.kind === "demo") return { moves: now.plan.moves, index: game.value.cursor - now.plan.from };
  return now.kind === "preview" ? { moves: now.preview.route.moves, index: now.index } : undefined;
});

export const isPlaying = signal(false);

/** The move that the player sees being made, or else the next one. */
export function indexOnScreen({ moves, index }: Timeline): number {
  const [resting, target] = [restingState.value, shownState.value];
  return index > 0 &&
    resting !== target &&
    resting.length === target.length &&
    applyMove(resting, moves[index - 1]) === target
    ? index - 1
    : index;
}

function goTo(wanted: number): void {
  const [now, line] = [mode.peek(), timeline.peek()];
  if (!line) return;
  const index = Math.min(line.moves.length, Math.max(0, wanted));
  if (now.kind === "demo") seekTo(now.plan.from + index);
  if (now.kind !== "preview") return;
  const moves =
    index > now.index ? line.moves.slice(now.index, index) : invertMoves(line.moves.slice(index, now.index));
  animate(moves, () => enterMode({ ...now, index }));
}

export function jumpTo(index: number): void {
  isPlaying.value = false;
  goTo(index);
}

export function stepBy(moves: number): void {
  jumpTo((timeline.peek()?.index ?? 0) + moves);
}

export function togglePlayback(): void {
  const line = timeline.peek();
  if (line && line.index === line.moves.length) goTo(0);
  isPlaying.value = !isPlaying.peek();
}

export function showPreview(preview: Preview): void {
  faceHome();
  isPlaying.value = false;
  enterMode({ kind: "preview", preview, index: 0 });
  isPlaying.value = true;
}

/** Makes the next move whenever it is due. */
export function drivePlayback(): void {
  /** When a replay's clock read zero. Counting from there, late timers do not add up. */
  let replayEpoch: number | undefined;
  effect(() => {
    const [now, line] = [mode.value, timeline.value];
    if (!line || line.index >= line.moves.length) isPlaying.value = false;
    if (!line || !isPlaying.value) {
      replayEpoch = undefined;
      return undefined;
    }
    // Whoever is waiting for an answer must find the cube as it was.
    if (busy.value) return undefined;
    let wait = PAUSE_BETWEEN_MOVES_MS / settings.speed.value;
    if (now.kind === "preview" && now.preview.times) {
      replayEpoch ??= performance.now() + PAUSE_BETWEEN_MOVES_MS - now.preview.times[line.index];
      wait = replayEpoch + now.preview.times[line.index] - performance.now();
    } else {
      if (moving.value) return undefined;
      const tutorial = now.kind === "demo" ? now.plan.tutorial : undefined;
      const opensPart = tutorial
        ? line.index > 0 && stretchAt(tutorial, line.index)?.from === line.index
        : now.kind === "preview" && line.index === 0;
      if (opensPart) wait = PAUSE_BETWEEN_PARTS_MS / settings.speed.value;
    }
    const timer = setTimeout(() => goTo(line.index + 1), wait);
    return () => clearTimeout(timer);
  });
}
