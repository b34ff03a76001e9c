import { SIZES, type Size } from "../cube/state";
import { cubeEventId } from "./events";
import type { Session } from "./solve";

/** Keeps the games won in Play on one size. The Timer does not list it. */
export function winsSession(size: Size): Session {
  const puzzle = cubeEventId(size);
  return { id: `play-${puzzle}`, name: `${size}×${size} Play`, puzzle, kind: "virtual" };
}

export function winsSessionWithId(id: string): Session | undefined {
  return id.startsWith("play-") ? SIZES.map(winsSession).find((session) => session.id === id) : undefined;
}

/**
 * Names the sessions whose times compare with each other: one event, done in one way. A real cube, the one on
 * the screen, a game in Play and a drill of the last layer each have bests of their own.
 */
export function contestOf({ id, puzzle, kind, subset }: Session): string {
  return [puzzle, winsSessionWithId(id) ? "play" : kind, subset ?? ""].join(" ").trim();
}
