import type { Face } from "../core/cube/face";
import type { Move } from "../core/cube/move";
import { isSolved, type State } from "../core/cube/state";
import type { Route } from "../core/game/follow";
import type { Game } from "../core/game/game";
import type { Text } from "../shared/i18n/text";
import { type Following, followIn, type Plan, stretchAt } from "./help/plan";

/** The goal, then the piece, then the moves. */
export type Dose = 1 | 2 | 3;

/** Another cube on show, while the game waits: an example from the manual, or a replay. */
export interface Preview {
  readonly title: Text;
  readonly route: Route;
  readonly pieces?: readonly (readonly Face[])[];
  /** When each move was made, to play it at its real speed. */
  readonly times?: readonly number[];
}

export type Mode =
  | { readonly kind: "play" }
  | { readonly kind: "demo"; readonly plan: Plan }
  | { readonly kind: "guided"; readonly following: Following }
  | {
      readonly kind: "hint";
      readonly following: Following;
      readonly dose: Dose;
      /** A shortest solution from `position`, when it is very short. */
      readonly nearby?: { readonly position: State; readonly moves: readonly Move[] };
    }
  | { readonly kind: "editor" }
  | { readonly kind: "preview"; readonly preview: Preview; readonly index: number };

export const PLAY: Mode = { kind: "play" };

/** What becomes of the help on screen when the game moves on. `byHand`: the player made new moves. */
export function modeAfter(mode: Mode, game: Game, byHand: boolean): Mode {
  if (mode.kind === "demo") return byHand || game.cursor < mode.plan.from ? PLAY : mode;
  if (mode.kind !== "guided" && mode.kind !== "hint") return mode;
  if (isSolved(game.position)) return PLAY;
  const following = followIn(game, mode.following);
  if (mode.kind === "guided") return { ...mode, following };
  const isSamePart =
    stretchAt(following.tutorial, following.index) === stretchAt(following.tutorial, mode.following.index);
  return { ...mode, following, dose: isSamePart ? mode.dose : 1 };
}
