import { signal } from "@preact/signals";
import type { Palette } from "../../core/cube/colour";
import { invertMoves, type Move } from "../../core/cube/move";
import { applyMoves, type State } from "../../core/cube/state";
import type { Activity, Timeline } from "../activity";
import type { App } from "../app";

export interface Preview extends Pick<Timeline, "moves" | "times" | "pauseBefore" | "stopsAt"> {
  readonly start: State;
  readonly palette?: Palette;
}

function movesBetween(moves: readonly Move[], from: number, to: number): Move[] {
  return to > from ? moves.slice(from, to) : invertMoves(moves.slice(to, from));
}

/** Moves to watch on another cube while the game waits: an example, or a replay. */
export function preview(
  { motion }: App,
  { start, palette, ...line }: Preview,
): Required<Pick<Activity, "cube" | "timeline">> {
  const reached = signal({ index: 0, state: start });
  const goTo = (index: number): void => {
    const moves = movesBetween(line.moves, reached.peek().index, index);
    motion.animate(moves, () => {
      reached.value = { index, state: applyMoves(reached.peek().state, moves) };
    });
  };
  return {
    cube: () => ({ state: reached.value.state, palette }),
    timeline: () => ({ ...line, index: reached.value.index, goTo }),
  };
}
