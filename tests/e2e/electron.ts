import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { _electron, expect } from "@playwright/test";
import { root } from "../../scripts/lib/checkout.js";
import { ensureElectron } from "../../scripts/lib/electron-runtime.js";

let runtime = null;

export async function electronPath() {
  runtime ??= ensureElectron();
  return runtime;
}

/**
 * The debugger interrupts a busy main process in mid-task, where the answer's promise can be collected
 * before it is read. Waiting for the next task avoids that.
 */
function evaluateBetweenTasks(app) {
  const evaluate = app.evaluate.bind(app);
  const run = async (electron, [source, argument]) => {
    await new Promise(setImmediate);
    return new Function(`return ${source}`)()(electron, argument);
  };
  app.evaluate = (work, argument) => evaluate(run, [String(work), argument]);
}

/** Only Linux takes its language from the environment. The switch would overrule one that a test has chosen. */
function inEnglish(dataDir) {
  const settings = path.join(dataDir, "settings.json");
  const isChosen = existsSync(settings) && /"language": ?"zh/.test(readFileSync(settings, "utf8"));
  return process.platform === "linux" || isChosen ? [] : ["--lang=en"];
}

export const ready = (page) => page.waitForSelector("html[data-ready]", { state: "attached" });

/** Starts the built game, or a packaged `executable`, and gives the handles that a test plays it by. */
export async function launchMofang(dataDir, { args = [], env = {}, executable = undefined } = {}) {
  const app = await _electron.launch({
    executablePath: executable ?? (await electronPath()),
    args: [...(executable ? [] : [root]), `--user-data-dir=${dataDir}`, ...inEnglish(dataDir), ...args],
    env: { ...process.env, LANGUAGE: "en_US", LANG: "en_US.UTF-8", LC_ALL: "", ...env },
    colorScheme: null,
  });
  evaluateBetweenTasks(app);
  const errors = [];
  const watch = (page) => {
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  };
  app.windows().forEach(watch);
  app.on("window", watch);
  const page = await app.firstWindow();
  await ready(page);
  const child = app.process();
  // On Windows the child is a shell, which a kill would end alone.
  const pid = await app.evaluate(() => process.pid);
  const exited = new Promise((resolve) => child.once("exit", resolve));

  /** Runs a command, by its menu item if it has one. Waits until the page has heard of the command, which a key pressed next would otherwise overtake. */
  const menu = (id) =>
    app.evaluate(async ({ BrowserWindow, Menu }, id) => {
      const item = Menu.getApplicationMenu().getMenuItemById(id);
      if (item) item.click();
      else BrowserWindow.fromId(1).webContents.send("mofang:event", "command", id);
      await BrowserWindow.fromId(1).webContents.executeJavaScript("undefined");
    }, id);
  const clipboard = () => app.evaluate(({ clipboard }) => clipboard.readText());
  const setClipboard = (text) => app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text);

  /** Runs a command that copies text, and gives the text. Commands run in order, so all before it are done. */
  async function copied(id) {
    await setClipboard("…");
    await menu(id);
    await expect.poll(clipboard, { intervals: [5], timeout: 60_000 }).not.toBe("…");
    return clipboard();
  }

  return {
    app,
    page,
    errors,
    menu,
    clipboard,
    setClipboard,
    setClipboardPicture: (png) =>
      app.evaluate(
        async ({ clipboard, ClipboardItem, nativeImage }, bytes) => {
          const data = Buffer.from(bytes);
          // Electron 44 replaced its own clipboard calls with the web's.
          if (ClipboardItem)
            await clipboard.write([
              new ClipboardItem({ "image/png": new Blob([data], { type: "image/png" }) }),
            ]);
          else clipboard.writeImage(nativeImage.createFromBuffer(data));
        },
        [...png],
      ),
    copied,
    state: () => copied("edit.copyState"),
    menuItem: (id) =>
      app.evaluate(({ Menu }, id) => {
        const item = Menu.getApplicationMenu().getMenuItemById(id);
        return item && { label: item.label, enabled: item.enabled, checked: item.checked };
      }, id),
    /** Makes both native file dialogs answer with this file. */
    chooseFile: (file) =>
      app.evaluate(({ dialog }, file) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: file });
      }, file),
    async quit() {
      if (child.exitCode === null && child.signalCode === null) await app.close();
      await exited;
    },
    async kill() {
      process.kill(pid, "SIGKILL");
      await exited;
    },
  };
}
