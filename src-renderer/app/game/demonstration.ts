import type { Move } from "../../core/cube/move";
import type { Activity, Timeline } from "../activity";
import type { Desk } from "./desk";

/** A solution that lies in a game's history, from `from` on. */
export interface LaidOut {
  readonly from: number;
  readonly moves: readonly Move[];
}

/**
 * Watching a solution, which is redoing it. A move of the player's own takes over, and ends it.
 * A feature spreads it into an activity with its own panel.
 */
export function demonstration(
  desk: Desk,
  { from, moves }: LaidOut,
  pacing: Pick<Timeline, "pauseBefore" | "stopsAt"> = {},
): Required<Pick<Activity, "timeline" | "afterMoves">> {
  return {
    timeline: () => ({
      ...pacing,
      moves,
      index: desk.game.value.cursor - from,
      goTo: (index) => desk.seekTo(from + index),
    }),
    afterMoves({ by, after }) {
      if (by !== "history" || after.cursor < from) desk.stop();
    },
  };
}
