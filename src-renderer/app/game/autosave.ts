import type { Game } from "../../core/game/game";
import type { History } from "../../core/game/history";
import type { Boot } from "../../shared/contracts/game";
import { progressSince, type SavedGame, toSaved } from "../../shared/formats/saved-game";
import type { App } from "../app";
import type { GameStore } from "./game-store";

/** Past this many new moves, the game is stored whole again. */
const LONGEST_PROGRESS = 500;

/** Play's store: a game for each size, of which a move writes only what is new. */
export class Autosave implements GameStore {
  /** The history that the main process holds whole. */
  #stored?: History;

  constructor(
    private readonly app: App,
    private readonly boot: Boot,
  ) {}

  async load(): Promise<SavedGame | undefined> {
    return this.boot.game;
  }

  opened(game: Game, isStored: boolean): void {
    this.#stored = isStored ? game.history : undefined;
    this.#rememberSize(game);
  }

  /** The game left behind goes to the recent games. */
  replace(game: Game): void {
    this.#rememberSize(game);
    this.#storeWhole(game, 0, true);
  }

  update(game: Game, elapsedMs: number): void {
    const progress = this.#stored && progressSince(this.#stored, game, elapsedMs);
    if (!progress || game.history.length - progress.keep > LONGEST_PROGRESS)
      this.#storeWhole(game, elapsedMs, false);
    else this.app.main.request("storeProgress", { size: game.size, progress }).catch(this.#refused);
  }

  #rememberSize({ size }: Game): void {
    if (this.app.settings.size.peek() !== size) this.app.settings.change({ size });
  }

  #storeWhole(game: Game, elapsedMs: number, replaces: boolean): void {
    this.#stored = game.history;
    this.app.main.request("storeGame", { game: toSaved(game, elapsedMs), replaces }).catch(this.#refused);
  }

  /** The main process has told the player. The next change stores the game whole. */
  readonly #refused = (): void => {
    this.#stored = undefined;
  };
}
