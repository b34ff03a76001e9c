import type { Game } from "../../core/game/game";
import type { SavedGame } from "../../shared/saved-game";

/** Where a desk keeps its game between launches. */
export interface GameStore {
  load(): Promise<SavedGame | undefined>;
  /** The desk has taken up a game that the store holds already. */
  opened(game: Game, isStored: boolean): void;
  /** Another game takes the place of the last. */
  replace(game: Game): void;
  update(game: Game, elapsedMs: number): void;
}
