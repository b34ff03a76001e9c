import { type BrowserWindow, dialog } from "electron";
import { type Language, type Text, translate } from "../../src-renderer/core/language/text";
import { crashText } from "../../src-renderer/shared/i18n/files";

/** More crashes than this within a minute would only repeat. */
const MOST_RELOADS = 5;

/** The page is gone, so only a native dialog can speak. Says whether to try again. */
async function askToTryAgain(window: BrowserWindow, language: Language, reason: string): Promise<boolean> {
  const say = (message: Text): string => translate(message, language);
  const { response } = await dialog.showMessageBox(window, {
    type: "error",
    title: "Mofang",
    message: say(crashText.again),
    detail: say(crashText.advice(reason)),
    buttons: [crashText.tryAgain, crashText.close].map(say),
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}

/** Loads a crashed page again. `explain` sends the new page its message. */
export function reloadAfterCrashes(
  window: BrowserWindow,
  language: () => Language,
  explain: () => void,
): void {
  let crashTimes: number[] = [];
  const recover = async (reason: string): Promise<void> => {
    if (window.isDestroyed()) return;
    crashTimes = [...crashTimes.filter((time) => Date.now() - time < 60_000), Date.now()];
    const isWanted = crashTimes.length <= MOST_RELOADS || (await askToTryAgain(window, language(), reason));
    if (window.isDestroyed()) return;
    if (!isWanted) return window.close();
    explain();
    window.webContents.reload();
  };
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    // Reloading from inside this event can crash the main process.
    if (reason !== "clean-exit") setImmediate(() => recover(reason));
  });
}
