import { app, nativeTheme } from "electron";
import type { Language, Text } from "../../src-renderer/core/language/text";
import { isCommandId } from "../../src-renderer/shared/commands";
import { GAME_REQUESTS, type GameContract } from "../../src-renderer/shared/contracts/game";
import { crashText } from "../../src-renderer/shared/i18n/files";
import { openGameFile } from "../games/files";
import { gameRequests } from "../games/requests";
import { isPicture, mazeTakes, openMazePicture, runMazeCommand } from "../maze/door";
import { AppMenu } from "../menu/menu";
import { startRecordsThread } from "../records/start-thread";
import { documentFormats } from "../storage/document-formats";
import { openStorage } from "../storage/storage";
import { reloadAfterCrashes } from "../window/crashes";
import { failureMessage, type Send, serve } from "../window/ipc";
import { LanguageChoice } from "../window/language";
import { openingBounds, watchPlace } from "../window/place";
import { createSecureWindow } from "../window/secure-window";
import type { Shell } from "../window/shell";
import { showTitle } from "../window/title";

/** Opens the stored data and the cube's window, and joins them to the menu. */
export function openShell(launchLanguage: Language | undefined): Shell {
  // Reading the settings can find a problem before there is a window to show it in.
  const report = (message: Text): void => queueMicrotask(() => send("notice", { kind: "problem", message }));
  const storage = openStorage(app.getPath("userData"), report, startRecordsThread, documentFormats());
  const { preferences, recentGames } = storage;
  const { settings, window: place } = preferences.values;
  nativeTheme.themeSource = settings.theme;

  const language = new LanguageChoice(settings.language, launchLanguage);
  const reportFailure = (error: unknown): void => report(failureMessage(error));
  const menu = new AppMenu({
    language: () => language.current,
    recentFiles: () => preferences.values.recentFiles,
    run(id) {
      if (!isCommandId(id)) runMazeCommand(shell, id).catch(reportFailure);
      else if (!mazeTakes(id)) send("command", id);
    },
    openFile: (file) => void shell.openFile(file),
  });
  // The menu comes first: added later, it would change the window's size.
  menu.rebuild();
  language.onChange(() => menu.rebuild());
  recentGames.onChange = () => send("recentGames", recentGames.all.length);

  const window = createSecureWindow("index", { title: "Mofang", ...openingBounds(place) });
  const shell: Shell = {
    window,
    storage,
    language,
    menu,
    send: (name, payload) => send(name, payload),
    openFile: (file) =>
      (isPicture(file) ? openMazePicture(shell, file) : openGameFile(shell, file)).catch(reportFailure),
  };
  const send: Send<GameContract> = serve(window, GAME_REQUESTS, gameRequests(shell), {
    onDrop: shell.openFile,
    onFailure: report,
  });

  storage.disk.saver.onChange = (problem) => send("notSaved", problem);

  if (place?.maximised) window.maximize();
  watchPlace(window, place, (now) => preferences.update({ window: now }));
  const show = (visible: boolean) => (): void => send("visible", visible);
  window.on("hide", show(false)).on("minimize", show(false)).on("show", show(true)).on("restore", show(true));
  reloadAfterCrashes(
    window,
    () => language.current,
    () => report(crashText.gameIsBack),
  );
  window.on("page-title-updated", (event) => event.preventDefault());
  storage.games.onChange = () => showTitle(shell);
  return shell;
}
