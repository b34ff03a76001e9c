import path from "node:path";
import { app } from "electron";
import { failure } from "../../src-renderer/shared/contracts/result";
import {
  GAME_FILE,
  SAVED_GAME_MEGABYTES,
  type SavedGame,
  tooManyMoves,
} from "../../src-renderer/shared/formats/saved-game";
import { serialise } from "../../src-renderer/shared/formats/stored-format";
import { fileKinds, fileText } from "../../src-renderer/shared/i18n/files";
import { chooseFileToOpen, chooseFileToSave, readDocument, writeUserFile } from "../files/user-files";
import { fileFilter, refuse, type Shell, tell } from "../window/shell";
import type { Origin } from "./in-progress";

const MOST_RECENT_FILES = 10;

function rememberFile({ storage: { preferences }, menu }: Shell, file: string): void {
  const others = preferences.values.recentFiles.filter((other) => other !== file);
  preferences.update({ recentFiles: [file, ...others].slice(0, MOST_RECENT_FILES) });
  app.addRecentDocument(file);
  menu.rebuild();
}

let lastOffer: (Origin & { readonly game: SavedGame }) | undefined;

/** The page fetches the game once it has stored its own, so no late move of that one can land in this one. */
function offer(shell: Shell, game: SavedGame, origin: Origin): void {
  lastOffer = { game, ...origin };
  shell.send("gameOffered", undefined);
}

export function takeOfferedGame({ storage }: Shell): SavedGame | undefined {
  const offered = lastOffer;
  lastOffer = undefined;
  if (offered) storage.games.replace(offered.game, offered);
  return offered?.game;
}

export async function openGameFile(shell: Shell, file: string): Promise<void> {
  const game = await readDocument(file, GAME_FILE, SAVED_GAME_MEGABYTES);
  if (!game.ok) return refuse(shell, game.message);
  rememberFile(shell, file);
  offer(shell, game.value, { file });
}

export async function askForGameFile(shell: Shell): Promise<string | undefined> {
  return chooseFileToOpen(shell.window, fileFilter(shell, fileKinds.game, "mofang"));
}

/** Says whether the game was saved. */
export async function saveGameFile(shell: Shell, game: SavedGame, askWhere: boolean): Promise<boolean> {
  const { games, preferences } = shell.storage;
  // Only Play's games belong to a file; another place's game is saved as a copy.
  const isPlays = preferences.values.settings.place === "play";
  // A cube that has never been turned is not yet stored.
  if (isPlays && !games.gameOf(game.size)) games.storeWhole(game);
  const linked = isPlays ? games.fileOf(game.size) : undefined;
  const generation = games.generationOf(game.size);
  const suggestion = linked ?? `${game.size}x${game.size}.mofang`;
  const file =
    linked && !askWhere
      ? linked
      : await chooseFileToSave(shell.window, fileFilter(shell, fileKinds.game, "mofang"), suggestion);
  if (!file) return false;
  const excess = tooManyMoves(game);
  const outcome = excess
    ? failure(fileText.cannotSave(path.basename(file), excess))
    : await writeUserFile(file, serialise(GAME_FILE, game, 2));
  if (outcome.ok) {
    // A game begun meanwhile must not be saved over this one.
    if (isPlays && games.generationOf(game.size) === generation) games.linkToFile(game.size, file);
    rememberFile(shell, file);
  }
  tell(shell, outcome);
  return outcome.ok;
}

export function pickUpRecentGame(shell: Shell, leftAt: number): void {
  const { recentGames } = shell.storage;
  const recent = recentGames.leftAt(leftAt);
  const game = recent && recentGames.read(recent);
  if (game) offer(shell, game, { recent });
  else if (recent) recentGames.explain(recent);
}
