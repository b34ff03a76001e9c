import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { follow, type Route, routeFrom } from "../../core/game/follow";
import type { Game } from "../../core/game/game";
import type { Lesson, Part, StepNumber } from "../../core/solver/seven-step/solution";

/** A part of a lesson, and which of the lesson's moves are its own. */
export interface Stretch {
  readonly step: StepNumber;
  readonly part: Part;
  readonly from: number;
  readonly to: number;
}

/** A lesson, laid out move by move. */
export interface Tutorial {
  readonly lesson: Lesson;
  readonly route: Route;
  readonly stretches: readonly Stretch[];
}

export function tutorialOf(start: State, lesson: Lesson): Tutorial {
  let to = 0;
  const stretches = lesson.steps.flatMap(({ step, parts }) =>
    parts.map((part) => {
      to += part.moves.length;
      return { step, part, from: to - part.moves.length, to };
    }),
  );
  return { lesson, route: routeFrom(start, lesson.moves), stretches };
}

export function stretchAt({ stretches }: Tutorial, index: number): Stretch | undefined {
  return stretches.find(({ to }) => index < to);
}

/** A player making a lesson's moves. */
export interface Following {
  readonly tutorial: Tutorial;
  /** The move reached, and the place in the game's history where the player was last on the route. */
  readonly index: number;
  readonly cursor: number;
  /** What to turn now; nothing once the player has strayed. */
  readonly next?: Move;
}

export function followIn(game: Game, before: Following): Following {
  const footing = follow(before.tutorial.route, before.index, game.position);
  return footing ? { ...before, ...footing, cursor: game.cursor } : { ...before, next: undefined };
}
