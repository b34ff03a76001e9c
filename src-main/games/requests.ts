import { clipboard, nativeTheme } from "electron";
import type { GameContract } from "../../src-renderer/shared/contracts/game";
import { failure } from "../../src-renderer/shared/contracts/result";
import type { Settings } from "../../src-renderer/shared/formats/settings";
import { crashText } from "../../src-renderer/shared/i18n/files";
import { backUp, restore } from "../backup/files";
import { courseRequests } from "../course/requests";
import { deviceRequests } from "../devices/requests";
import { runMazeCommand } from "../maze/door";
import { recordRequests } from "../records/requests";
import { scannerRequests } from "../scanner/requests";
import { solverRequests } from "../solver/requests";
import type { Handlers } from "../window/ipc";
import { type Shell, tell } from "../window/shell";
import { screenWaker } from "../window/sleep";
import { showTitle } from "../window/title";
import { askForGameFile, pickUpRecentGame, saveGameFile, takeOfferedGame } from "./files";

/** Far beyond the readers' own limits, which refuse such a text with a message. */
const LONGEST_PASTE = 8_000_000;

export function gameRequests(shell: Shell): Handlers<GameContract> {
  const { storage, language, window } = shell;
  const storeSettings = (settings: Settings): void => {
    storage.preferences.update({ settings });
    if (nativeTheme.themeSource !== settings.theme) nativeTheme.themeSource = settings.theme;
    language.follow(settings.language);
    showTitle(shell);
  };
  return {
    boot() {
      const { settings } = storage.preferences.values;
      const game = storage.games.resume(settings.size);
      showTitle(shell);
      if (storage.timingMark.set(false)) tell(shell, failure(crashText.timedSolve));
      shell.send("recentGames", storage.recentGames.all.length);
      shell.send("notSaved", storage.disk.saver.problem);
      return {
        settings,
        game,
        systemLanguage: language.system,
        launchLanguage: language.fromLaunch,
        isMac: process.platform === "darwin",
      };
    },
    storeSettings,
    showMenu: (state) => shell.menu.show(state),
    loadGame: (size) => storage.games.resume(size),
    storeGame: ({ game, replaces }) =>
      replaces ? storage.games.replace(game) : storage.games.storeWhole(game),
    storeProgress: ({ size, progress }) => storage.games.storeProgress(size, progress),
    listRecentGames: (count) => storage.recentGames.list(count),
    pickUpRecentGame: (leftAt) => pickUpRecentGame(shell, leftAt),
    forgetRecentGame: (leftAt) => storage.recentGames.forget(leftAt),
    keepRecentGame: ({ game, leftAt }) => storage.recentGames.insert(game, leftAt),
    runMazeCommand: (id) => runMazeCommand(shell, id),
    takeOfferedGame: () => takeOfferedGame(shell),
    async openFile() {
      const file = await askForGameFile(shell);
      if (file) await shell.openFile(file);
    },
    saveFile: ({ game, askWhere }) => saveGameFile(shell, game, askWhere),
    readClipboard: async () => (await clipboard.readText()).slice(0, LONGEST_PASTE),
    writeClipboard: (text) => clipboard.writeText(text),
    editText: (edit) => window.webContents[edit](),
    setTiming: (isTiming) => storage.timingMark.set(isTiming),
    stayAwake: screenWaker(shell),
    backUp: () => backUp(shell),
    restore: () => restore(shell),
    loadDocument: (name) => storage.documents.load(name),
    storeDocument: ({ name, content }) => storage.documents.store(name, content),
    ...courseRequests(shell),
    ...deviceRequests(shell),
    ...recordRequests(shell),
    ...solverRequests(shell),
    ...scannerRequests(shell),
  };
}
