import type { Game } from "../../core/game/game";
import type { PlaceId } from "../../shared/commands/places";
import type { Boot } from "../../shared/contracts/game";
import DESKS, { type DeskGames } from "../../shared/documents/desks";
import { type SavedGame, toSaved } from "../../shared/formats/saved-game";
import type { App } from "../app";
import { type KeptDocument, keepDocument } from "../kept-document";
import { Autosave } from "./autosave";

/** Where a desk keeps its game between launches. */
export interface GameStore {
  load(): Promise<SavedGame | undefined>;
  /** The desk has taken up a game that the store handed over, or a solved cube for want of one. */
  opened?(game: Game, isStored: boolean): void;
  /** Another game takes the place of the last. */
  replace(game: Game): void;
  update(game: Game, elapsedMs: number): void;
}

export function gameStores(app: App, boot: Boot): Partial<Record<PlaceId, GameStore>> {
  let document: KeptDocument<DeskGames> | undefined;
  const storeOf = (place: keyof DeskGames): GameStore => ({
    async load() {
      document ??= keepDocument<DeskGames>(app, DESKS, {});
      await document.ready;
      return document.content.peek()[place];
    },
    replace: (game) => document?.change({ [place]: toSaved(game, 0) }),
    update: (game, elapsedMs) => document?.change({ [place]: toSaved(game, elapsedMs) }),
  });
  return {
    play: new Autosave(app, boot),
    learn: storeOf("learn"),
    timer: storeOf("timer"),
    puzzles: storeOf("puzzles"),
  };
}
