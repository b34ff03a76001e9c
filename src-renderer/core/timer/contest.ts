import { SIZES, type Size } from "../cube/state";
import { cubeEventId } from "./events";
import type { Session } from "./solve";

/** Keeps the games won in Play on one size, from whole scrambles or else from all others. The Timer does not list it. */
export function winsSession(size: Size, isWhole = true): Session {
  const puzzle = cubeEventId(size);
  const whole: Session = { id: `play-${puzzle}`, name: `${size}×${size} Play`, puzzle, kind: "virtual" };
  return isWhole
    ? whole
    : { ...whole, id: `${whole.id}-short`, name: `${whole.name}, short`, subset: "short" };
}

export function winsSessionWithId(id: string): Session | undefined {
  if (!id.startsWith("play-")) return undefined;
  return SIZES.flatMap((size) => [winsSession(size), winsSession(size, false)]).find(
    (session) => session.id === id,
  );
}

/**
 * Names the sessions whose times compare with each other: one event, done in one way. A real cube, the one on
 * the screen, a game in Play and a drill of the last layer each have bests of their own.
 */
export function contestOf({ id, puzzle, kind, subset }: Session): string {
  return [puzzle, winsSessionWithId(id) ? "play" : kind, subset ?? ""].join(" ").trim();
}
