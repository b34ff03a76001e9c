import { app, dialog, powerMonitor } from "electron";
import { type Text, translate } from "../../src-renderer/core/language/text";
import type { DeskGames } from "../../src-renderer/shared/documents/desks";
import type { MyCubeDocument } from "../../src-renderer/shared/documents/my-cube";
import type { SavedGame } from "../../src-renderer/shared/formats/saved-game";
import { quitText } from "../../src-renderer/shared/i18n/files";
import { backUp } from "../backup/files";
import { userFilesWritten } from "../files/user-files";
import { saveGameFile } from "../games/files";
import type { Shell } from "../window/shell";

/** How long a page may take to close once the system has said to stop. */
const PAGE_PATIENCE_MS = 2000;

async function flush({ storage }: Shell): Promise<void> {
  await userFilesWritten();
  await storage.flush();
}

async function gameOnShow({ storage }: Shell): Promise<SavedGame | undefined> {
  const { place, size } = storage.preferences.values.settings;
  if (place === "play") return storage.games.gameOf(size);
  if (place === "myCube")
    return ((await storage.documents.load("mofang-my-cube")) as MyCubeDocument | undefined)?.guide?.game;
  const desks: DeskGames | undefined = await storage.documents.load("mofang-desks");
  return desks?.[place];
}

/** Asks what to do about unsaved work, and says whether the player still wants to quit. */
async function askAboutUnsaved(shell: Shell, cause: Text): Promise<boolean> {
  const say = (message: Text): string => translate(message, shell.language.current);
  const game = await gameOnShow(shell);
  const choices = [
    ...(game ? [{ label: quitText.saveAs, run: () => saveGameFile(shell, game, true) }] : []),
    { label: quitText.backUp, run: () => backUp(shell) },
    { label: quitText.quit, run: () => true },
    { label: quitText.cancel, run: () => false },
  ];
  const { response } = await dialog.showMessageBox(shell.window, {
    type: "warning",
    title: "Mofang",
    message: say(quitText.question),
    detail: say(quitText.detail(cause)),
    buttons: choices.map(({ label }) => say(label)),
    defaultId: 0,
    cancelId: choices.length - 1,
    noLink: true,
  });
  return choices[response].run();
}

/** Everything is written before the game ends. If it cannot be, a player who quits is asked first. */
export function saveBeforeQuitting(shell: Shell): void {
  const { window, storage } = shell;
  let state: "playing" | "asking" | "quitting" = "playing";

  const quitIfWanted = async (): Promise<void> => {
    state = "asking";
    await flush(shell);
    const cause = storage.disk.saver.problem;
    const isWanted = !cause || (await askAboutUnsaved(shell, cause).catch(() => true));
    if (state !== "asking") return;
    state = isWanted ? "quitting" : "playing";
    if (isWanted) window.close();
  };
  const exit = (): Promise<void> => flush(shell).then(() => app.exit());
  const quitUnasked = (): void => {
    if (state === "quitting") return;
    state = "quitting";
    void flush(shell).then(() => app.quit());
    setTimeout(exit, PAGE_PATIENCE_MS);
  };

  window.on("close", (event) => {
    if (state === "quitting") return;
    event.preventDefault();
    if (state === "playing") void quitIfWanted();
  });
  window.on("closed", () => app.quit());
  // The page stores its clock as it closes, so there is one more write.
  app.once("will-quit", (event) => {
    event.preventDefault();
    void exit();
  });

  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, quitUnasked);
  // A write past a limit on file sizes should fail, not end the game.
  if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);
  // Windows ends the process soon after the second of these, with no "will-quit".
  window.on("query-session-end", () => void flush(shell)).on("session-end", quitUnasked);
  // Listening for a shutdown talks to the system's bus, which the launch need not wait for.
  window.webContents.once("did-finish-load", () => {
    powerMonitor.on("shutdown", (event?: Electron.Event) => {
      event?.preventDefault();
      quitUnasked();
    });
  });
}
